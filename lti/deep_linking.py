"""The reply to a deep-linking request, in which an instructor adds an activity to their course."""

from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem

from lti.configuration import tool_url
from lti.dialects import dialect_of
from lti.keys import Signer
from lti.models import Launch
from lti.vocabulary import CONTENT_ITEMS, DEEP_LINKING_DATA

# Moodle refuses a token that is dated even three seconds ahead of its own clock.
BACKDATE_SECONDS = 60


def response_form(launch: Launch, *, title: str, custom: dict[str, str], points: float | None) -> tuple[str, str]:
    """Where to post, and the value of the form's one field, `JWT`. With points, the LMS makes a grade column."""
    request = launch.deep_linking
    if request is None:
        raise ValueError("This launch is not a deep-linking request.")
    registration = launch.member.course.registration
    resource = DeepLinkResource().set_url(tool_url("launch")).set_title(title).set_custom_params(custom)
    if points:
        resource.set_lineitem(LineItem().set_score_maximum(points).set_label(title))
    reply = DeepLink(Signer(registration), request["deployment_id"], request)
    message: dict = reply.get_message_jwt([resource])
    message[CONTENT_ITEMS] = [dialect_of(registration).deep_link_item(item) for item in message[CONTENT_ITEMS]]
    message["iat"] -= BACKDATE_SECONDS
    if message[DEEP_LINKING_DATA] is None:
        del message[DEEP_LINKING_DATA]
    return request["return_url"], reply.encode_jwt(message)
