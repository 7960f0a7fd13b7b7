"""One person's browser, making the requests that the pages make."""

import asyncio
import html
import json
import re
import time
from urllib.parse import parse_qsl, urlsplit
from uuid import uuid4

import aiohttp

from benchmarks.traffic.lms import CLIENT_ID

POLL = {"Forethought-Poll": "1"}
SECONDS_FOR_A_HINT = 60


class Failed(Exception):
    pass


class Unavailable(Failed):
    """The page would say so, and try again."""


class Person:
    def __init__(self, stage, activity, lms_id, role="Learner"):
        self.http, self.lms, self.tool = stage.http, stage.lms, stage.site.url
        self.activity, self.id, self.role = activity, lms_id, role
        self.headers, self.state = {}, {}
        self.acknowledged = {}
        """The text of each draft that the server has said it has, by request id."""

    async def call(self, method, path, headers=None, **options):
        """The reply, and its text."""
        headers = self.headers | (headers or {})
        try:
            async with self.http.request(method, self.tool + path, headers=headers, **options) as reply:
                text = await reply.text(errors="replace")
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unavailable(f"{method} {path}: {type(error).__name__}") from error
        if reply.status >= 400:
            raise (Unavailable if reply.status >= 500 else Failed)(f"{method} {path}: {reply.status}")
        return reply, text

    async def launch(self):
        """From the LMS's first request until the person's first page has arrived."""
        login = {"iss": self.lms.url, "client_id": CLIENT_ID, "login_hint": self.id, "target_link_uri": self.tool}
        reply, _ = await self.call("POST", "/lti/login", data=login, allow_redirects=False)
        asked = dict(parse_qsl(urlsplit(reply.headers["Location"]).query))
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in reply.cookies.items())
        message = {"id_token": self.lms.id_token(self, asked["nonce"]), "state": asked["state"]}
        _, shell = await self.call("POST", "/lti/launch", {"Cookie": cookies}, data=message)
        self.headers = {"Authorization": f"Bearer {re.search('data-token=.([^ ]+). ', shell)[1]}"}
        _, page = await self.call("GET", "/app/")
        if self.role == "Learner":
            self.state = json.loads(html.unescape(re.search('data-state="([^"]+)"', page)[1]))

    async def autosave(self, text):
        await self._api("PUT", "/api/text", json={"text": text, "revision": self.state["revision"]})

    async def submit(self, text, request_id):
        draft = {"text": text, "request_id": request_id, **{key: self.state[key] for key in ("revision", "wording")}}
        await self._api("POST", "/api/drafts", json=draft)
        self.acknowledged[request_id] = text

    async def check(self, text):
        """Until the reply is in hand, with the page's own pauses between polls."""
        await self.submit(text, str(uuid4()))
        pause, deadline = 0.3, time.monotonic() + SECONDS_FOR_A_HINT
        while self.state["draft"]["status"] == "pending" and time.monotonic() < deadline:
            pause = max(pause, 2) if self.state["busy"] else pause
            await asyncio.sleep(pause)
            pause = min(pause * 1.5, 5)
            await self._api("GET", f"/api/drafts/{self.state['draft']['number']}", POLL)
        if self.state["draft"]["status"] != "scored":
            raise Failed(f"The draft is {self.state['draft']['status']}")

    async def watch_grade(self):
        pause = 60 if self.state["busy"] else 4
        while self.state["grade_pending"]:
            await asyncio.sleep(pause)
            pause *= 3
            await self._api("GET", "/api/work", POLL)

    async def answer(self, choice):
        answer = {"choice": choice, "confirmed": True, "wording": self.state["wording"]}
        await self._api("POST", "/api/answer", json=answer)

    async def _api(self, *arguments, **options):
        _, text = await self.call(*arguments, **options)
        self.state |= json.loads(text)
