"""The signed messages that pass between the practice LMS and the tool."""

import time

import jwt
from django.conf import settings
from django.urls import reverse

from forethought.practice.models import Assignment, Key, Person
from lti import keys, vocabulary
from lti.claims import Claims
from lti.configuration import tool_url

CLIENT_ID = "practice"
COURSE = {"id": "practice-course", "title": "Introductory Mechanics"}


def service_url(name: str, *args: object) -> str:
    return settings.PRACTICE_SERVICES_URL + reverse(f"practice:{name}", args=args)


def page_url(name: str) -> str:
    return settings.PRACTICE_URL + reverse(f"practice:{name}")


def roles_of(person: Person) -> list[str]:
    return [f"{vocabulary.COURSE_ROLE}#{'Instructor' if person.is_instructor else 'Learner'}"]


def launch_claims(person: Person, assignment: Assignment | None) -> Claims:
    """Opens the assignment, or without one asks the tool for a new one."""
    claims = {
        "iss": settings.PRACTICE_URL,
        "aud": CLIENT_ID,
        "sub": person.lms_id,
        "name": person.name,
        vocabulary.VERSION: "1.3.0",
        vocabulary.DEPLOYMENT: "1",
        vocabulary.TARGET: tool_url("launch"),
        vocabulary.ROLES: roles_of(person),
        vocabulary.CONTEXT: COURSE,
        vocabulary.ROSTER_SERVICE: {"context_memberships_url": service_url("members"), "service_versions": ["2.0"]},
    }
    return claims | (_assignment_claims(assignment) if assignment else _deep_linking_claims())


def _assignment_claims(assignment: Assignment) -> Claims:
    service: Claims = {"scope": [vocabulary.SCORE_SCOPE, vocabulary.RESULT_SCOPE]}
    if assignment.points:
        service["lineitem"] = service_url("scores", assignment.pk).removesuffix("/scores")
    return {
        vocabulary.MESSAGE_TYPE: vocabulary.RESOURCE_LINK_REQUEST,
        vocabulary.RESOURCE_LINK: {"id": str(assignment.pk), "title": assignment.title},
        vocabulary.CUSTOM: assignment.custom,
        vocabulary.GRADE_SERVICE: service,
    }


def _deep_linking_claims() -> Claims:
    return {
        vocabulary.MESSAGE_TYPE: vocabulary.DEEP_LINKING_REQUEST,
        vocabulary.DEEP_LINKING: {
            "deep_link_return_url": page_url("added"),
            "accept_types": ["ltiResourceLink"],
            "accept_presentation_document_targets": ["iframe"],
        },
    }


def sign(claims: Claims, key: Key) -> str:
    now = int(time.time())
    dated = claims | {"iat": now, "exp": now + 300}
    return jwt.encode(dated, keys.parsed(key.private_pem), "RS256", headers={"kid": key.public_jwk["kid"]})


def from_tool(token: str, audience: str) -> Claims:
    """Raises `jwt.PyJWTError` unless the tool signed it."""
    published = {key["kid"]: key for key in keys.key_set()["keys"]}
    key = published.get(jwt.get_unverified_header(token).get("kid"))
    if key is None:
        raise jwt.InvalidKeyError("The tool publishes no such key.")
    return jwt.decode(token, jwt.PyJWK(key), ["RS256"], audience=audience, issuer=CLIENT_ID)
