"""A Canvas that refuses what Canvas's source and documentation say it refuses. Its names are spelt out here, and
not imported from the tool, so that a mistake in one does not cancel a mistake in the other."""

import secrets
import time
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from urllib.parse import urlencode

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from tests.lti import launching
from tests.lti.factories import make_registration
from tests.lti.platforms.server import Reply, Server, require

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DL = "https://purl.imsglobal.org/spec/lti-dl/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/"
NRPS = "https://purl.imsglobal.org/spec/lti-nrps/"
SCORE, RESULTS, ROSTER = AGS + "scope/score", AGS + "scope/result.readonly", NRPS + "scope/contextmembership.readonly"
SUBMISSION = "https://canvas.instructure.com/lti/submission"
LIS = "http://purl.imsglobal.org/vocab/lis/v2/"
LEARNER, INSTRUCTOR = LIS + "membership#Learner", LIS + "membership#Instructor"
PAGE = 50


@cache
def private_key(name):
    return jwt.PyJWK(RSAAlgorithm.to_jwk(rsa.generate_private_key(public_exponent=65537, key_size=2048), True))


@dataclass
class Result:
    fraction: float | None = None
    updated_at: datetime | None = None
    submitted_at: str | None = None
    attempts: int = 0


class Canvas(Server):
    ROUTES = {
        "GET /api/lti/security/jwks": "jwks",
        "POST /login/oauth2/token": "token",
        r"POST /api/lti/courses/1/line_items/(\w+)/scores": "scores",
        r"GET /api/lti/courses/1/line_items/(\w+)/results": "results",
        "GET /api/lti/courses/1/names_and_roles": "roster",
        "GET /api/lti/security/openid-configuration": "configuration",
        "POST /api/lti/registrations": "registrations",
    }
    product = "canvas"

    def __init__(self, tool_keys, issuer="https://canvas.instructure.com", client_id="10000000000001"):
        super().__init__()
        self.tool_keys, self.issuer, self.client_id = tool_keys, issuer, client_id
        self.auth_url = f"{self.url}/api/lti/authorize_redirect"
        self.token_url, self.jwks_url = f"{self.url}/login/oauth2/token", f"{self.url}/api/lti/security/jwks"
        self.return_url = f"{self.url}/deep_linking_response?data=a&placement=b"
        self.published = {kid: private_key(kid) for kid in ("past", "present")}
        self.scopes = {SCORE, RESULTS, ROSTER}
        self.people = {"student": [LEARNER], "teacher": [INSTRUCTOR]}
        self.sections = {}
        self.tokens, self.assertions = {}, set()
        self.gradebook = defaultdict(Result)

    def register(self):
        fields = ["issuer", "client_id", "auth_url", "token_url", "jwks_url", "product"]
        return make_registration(**{name: getattr(self, name) for name in fields})

    def lineitem(self, link="1"):
        return f"{self.url}/api/lti/courses/1/line_items/{link}"

    def claims(self, user="student", link="1", custom=None):
        """With no link, a deep-linking request."""
        service = {"scope": sorted(self.scopes - {ROSTER})} | ({"lineitem": self.lineitem(link)} if link else {})
        claims = {
            "iss": self.issuer,
            "aud": self.client_id,
            "azp": self.client_id,
            "sub": user,
            "name": user.title(),
            "email": f"{user}@school.test",
            "iat": int(time.time()),
            "exp": int(time.time()) + 3600,
            LTI + "version": "1.3.0",
            LTI + "deployment_id": "7:abc",
            LTI + "roles": [*self.people[user], LIS + "institution/person#Instructor"],
            LTI + "context": {"id": "course-1", "title": "Mechanics"},
            LTI + "tool_platform": {"product_family_code": self.product},
            LTI + "launch_presentation": {"locale": "en-GB"},
            LTI + "custom": {"course_history": "", "section_restricted": False} | (custom or {}),
            AGS + "claim/endpoint": service,
            NRPS + "claim/namesroleservice": {
                "context_memberships_url": f"{self.url}/api/lti/courses/1/names_and_roles"
            },
        }
        if link:
            return claims | {LTI + "message_type": "LtiResourceLinkRequest", LTI + "resource_link": {"id": link}}
        settings = {
            "deep_link_return_url": self.return_url,
            "accept_types": ["ltiResourceLink"],
            "accept_presentation_document_targets": ["iframe", "window"],
        }
        return claims | {LTI + "message_type": "LtiDeepLinkingRequest", DL + "deep_linking_settings": settings}

    def sign(self, claims, kid="present"):
        return jwt.encode(claims, self.published[kid], "RS256", headers={"kid": kid})

    def login_parameters(self, user="student"):
        return {
            "iss": self.issuer,
            "client_id": self.client_id,
            "login_hint": user,
            "lti_message_hint": "a hint & more",
            "target_link_uri": "https://testserver/lti/launch",
            "lti_storage_target": "post_message_forwarding",
        }

    def from_tool(self, token, audience):
        key = jwt.PyJWKSet.from_dict(self.tool_keys)[jwt.get_unverified_header(token)["kid"]]
        options = {"require": ["iat", "exp"]}
        return jwt.decode(token, key, ["RS256"], audience=audience, issuer=self.client_id, options=options)

    def launch(self, client, user, item=None):
        """Opens a content item, or without one asks for a deep link."""
        claims = self.claims(user, custom=item["custom"]) if item else self.claims(user, link=None)
        return launching.launch(client, self, claims)

    def content_items(self, token):
        return self.from_tool(token, self.issuer)[DL + "content_items"]

    def jwks(self, call):
        keys = [RSAAlgorithm.to_jwk(key.key.public_key(), True) | {"kid": kid} for kid, key in self.published.items()]
        return Reply({"keys": keys})

    def token(self, call):
        require("python-requests" not in call.headers.get("User-Agent", "python-requests"), 403, "no user agent")
        try:
            assertion = self.from_tool(call.form["client_assertion"], self.token_url)
        except (jwt.PyJWTError, KeyError):
            return Reply({"error": "invalid_request"}, 400)
        require(assertion["sub"] == self.client_id and assertion["jti"] not in self.assertions, 400, "invalid_request")
        require(set(call.form["scope"].split()) <= self.scopes, 400, "invalid_scope")
        self.assertions.add(assertion["jti"])
        token = secrets.token_hex()
        self.tokens[token] = call.form["scope"].split()
        return Reply({"access_token": token, "expires_in": 3600})

    def authorise(self, call, scope):
        require(scope in self.tokens.get(call.bearer, []) and scope in self.scopes, 401, "unauthorized")

    def scores(self, call, link):
        self.authorise(call, SCORE)
        require(call.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json", 415, "wrong type")
        score, extension = call.json, call.json.get(SUBMISSION, {})
        timestamp = datetime.fromisoformat(score["timestamp"])
        result = self.gradebook[link, score["userId"]]
        self.check(score["userId"], timestamp, result)
        result.updated_at = timestamp
        if extension.get("new_submission", True):
            result.attempts += 1
            result.submitted_at = score.get("submission", {}).get("submittedAt")
        if "scoreGiven" not in score or score["gradingProgress"] != "FullyGraded":
            result.fraction = None
        elif result.fraction is None or not extension.get("prioritize_non_tool_grade"):
            result.fraction = score["scoreGiven"] / score["scoreMaximum"]
        return Reply({"resultUrl": f"{self.lineitem(link)}/results/1"})

    def check(self, user, timestamp, result):
        require(LEARNER in self.people.get(user, []), 422, "User not found in course or is not a student")
        is_newer = not result.updated_at or timestamp >= result.updated_at
        require(is_newer, 400, f"Provided timestamp of {timestamp} before last updated timestamp")

    def results(self, call, link):
        self.authorise(call, RESULTS)
        user = call.query["user_id"]
        fraction = self.gradebook[link, user].fraction
        found = {"userId": user, "resultScore": round((fraction or 0) * 20, 5), "resultMaximum": 20}
        return Reply([] if fraction is None else [found])

    def roster(self, call):
        self.authorise(call, ROSTER)
        require(call.headers["Accept"] == "application/vnd.ims.lti-nrps.v2.membershipcontainer+json", 400, "accept")
        start = int(call.query.get("page", "Bookmark:0").removeprefix("Bookmark:"))
        members = []
        for user, roles in list(self.people.items())[start : start + PAGE]:
            message = {"message": [{LTI + "custom": self.sections.get(user, {})}]} if "rlid" in call.query else {}
            members.append({"status": "Active", "user_id": user, "name": user.title(), "roles": roles} | message)
        following = f"{self.url}{call.path}?{urlencode(call.query | {'page': f'Bookmark:{start + PAGE}'})}"
        links = [f'<{self.url}{call.path}>; rel="first"', f'<{following}>; rel="next"']
        return Reply({"members": members}, headers={"Link": ",".join(links[: 1 + (start + PAGE < len(self.people))])})

    def configuration(self, call):
        require(call.bearer == call.query.get("registration_token") == "one-hour", 401, "unauthorized")
        return Reply(self.offer())

    def offer(self):
        return {
            "issuer": self.issuer,
            "authorization_endpoint": self.auth_url,
            "token_endpoint": self.token_url,
            "jwks_uri": self.jwks_url,
            "registration_endpoint": f"{self.url}/api/lti/registrations",
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {"product_family_code": self.product},
        }

    def registrations(self, call):
        require(call.bearer == "one-hour", 401, "unauthorized")
        fixed = {"application_type": "web", "token_endpoint_auth_method": "private_key_jwt"}
        require(fixed.items() <= call.json.items(), 422, "invalid")
        require(set(call.json["grant_types"]) == {"client_credentials", "implicit"}, 422, "invalid")
        tool = call.json["https://purl.imsglobal.org/spec/lti-tool-configuration"]
        require({"domain", "target_link_uri", "messages", "claims"} <= tool.keys(), 422, "invalid")
        return Reply(call.json | {"client_id": self.client_id})


class Moodle(Canvas):
    """The double, with the ways in which Moodle's grade service differs."""

    product = "moodle"

    def __init__(self, tool_keys):
        super().__init__(tool_keys, client_id="AbCdEf")
        self.issuer = self.url

    def lineitem(self, link="1"):
        return f"{super().lineitem(link)}?type_id=1"

    def scores(self, call, link):
        require(call.query == {"type_id": "1"} and SUBMISSION not in call.json, 400, "No handler found")
        return super().scores(call, link)

    def check(self, user, timestamp, result):
        require(LEARNER in self.people.get(user, []), 400, "Incorrect score received")
        is_newer = not result.updated_at or int(timestamp.timestamp()) > int(result.updated_at.timestamp())
        require(is_newer, 409, "Refusing score with an earlier timestamp")
