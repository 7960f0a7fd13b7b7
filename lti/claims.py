"""Reading what an LMS sends, where any value may be absent, null or of another type than specified."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from urllib3.util import parse_url

from lti.models import Role
from lti.models.registrations import URL_LENGTH
from lti.vocabulary import COURSE_ROLE

Claims = dict[str, Any]

# PostgreSQL stores neither NUL nor half a surrogate pair.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
ANY_ASSISTANT = f"{COURSE_ROLE}/Instructor#TeachingAssistant"
# The first that a person has is theirs. Canvas's assistants are also Instructors, so they come first.
ROLES = [
    ("TeachingAssistant", Role.ASSISTANT),
    ("Instructor", Role.INSTRUCTOR),
    ("ContentDeveloper", Role.DESIGNER),
    ("Learner", Role.STUDENT),
]


def part(claims: object, name: str) -> Claims:
    value = claims.get(name) if isinstance(claims, dict) else None
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def text(value: object, limit: int = 255) -> str:
    return UNSTORABLE.sub("", str(value))[:limit].strip() if isinstance(value, str | int | float) else ""


def identifier(value: object, limit: int = 255) -> str:
    """An id exactly as sent, or nothing: shortening or cleaning it could give one person another's work."""
    return str(value) if type(value) in (str, int) and text(value, limit) == str(value) else ""


def address(value: object) -> str:
    url = identifier(value, URL_LENGTH)
    with suppress(ValueError):
        if urlsplit(url).scheme in ("https", "http") and parse_url(url).host:
            return url
    return ""


def name_of(person: Claims) -> str:
    return text(person.get("name")) or text(f"{text(person.get('given_name'))} {text(person.get('family_name'))}")


def role_of(roles: object) -> Role:
    """The role in the course. Moodle's rosters give short names, such as `Learner`."""
    names = {
        "TeachingAssistant" if role.startswith(ANY_ASSISTANT) else role.removeprefix(f"{COURSE_ROLE}#")
        for role in map(text, items(roles))
    }
    return next((role for name, role in ROLES if name in names), Role.OBSERVER)


def custom_values(custom: Claims) -> dict[str, str]:
    """Custom parameters as strings under lower-case names, without those that are empty or were not expanded."""
    values = {text(name).lower(): text(value, 10_000) for name, value in custom.items()}
    return {name: value for name, value in values.items() if value and not value.startswith("$")}


def comma_list(value: str) -> list[str]:
    return [item.strip() for item in value.split(",") if item.strip()]
