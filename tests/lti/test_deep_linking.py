import time

import pytest

from lti.deep_linking import response_form
from tests.lti.launching import launch
from tests.lti.platforms.canvas import DL, LTI


def reply_to(client, lms, points=2, **settings):
    claims = lms.claims("teacher", link=None)
    claims[DL + "deep_linking_settings"] |= settings
    opened = launch(client, lms, claims).launch
    url, token = response_form(opened, title="Pendulum", custom={"key": "abc"}, points=points)
    assert url == f"{lms.url}/deep_linking_response?data=a&placement=b"
    return lms.from_tool(token, lms.issuer)


def test_the_reply_is_signed_and_holds_one_link_with_a_grade_column(client, canvas):
    reply = reply_to(client, canvas)
    assert (reply[LTI + "message_type"], reply[LTI + "deployment_id"]) == ("LtiDeepLinkingResponse", "7:abc")
    assert reply["iat"] < time.time() - 30
    assert DL + "data" not in reply
    assert reply[DL + "content_items"] == [
        {
            "type": "ltiResourceLink",
            "title": "Pendulum",
            "url": "https://testserver/lti/launch",
            "custom": {"key": "abc"},
            "lineItem": {"scoreMaximum": 2, "label": "Pendulum"},
        }
    ]


@pytest.mark.parametrize("data", ['{"opaque": "ü"}', " padded ", ""])
def test_the_lmss_data_is_echoed(client, canvas, data):
    assert reply_to(client, canvas, data=data)[DL + "data"] == data


def test_without_points_there_is_no_column(client, canvas):
    assert "lineItem" not in reply_to(client, canvas, points=None)[DL + "content_items"][0]


def test_moodle_gets_no_address_which_would_detach_the_link_from_its_tool(client, moodle):
    assert "url" not in reply_to(client, moodle)[DL + "content_items"][0]
