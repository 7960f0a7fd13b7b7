from django.db import OperationalError, connection
from django.test import Client


def refuse(*_):
    raise OperationalError


def test_a_launch_during_an_outage_gets_a_page_that_its_frame_can_show(db):
    client = Client(raise_request_exception=False)
    with connection.execute_wrapper(refuse):
        launch = client.post("/lti/login", {"iss": "https://lms.test", "login_hint": "1"})
        sign_in = client.post("/admin/sign-in", {"username": "kim", "password": "secret"})
    assert (launch.status_code, sign_in.status_code) == (500, 500)
    assert "Your saved work is safe" in launch.text
    assert "X-Frame-Options" not in launch
    assert sign_in["X-Frame-Options"] == "DENY"
