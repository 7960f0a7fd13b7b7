"""Where Canvas and Moodle differ from the specifications, and from each other."""

import json
from contextlib import suppress

from requests import Response

from lti.claims import Claims, comma_list, items, text
from lti.models import Registration
from lti.vocabulary import DEEP_LINKING_REQUEST, RESULT_SCOPE, ROSTER_SCOPE, SCORE_SCOPE


class Dialect:
    """An LMS that follows the specifications."""

    scopes = [SCORE_SCOPE, RESULT_SCOPE, ROSTER_SCOPE]
    custom_parameters = {"course_history": "$Context.id.history"}
    # Whether a roster asked for by link gives each person's custom parameters, and so their sections.
    has_sections_in_roster = False

    def tool_configuration(self, launch_url: str) -> Claims:
        """This LMS's part of a dynamic registration."""
        return {"messages": [{"type": DEEP_LINKING_REQUEST, "target_link_uri": launch_url, "label": "Forethought"}]}

    def deep_link_item(self, item: Claims) -> Claims:
        return item

    def score_extension(self, *, first: bool, protect: bool) -> Claims:
        """Claims to add to a score. `protect` asks the LMS to keep any grade that it already has."""
        return {}

    def is_throttled(self, response: Response) -> bool:
        return response.status_code == 429

    def is_stale_score(self, response: Response) -> bool:
        return response.status_code == 409


class Canvas(Dialect):
    PLACEMENTS = ["assignment_selection", "link_selection"]
    PRIVACY_LEVEL = "name_only"
    # Every school on Instructure's cloud shares these issuers, each with the host that signs its launches.
    CLOUD = {
        "https://canvas.instructure.com": "https://sso.canvaslms.com",
        "https://canvas.beta.instructure.com": "https://sso.beta.canvaslms.com",
        "https://canvas.test.instructure.com": "https://sso.test.canvaslms.com",
    }

    custom_parameters = Dialect.custom_parameters | {
        "section_ids": "$Canvas.course.sectionIds",
        "section_names": "$com.instructure.User.sectionNames",
        "section_restricted": "$Canvas.course.sectionRestricted",
    }
    has_sections_in_roster = True

    def tool_configuration(self, launch_url: str) -> Claims:
        [message] = super().tool_configuration(launch_url)["messages"]
        return {
            "messages": [message | {"placements": self.PLACEMENTS}],
            # Canvas's default is anonymous, which leaves instructors with pseudonyms.
            "https://canvas.instructure.com/lti/privacy_level": self.PRIVACY_LEVEL,
        }

    def score_extension(self, *, first: bool, protect: bool) -> Claims:
        # Canvas counts every new submission against the student's attempts.
        options = {"new_submission": first, "prioritize_non_tool_grade": protect}
        return {"https://canvas.instructure.com/lti/submission": options}

    def is_throttled(self, response: Response) -> bool:
        return super().is_throttled(response) or (response.status_code == 403 and "Rate Limit" in response.text)

    def is_stale_score(self, response: Response) -> bool:
        return response.status_code == 400 and "before last updated timestamp" in response.text


class Moodle(Dialect):
    custom_parameters = Dialect.custom_parameters | {"section_ids": "$Moodle.Person.userGroupIds"}

    def deep_link_item(self, item: Claims) -> Claims:
        # Moodle detaches an item that has an address from its tool, and may match it to another registration.
        return {name: value for name, value in item.items() if name != "url"}


DIALECTS = {"canvas": Canvas(), "moodle": Moodle()}


def dialect_for(product: str) -> Dialect:
    return DIALECTS.get(product.lower(), Dialect())


def dialect_of(registration: Registration) -> Dialect:
    return dialect_for(registration.product)


def pinned_endpoints(issuer: str) -> dict[str, str]:
    """The endpoints of an issuer in Canvas's cloud, so that no other server can take its name. Empty for others."""
    if issuer not in Canvas.CLOUD:
        return {}
    host = Canvas.CLOUD[issuer]
    return {
        "auth_url": f"{host}/api/lti/authorize_redirect",
        "token_url": f"{host}/login/oauth2/token",
        "jwks_url": f"{host}/api/lti/security/jwks",
    }


def sections_in(custom: dict[str, str]) -> list[str]:
    """Canvas's sections or Moodle's groups. A label includes the id, because two sections can have one name."""
    ids = sorted(set(comma_list(custom.get("section_ids", ""))), key=lambda id_: (len(id_), id_))
    names = []
    with suppress(ValueError):
        # Canvas sorts the names by id, and repeats one for each enrolment in the section.
        names = [text(name) for name in items(json.loads(custom.get("section_names", "[]")))]
    if len(names) != len(ids):
        names = list(dict.fromkeys(names))
    if len(names) != len(ids):
        return [f"#{id_}" for id_ in ids]
    return [f"{name} (#{id_})" for name, id_ in zip(names, ids, strict=True)]


def is_restricted_to_sections(custom: dict[str, str]) -> bool:
    return custom.get("section_restricted", "").lower() == "true"
