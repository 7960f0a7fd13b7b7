"""Launches in Chromium, across three sites over TLS, with third-party cookies blocked."""

from urllib.parse import urlencode

import pytest
from django.conf import settings
from playwright.sync_api import expect
from pytest_django.live_server_helper import LiveServer

from lti.invitations import invite
from lti.models import Launch
from tests.lti.platforms.canvas_pages import CanvasPages
from tests.support.browser import assert_accessible
from tests.support.tls import TlsProxy


class Cookies:
    """Chromium keeps partitioned cookies. This middleware can make it act like the versions of Safari that do not."""

    def __init__(self, get_response):
        self.get_response = get_response

    def __call__(self, request):
        behaviour = settings.COOKIES_IN_FRAMES if request.headers.get("Sec-Fetch-Dest") == "iframe" else "kept"
        if behaviour == "lost":
            request.COOKIES = {}
        response = self.get_response(request)
        if behaviour == "refused":
            response.cookies.clear()
        return response


@pytest.fixture
def tool(settings, transactional_db):
    """A server of its own, because pytest-django's would keep this middleware for later tests."""
    settings.COOKIES_IN_FRAMES = "kept"
    settings.ALLOWED_HOSTS = ["tool.test"]
    settings.MIDDLEWARE = [f"{__name__}.Cookies", *settings.MIDDLEWARE]
    server = LiveServer("127.0.0.1")
    yield server
    server.stop()


@pytest.fixture
def canvas(tool, tool_keys, settings):
    with (
        TlsProxy(tool.thread.port, ["tool.test"]) as tool_proxy,
        CanvasPages(tool_keys) as lms,
        TlsProxy(lms.server_port, ["school.test", "sso.test"]) as lms_proxy,
    ):
        settings.PUBLIC_URL = f"https://tool.test:{tool_proxy.server_port}"
        lms.serve_at(lms_proxy.server_port, settings.PUBLIC_URL)
        lms.register()
        yield lms


@pytest.fixture
def open_course(canvas, browser_page):
    def open_tool():
        browser_page.goto(canvas.course_url)
        return browser_page.query_selector("iframe[name=tool]").content_frame()

    return open_tool


def heading(frame):
    return frame.get_by_role("heading")


@pytest.mark.parametrize(("cookies", "storage"), [("kept", False), ("refused", True), ("lost", True)])
def test_a_launch_needs_either_a_partitioned_cookie_or_storage(canvas, open_course, settings, cookies, storage):
    settings.COOKIES_IN_FRAMES, canvas.offers_storage = cookies, storage
    expect(heading(open_course())).to_have_text("Launched Student")


def test_storage_that_never_answers_does_not_stop_a_launch_with_a_cookie(canvas, open_course):
    canvas.storage_url = "about:blank"
    expect(heading(open_course())).to_have_text("Launched Student")


@pytest.mark.parametrize("storage", ["not offered", "failing", "another message", "another site"])
def test_with_neither_the_launch_goes_on_in_a_new_window(canvas, open_course, browser_page, settings, storage):
    settings.COOKIES_IN_FRAMES = "refused"
    canvas.offers_storage = storage != "not offered"
    canvas.storage_changes = {"failing": {"error": {"code": "full"}}, "another message": {"message_id": "1"}}.get(
        storage
    )
    if storage == "another site":
        canvas.storage_url = canvas.storage_url.replace("sso.test", "school.test")
    frame = open_course()
    expect(heading(frame)).to_have_text("Open this activity in a new window")
    assert not canvas.calls_to("authorize_redirect")
    if storage == "not offered":
        assert_accessible(frame)
    with browser_page.context.expect_page() as opened:
        frame.get_by_role("button").click()
    expect(heading(opened.value)).to_have_text("Launched Student")


@pytest.fixture
def picker_window(canvas, open_course, browser_page, settings):
    """An instructor has had to open the product's picker in a new window, and has found a problem."""
    settings.ROOT_URLCONF, settings.COOKIES_IN_FRAMES = "forethought.urls", "refused"
    canvas.user, canvas.link, canvas.offers_storage = "teacher", None, False
    with browser_page.context.expect_page() as opened:
        open_course().get_by_role("button", name="Open in a new window").click()
    opened.value.get_by_role("link", name="Ballistic pendulum").first.click()
    return opened.value


def test_a_problem_chosen_in_a_new_window_reaches_the_lmss_dialog(picker_window, browser_page):
    with picker_window.expect_event("close"):
        picker_window.get_by_role("button", name="Add to course").click()
    expect(browser_page).to_have_title("Ballistic pendulum")


def test_a_new_window_says_what_to_do_if_the_lmss_dialog_has_gone(canvas, picker_window, browser_page):
    browser_page.close()
    picker_window.get_by_role("button", name="Add to course").click()
    expect(picker_window.get_by_text("The problem was not added")).to_be_visible()
    assert_accessible(picker_window)
    assert not canvas.calls_to("deep_linking_response")


def test_a_launch_whose_secret_does_not_come_back_is_refused(canvas, open_course, settings):
    settings.COOKIES_IN_FRAMES = "refused"
    canvas.storage_changes = {"value": None}
    frame = open_course()
    expect(heading(frame)).to_have_text("The activity could not be opened")
    assert_accessible(frame)
    assert not Launch.objects.exists()


def test_finishing_a_registration_tells_the_lms_to_close_its_frame(canvas, open_course, browser_page):
    frame = open_course()
    expect(heading(frame)).to_have_text("Launched Student")
    canvas.client_id = "another"
    configuration = f"{canvas.url}/api/lti/security/openid-configuration?registration_token=one-hour"
    frame.goto(
        f"{invite('Canvas')[1]}&{urlencode({'openid_configuration': configuration})}&registration_token=one-hour"
    )
    assert_accessible(frame)
    frame.get_by_role("button", name="Finish").click()
    browser_page.wait_for_function("window.lastSubject === 'org.imsglobal.lti.close'")
