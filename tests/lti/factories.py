"""Rows as a launch would leave them. Each factory takes any further field by name."""

from itertools import count

from lti import sessions
from lti.models import Course, Link, Member, Registration, Role

numbers = count(1)


def make_registration(**fields):
    number = next(numbers)
    issuer = fields.get("issuer", f"https://lms{number}.test")
    defaults = {
        "name": f"LMS {number}",
        "issuer": issuer,
        "client_id": f"client-{number}",
        "auth_url": f"{issuer}/auth",
        "token_url": f"{issuer}/token",
        "jwks_url": f"{issuer}/jwks",
    }
    return Registration.objects.create(**defaults | fields)


def make_course(registration=None, **fields):
    defaults = {"context_id": f"course-{next(numbers)}", "title": "Physics 101"}
    return Course.objects.create(registration=registration or make_registration(), **defaults | fields)


def make_member(course, role=Role.STUDENT, **fields):
    number = next(numbers)
    defaults = {"lms_id": f"user-{number}", "name": f"Person {number}", "has_launched": True}
    return Member.objects.create(course=course, role=role, **defaults | fields)


def make_link(course, **fields):
    number = next(numbers)
    defaults = {
        "link_id": f"link-{number}",
        "title": f"Assignment {number}",
        "lineitem_url": f"{course.registration.issuer}/lineitems/{number}",
    }
    return Link.objects.create(course=course, **defaults | fields)


def make_launch(member, link=None, custom=None, deep_link=False, **fields):
    """A launch and its bearer token. Without a link it makes one, unless it is a deep-linking request."""
    if deep_link:
        return_url = f"{member.course.registration.issuer}/deep-link-return"
        defaults = {"deep_linking": {"return_url": return_url, "deployment_id": "1", "data": None}}
    else:
        defaults = {"link": link or make_link(member.course)}
    return sessions.begin(member=member, custom=custom or {}, **{"role": member.role} | defaults | fields)
