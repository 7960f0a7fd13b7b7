import pytest
from django.utils import timezone

from lti.configuration import values_to_copy
from lti.forms import RegistrationForm
from lti.invitations import invite, open_with
from lti.models import Invitation, Registration
from tests.lti.launching import launch, query_of
from tests.lti.platforms.canvas import RESULTS, ROSTER, SCORE, Canvas, Moodle
from tests.lti.platforms.server import Reply

TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"


@pytest.fixture
def moodle(tool_keys):
    with Moodle(tool_keys) as lms:
        yield lms


@pytest.fixture
def invitation(db):
    return query_of(invite("Our university")[1])


def register(client, lms, invitation, **changes):
    configuration = f"{lms.url}/api/lti/security/openid-configuration?registration_token=one-hour"
    sent = {"openid_configuration": configuration, "registration_token": "one-hour"}
    return client.get("/lti/register", invitation | sent | changes)


def assert_not_registered(response, words):
    assert response.status_code == 400
    assert words in response.text
    assert not Registration.objects.exists()


def test_a_registered_moodle_can_launch(client, moodle, invitation):
    response = register(client, moodle, invitation)
    assert "activity chooser" in response.text
    assert "X-Frame-Options" not in response
    assert Invitation.objects.get().registration.name == "Our university"
    assert launch(client, moodle).status_code == 200


def test_canvas_is_asked_for_names_and_placements_and_its_endpoints_are_fixed(client, tool_keys, invitation):
    with Canvas(tool_keys) as canvas:
        assert register(client, canvas, invitation).status_code == 200
    sent = canvas.calls_to("registrations")[0].json
    assert set(sent["scope"].split()) == {SCORE, RESULTS, ROSTER}
    assert sent[TOOL]["https://canvas.instructure.com/lti/privacy_level"] == "name_only"
    assert sent[TOOL]["messages"][0]["placements"] == ["assignment_selection", "link_selection"]
    assert "email" not in sent[TOOL]["claims"]
    assert Registration.objects.get().jwks_url == "https://sso.canvaslms.com/api/lti/security/jwks"


def test_an_invitation_works_once(client, moodle, invitation):
    register(client, moodle, invitation)
    Registration.objects.all().delete()
    assert_not_registered(register(client, moodle, invitation), "used or expired")


@pytest.mark.parametrize("token", ["", "guessed", "\x00", "expired"])
def test_nothing_is_fetched_without_an_open_invitation(client, moodle, invitation, token):
    if token == "expired":
        Invitation.objects.update(expires_at=timezone.now())
    else:
        invitation["invitation"] = token
    assert_not_registered(register(client, moodle, invitation), "used or expired")
    assert not moodle.calls


def test_opening_the_link_by_hand_says_where_it_belongs_and_does_not_use_it(client, invitation):
    assert_not_registered(client.get("/lti/register", invitation), "paste it into")
    assert open_with(invitation["invitation"])


@pytest.mark.parametrize(
    ("path", "reply", "words"),
    [
        ("configuration", Reply(status=500), "HTTP 500"),
        ("configuration", Reply(status=302, headers={"Location": "/login"}), "HTTP 302"),
        ("configuration", Reply("<p>Sign in"), "could not exchange"),
        ("configuration", Reply([1]), "could not exchange"),
        ("configuration", Reply({}), "lacks its issuer"),
        ("registrations", Reply(status=401), "HTTP 401"),
        ("registrations", Reply({}), "client ID"),
    ],
)
def test_a_failed_attempt_leaves_the_invitation_open(client, moodle, invitation, path, reply, words):
    moodle.interrupt(path, reply)
    assert_not_registered(register(client, moodle, invitation), words)
    assert register(client, moodle, invitation).status_code == 200


@pytest.mark.parametrize("url", ["file:///nothing", "https://[", "nonsense"])
def test_an_unusable_configuration_address(client, moodle, invitation, url):
    assert_not_registered(register(client, moodle, invitation, openid_configuration=url), "could not exchange")


def test_a_private_host_must_be_allowed(client, moodle, invitation, settings):
    settings.LTI_PRIVATE_HOSTS = []
    assert_not_registered(register(client, moodle, invitation), "FORETHOUGHT_PRIVATE_HOSTS")
    assert not moodle.calls


@pytest.mark.parametrize("endpoint", ["registration_endpoint", "jwks_uri", "token_endpoint"])
def test_the_configuration_cannot_point_at_a_host_that_is_not_allowed(client, moodle, invitation, settings, endpoint):
    settings.LTI_PRIVATE_HOSTS = [f"127.0.0.1:{moodle.server_port}"]
    with Canvas({}) as other:
        moodle.interrupt("configuration", Reply(moodle.offer() | {endpoint: other.url}))
        assert_not_registered(register(client, moodle, invitation), "FORETHOUGHT_PRIVATE_HOSTS")
    assert not other.calls


@pytest.mark.parametrize("issuer", ["https://another.test", "{url}/another-site"])
def test_a_server_cannot_claim_anothers_issuer(client, moodle, invitation, issuer):
    moodle.issuer = issuer.format(url=moodle.url)
    assert_not_registered(register(client, moodle, invitation), "issuer at another address")


def test_a_registration_is_never_overwritten(client, moodle, invitation):
    existing = moodle.register()
    moodle.jwks_url += "-other"
    assert register(client, moodle, invitation).status_code == 400
    assert Registration.objects.get().jwks_url == existing.jwks_url


def test_canvass_json_and_the_values_to_copy_use_the_public_address(client, settings):
    settings.PUBLIC_URL = "https://tool.test"
    configuration = client.get("/lti/canvas.json").json()
    urls = [configuration[name] for name in ("target_link_uri", "oidc_initiation_url", "public_jwk_url")]
    assert urls == [f"https://tool.test/lti/{name}" for name in ("launch", "login", "jwks")]
    assert urls == [value for _, value in values_to_copy()[:3]]
    [extension] = configuration["extensions"]
    assert (extension["domain"], extension["privacy_level"]) == ("tool.test", "name_only")


def test_the_form_fills_in_canvass_endpoints_and_refuses_a_second_copy(db):
    values = {"name": "Canvas", "issuer": "https://canvas.instructure.com/", "client_id": " 123 "}
    registration = RegistrationForm(values).save()
    assert (registration.client_id, registration.token_url) == ("123", "https://sso.canvaslms.com/login/oauth2/token")
    assert not RegistrationForm(values).is_valid()


def test_the_form_wants_https_endpoints(db):
    urls = {"auth_url": "javascript:alert(1)", "token_url": "http://moodle.test/token", "jwks_url": ""}
    form = RegistrationForm({"name": "Moodle", "issuer": "https://moodle.test", "client_id": "a"} | urls)
    assert form.errors.keys() == urls.keys()
