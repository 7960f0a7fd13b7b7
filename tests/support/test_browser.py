from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.support.browser import assert_accessible
from tests.support.tls import TlsProxy


class CookieSetter(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(302 if self.path == "/set" else 200)
        self.send_header("Content-Type", "text/html")
        if self.path == "/set":
            self.send_header("Set-Cookie", "plain=1; Secure; SameSite=None")
            self.send_header("Set-Cookie", "partitioned=1; Secure; SameSite=None; Partitioned")
            self.send_header("Location", "/show")
        self.end_headers()
        tool = self.headers["Host"].replace("lms.test", "tool.test")
        self.wfile.write(f"<p>{self.headers['Cookie']}</p>".encode())
        if self.path == "/":
            self.wfile.write(f'<iframe src="https://{tool}/set"></iframe>'.encode())


def test_a_framed_site_gets_only_partitioned_cookies_and_storage(browser_page):
    with ThreadingHTTPServer(("127.0.0.1", 0), CookieSetter) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        with TlsProxy(server.server_port, ["tool.test", "lms.test"]) as proxy:
            browser_page.goto(f"https://lms.test:{proxy.server_port}/")
            frame = browser_page.frames[1]
            assert frame.inner_text("p") == "partitioned=1"
            assert frame.evaluate("sessionStorage.setItem('a', 'b'), sessionStorage.a") == "b"
        server.shutdown()


def test_the_accessibility_check_finds_a_box_without_a_label(browser_page):
    browser_page.set_content("<input>")
    with pytest.raises(AssertionError, match="label"):
        assert_accessible(browser_page)
