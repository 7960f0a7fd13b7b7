"""Just enough of a web server for an LMS's side of LTI."""

import json
import re
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: Message
    body: bytes

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def bearer(self):
        return self.headers.get("Authorization", "").removeprefix("Bearer ")


@dataclass
class Reply(Exception):
    """Returned or raised. A string is sent as HTML, anything else as JSON. With no status, the line is dropped."""

    body: object = ""
    status: int | None = 200
    headers: dict = field(default_factory=dict)


def require(condition, status, message):
    if not condition:
        raise Reply({"error": message}, status)


class Server(ThreadingHTTPServer):
    """`ROUTES` maps "METHOD /path" patterns to method names. `calls` lists what was asked."""

    ROUTES = {}

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self._interruptions = [], []

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def interrupt(self, ending, reply, *, times=1, after=False):
        """Answer the next calls to a path with this ending by `reply`. With `after`, they still take effect."""
        self._interruptions += [(ending, reply, after)] * times

    def calls_to(self, ending):
        return [call for call in self.calls if call.path.endswith(ending)]

    def answer(self, call):
        self.calls.append(call)
        for place, (ending, reply, after) in enumerate(self._interruptions):
            if call.path.endswith(ending):
                del self._interruptions[place]
                if after:
                    self._route(call)
                return reply
        return self._route(call)

    def _route(self, call):
        for pattern, name in self.ROUTES.items():
            if match := re.fullmatch(pattern, f"{call.method} {call.path}"):
                try:
                    return getattr(self, name)(call, *match.groups())
                except Reply as reply:
                    return reply
        return Reply(status=404)


class _Handler(BaseHTTPRequestHandler):
    def serve(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = self.server.answer(Call(self.command, url.path, dict(parse_qsl(url.query)), self.headers, body))
        if reply.status is None:
            return
        is_page = isinstance(reply.body, str)
        self.send_response(reply.status)
        for name, value in ({"Content-Type": "text/html" if is_page else "application/json"} | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((reply.body if is_page else json.dumps(reply.body)).encode())

    do_GET = do_POST = serve

    def log_message(self, *_):
        pass
