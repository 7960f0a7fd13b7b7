"""Stores what a verified message says of its course, link and person, and opens their session."""

from datetime import timedelta
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from lti import grades, sessions, vocabulary
from lti.causes import Refused
from lti.claims import (
    UNSTORABLE,
    Claims,
    address,
    comma_list,
    custom_values,
    identifier,
    items,
    name_of,
    part,
    role_of,
    text,
)
from lti.dialects import is_restricted_to_sections, sections_in
from lti.models import Course, Launch, Link, Member, Registration

Row = TypeVar("Row", bound=Model)


@transaction.atomic
def admit(registration: Registration, claims: Claims) -> tuple[Launch, str]:
    """The launch and its bearer token."""
    custom = custom_values(part(claims, vocabulary.CUSTOM))
    course = _course(registration, claims)
    member = _member(course, claims, custom)
    if claims[vocabulary.MESSAGE_TYPE] == vocabulary.DEEP_LINKING_REQUEST:
        purpose: dict[str, Any] = {"deep_linking": _deep_linking(claims)}
    else:
        purpose = {"link": _link(course, claims)}
    _note_launch(registration, claims)
    return sessions.begin(
        member=member,
        role=member.role,
        locale=text(part(claims, vocabulary.PRESENTATION).get("locale") or claims.get("locale"), 35),
        custom=custom,
        course_history=comma_list(custom.get("course_history", "")),
        only_sections=member.sections if is_restricted_to_sections(custom) else None,
        **purpose,
    )


def _update(row: Row, values: dict[str, Any]) -> Row:
    """Writes only what changed, so that a lecture's launches do not queue for the lock on their course."""
    changed = [name for name, value in values.items() if getattr(row, name) != value]
    for name in changed:
        setattr(row, name, values[name])
    row.save(update_fields=changed)
    return row


def _present(**values: str) -> dict[str, str]:
    """An LMS leaves optional claims out of some kinds of launch, which must not erase what others told us."""
    return {name: value for name, value in values.items() if value}


def _course(registration: Registration, claims: Claims) -> Course:
    context = part(claims, vocabulary.CONTEXT)
    if not (context_id := identifier(context.get("id"))):
        raise Refused("no_course")
    values = _present(
        title=text(context.get("title")) or text(context.get("label")),
        roster_url=address(part(claims, vocabulary.ROSTER_SERVICE).get("context_memberships_url")),
    )
    course, _ = registration.courses.get_or_create(context_id=context_id, defaults=values)
    return _update(course, values)


def _member(course: Course, claims: Claims, custom: dict[str, str]) -> Member:
    roles = claims[vocabulary.ROLES]
    values = {
        "name": name_of(claims),
        "role": role_of(roles),
        "sections": sections_in(custom),
        "is_test_student": vocabulary.TEST_USER in items(roles),
        "active": True,
        "has_launched": True,
        "last_seen_at": timezone.now(),
    }
    member, _ = course.members.get_or_create(lms_id=identifier(claims["sub"]), defaults=values)
    if member.role != values["role"]:
        # A role that the LMS has taken away must not live on in another tab.
        member.launches.all().delete()
    return _update(member, values)


def _link(course: Course, claims: Claims) -> Link:
    resource_link, service = part(claims, vocabulary.RESOURCE_LINK), part(claims, vocabulary.GRADE_SERVICE)
    if not (link_id := identifier(resource_link.get("id"))):
        raise Refused("claim", "No usable resource link id")
    lineitem_url = address(service.get("lineitem")) if vocabulary.SCORE_SCOPE in items(service.get("scope")) else ""
    values = _present(title=text(resource_link.get("title")), lineitem_url=lineitem_url)
    link, _ = course.links.get_or_create(link_id=link_id, defaults=values)
    grades.follow_column(link, lineitem_url)
    return _update(link, values)


def _deep_linking(claims: Claims) -> Claims:
    request = part(claims, vocabulary.DEEP_LINKING)
    if not (return_url := address(request.get("deep_link_return_url"))):
        raise Refused("claim", "No usable deep link return URL")
    data = request.get("data")
    data = UNSTORABLE.sub("", data) if isinstance(data, str) else None
    return {"return_url": return_url, "deployment_id": identifier(claims[vocabulary.DEPLOYMENT]), "data": data}


def _note_launch(registration: Registration, claims: Claims) -> None:
    now = timezone.now()
    values: dict[str, Any] = _present(product=text(part(claims, vocabulary.PLATFORM).get("product_family_code")))
    values["deployment_ids"] = sorted({*registration.deployment_ids, identifier(claims[vocabulary.DEPLOYMENT])})
    if not registration.last_launch_at or now - registration.last_launch_at > timedelta(minutes=1):
        values["last_launch_at"] = now
    _update(registration, values)
