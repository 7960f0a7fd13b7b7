import socket
from types import SimpleNamespace

from gunicorn.workers.gthread import ThreadWorker

from forethought.running import server


def test_the_main_loop_has_nothing_to_wait_for_when_a_client_does_not_hang_up(monkeypatch):
    monkeypatch.setattr(ThreadWorker, "handle", lambda *_: False)
    ours, client = socket.socketpair()
    with ours, client:
        ours.sendall(b"reply")
        server.Worker.__new__(server.Worker).handle(SimpleNamespace(sock=ours))
        assert (client.recv(9), client.recv(9)) == (b"reply", b"")
        ours.setblocking(False)
        assert ours.recv(9) == b""
