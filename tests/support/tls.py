"""The HTTPS proxy that stands in front of a site."""

import ssl
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import trustme

HOP_HEADERS = {"connection", "transfer-encoding", "content-length", "x-forwarded-proto"}


class TlsProxy(ThreadingHTTPServer):
    """Serves `hosts` on a free port and passes their requests to `backend_port`. Clients must trust `authority`."""

    request_queue_size = 128

    def __init__(self, backend_port, hosts):
        super().__init__(("127.0.0.1", 0), _Forwarder)
        self.backend_port = backend_port
        self.authority = trustme.CA()
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert(*hosts).configure_cert(context)
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Forwarder(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        # Browsers open connections that they never use, and drop others.
        with suppress(OSError):
            super().handle()

    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name: value for name, value in self.headers.items() if name.lower() not in HOP_HEADERS}
        headers |= {"X-Forwarded-Proto": "https", "X-Forwarded-For": self.client_address[0]}
        try:
            with closing(HTTPConnection("127.0.0.1", self.server.backend_port)) as backend:
                backend.request(self.command, self.path, body, headers)
                reply = backend.getresponse()
                content = reply.read()
        except (OSError, HTTPException):
            self.send_error(502)
            return
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() not in HOP_HEADERS:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = forward

    def log_message(self, *_):
        pass
