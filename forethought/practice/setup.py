"""Fills the practice LMS, and registers it with the tool."""

from django.conf import settings
from django.db import transaction

from forethought.practice import messages
from forethought.practice.models import Assignment, Key, Person
from lti import keys
from lti.launching.admission import admit
from lti.models import Launch, Registration

PLAYABLE_STUDENTS = 4


@transaction.atomic
def install() -> Registration:
    """Safe to run at every start, and follows a change of address."""
    key = Key.objects.first()
    if key is None:
        pem = keys.new_private_pem()
        key = Key.objects.create(private_pem=pem, public_jwk=keys.public_jwk(pem))
    enrol("instructor", "Instructor", is_instructor=True, is_playable=True)
    for number in range(1, PLAYABLE_STUDENTS + 1):
        enrol(f"student-{number}", f"Student {number}", is_playable=True)
    details = {
        "name": "Practice LMS",
        "issuer": settings.PRACTICE_URL,
        "auth_url": messages.page_url("auth"),
        "token_url": messages.service_url("token"),
        "jwks_url": messages.service_url("jwks"),
        # One process serves both, so a burst of first launches could leave no thread to answer a request for keys.
        "public_keys": {key.public_jwk["kid"]: [key.public_jwk["n"], key.public_jwk["e"]]},
    }
    return Registration.objects.update_or_create(client_id=messages.CLIENT_ID, defaults=details)[0]


def enrol(lms_id: str, name: str, *, is_instructor: bool = False, is_playable: bool = False) -> Person:
    details = {"name": name, "is_instructor": is_instructor, "is_playable": is_playable}
    return Person.objects.get_or_create(lms_id=lms_id, defaults=details)[0]


def add_assignment(title: str, custom: dict[str, str], points: float | None = None) -> Assignment:
    return Assignment.objects.create(title=title, custom=custom, points=points)


def launch_as(person: Person, assignment: Assignment | None = None) -> tuple[Launch, str]:
    """What a launch leaves behind, without a browser, for seeding. With no assignment it is a deep-linking request."""
    return admit(Registration.objects.get(client_id=messages.CLIENT_ID), messages.launch_claims(person, assignment))
