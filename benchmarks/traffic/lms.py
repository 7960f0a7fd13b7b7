"""An LMS that signs launches and keeps a gradebook, and can be made to fail."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager
from datetime import datetime

import jwt
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import rsa

from lti import vocabulary
from lti.outbound import TIMEOUT
from tests.support.programs import free_port

CLIENT_ID = "benchmark"


class Lms:
    def __init__(self):
        self.host = f"127.0.0.1:{free_port()}"
        self.url = f"http://{self.host}"
        self.key = rsa.generate_private_key(65537, 2048)
        self.rosters = {}
        self.gradebook = {}
        self.failure = None
        """None, an HTTP status, or "silence": it then does what was asked, and answers too late."""
        self.failures_met = Counter()

    def id_token(self, person, nonce):
        course, now = person.activity["course"], int(time.time())
        self.rosters.setdefault(course, set()).add((person.id, person.role))
        claims = {
            "iss": self.url,
            "aud": CLIENT_ID,
            "sub": person.id,
            "name": f"Person {person.id}",
            "nonce": nonce,
            "iat": now,
            "exp": now + 300,
            vocabulary.VERSION: "1.3.0",
            vocabulary.DEPLOYMENT: "1",
            vocabulary.TARGET: f"{person.tool}/lti/launch",
            vocabulary.MESSAGE_TYPE: vocabulary.RESOURCE_LINK_REQUEST,
            vocabulary.ROLES: [f"{vocabulary.COURSE_ROLE}#{person.role}"],
            vocabulary.CONTEXT: {"id": course, "title": course},
            vocabulary.RESOURCE_LINK: {"id": person.activity["link"]},
            vocabulary.CUSTOM: person.activity["custom"],
            vocabulary.ROSTER_SERVICE: {"context_memberships_url": f"{self.url}/members/{course}"},
            vocabulary.GRADE_SERVICE: {
                "lineitem": f"{self.url}/columns/{person.activity['link']}",
                "scope": [vocabulary.SCORE_SCOPE, vocabulary.RESULT_SCOPE],
            },
        }
        return jwt.encode(claims, self.key, "RS256", headers={"kid": "1"})

    def points_of(self, person):
        return self.gradebook.get((person.activity["link"], person.id), {}).get("scoreGiven")

    @asynccontextmanager
    async def running(self):
        application = web.Application()
        application.add_routes(
            [
                web.get("/jwks", self._jwks),
                web.post("/token", self._failing(self._token)),
                web.get("/members/{course}", self._failing(self._members)),
                web.get("/columns/{link}/results", self._failing(self._results, silent=False)),
                web.post("/columns/{link}/scores", self._failing(self._scores)),
            ]
        )
        runner = web.AppRunner(application, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, *self.host.split(":")).start()
        try:
            yield self
        finally:
            await runner.cleanup()

    def _failing(self, handler, silent=True):
        async def handle(request):
            failure = self.failure if silent or self.failure != "silence" else None
            self.failures_met[failure] += 1
            if isinstance(failure, int):
                return web.Response(status=failure)
            response = await handler(request)
            if failure:
                await asyncio.sleep(TIMEOUT[1] + 1)
            return response

        return handle

    async def _jwks(self, _request):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(self.key.public_key(), as_dict=True)
        return web.json_response({"keys": [key | {"kid": "1", "alg": "RS256", "use": "sig"}]})

    async def _token(self, request):
        scope = (await request.post())["scope"]
        return web.json_response({"access_token": "token", "token_type": "Bearer", "expires_in": 3600, "scope": scope})

    async def _members(self, request):
        people = self.rosters.get(request.match_info["course"], ())
        members = [{"user_id": user, "name": f"Person {user}", "roles": [role]} for user, role in people]
        return web.json_response({"context": {"id": request.match_info["course"]}, "members": members})

    async def _results(self, request):
        score = self.gradebook.get((request.match_info["link"], request.query["user_id"]))
        if score is None:
            return web.json_response([])
        result = {"userId": score["userId"], "resultScore": score["scoreGiven"], "resultMaximum": score["scoreMaximum"]}
        return web.json_response([result])

    async def _scores(self, request):
        score = await request.json()
        place = request.match_info["link"], score["userId"]
        # As in Moodle, a score must be dated at least a whole second after the one before.
        if place in self.gradebook and _second(score) <= _second(self.gradebook[place]):
            return web.Response(status=409)
        self.gradebook[place] = score
        return web.Response(status=204)


def _second(score):
    return int(datetime.fromisoformat(score["timestamp"]).timestamp())
