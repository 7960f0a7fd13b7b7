"""A course's people, from the LMS, so that instructors can see who has not started."""

import logging
from contextlib import suppress

from django.db import transaction
from django.utils import timezone
from pylti1p3.utils import add_param_to_url

from lti.claims import Claims, custom_values, identifier, items, name_of, part, role_of
from lti.dialects import sections_in
from lti.models import Course, Member
from lti.services import Connector, Reason, ServiceError
from lti.vocabulary import CUSTOM, ROSTER_SCOPE, TEST_USER

MEMBERSHIPS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
FIELDS = ["name", "role", "sections", "active", "is_test_student"]
log = logging.getLogger(__name__)


def sync(course: Course) -> bool:
    """Bring the members up to date. False, with nothing changed, unless the whole roster could be read."""
    if not course.roster_url:
        return False
    known_before = set(course.members.values_list("lms_id", flat=True))
    try:
        with Connector(course.registration) as connector:
            people = _fetch(connector, course.roster_url)
            sections = _sections(connector, course)
    except ServiceError as error:
        log.info("The roster of course %d was not read: %s", course.pk, error.reason.value)
        return False
    _store(course, people, sections, known_before)
    return True


def _fetch(connector: Connector, url: str) -> dict[str, Claims]:
    people = {}
    for page in connector.pages(ROSTER_SCOPE, url, MEMBERSHIPS):
        if not isinstance(page, dict) or not isinstance(page.get("members"), list):
            raise ServiceError(Reason.LMS_ERROR)
        for person in page["members"]:
            if isinstance(person, dict) and person.get("status", "Active") == "Active":
                people[identifier(person.get("user_id"))] = person
    people.pop("", None)
    return people


def _sections(connector: Connector, course: Course) -> dict[str, list[str]]:
    """Asked for apart, because a link's roster leaves out the students to whom that link is not assigned."""
    link = course.links.order_by("pk").last()
    if link and connector.dialect.has_sections_in_roster:
        with suppress(ServiceError):
            people = _fetch(connector, add_param_to_url(course.roster_url, "rlid", link.link_id))
            return {
                lms_id: sections_in(custom_values(part(message, CUSTOM)))
                for lms_id, person in people.items()
                for message in items(person.get("message"))
            }
    return {}


@transaction.atomic
def _store(course: Course, people: dict[str, Claims], sections: dict[str, list[str]], known_before: set[str]) -> None:
    # The course is locked before its members, as in a launch, or the two could deadlock.
    course.roster_synced_at = timezone.now()
    course.save(update_fields=["roster_synced_at"])
    members = {member.lms_id: member for member in course.members.select_for_update(no_key=True)}
    changed = []
    for lms_id in people.keys() | members.keys():
        member = members.get(lms_id) or Member(course=course, lms_id=lms_id)
        before = [getattr(member, name) for name in FIELDS]
        if person := people.get(lms_id):
            _describe(member, person, sections.get(lms_id))
        elif lms_id in known_before:
            # Someone who first launched while the pages were being read may not be on them.
            member.active = False
        if before != [getattr(member, name) for name in FIELDS]:
            member.pk = None
            changed.append(member)
    Member.objects.bulk_create(
        changed, batch_size=500, update_conflicts=True, unique_fields=["course", "lms_id"], update_fields=FIELDS
    )


def _describe(member: Member, person: Claims, sections: list[str] | None) -> None:
    member.active = True
    member.name = name_of(person) or member.name
    member.sections = sections or member.sections
    # A launch knows better: Moodle's roster calls a non-editing teacher a learner.
    if not member.has_launched:
        member.role = role_of(person.get("roles"))
        member.is_test_student = TEST_USER in items(person.get("roles"))
