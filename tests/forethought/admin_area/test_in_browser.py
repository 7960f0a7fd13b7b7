import re

from playwright.sync_api import expect

from tests.forethought.admin_area.conftest import PASSWORD
from tests.support.browser import assert_accessible

TROUBLE = """
from lti.causes import CAUSES
from lti.models import LaunchFailure
from tests.forethought.admin_area.test_status import make_activity, make_grade

activity = make_activity()
make_grade(activity, "failed", "not_gradable")
make_grade(activity, "held", "teachers_grade")
LaunchFailure.objects.create(cause=next(iter(CAUSES)), registration=activity.registration)
"""
TABS = ["Overview", "Platforms", "Failed launches", "Grades", "Students’ data", "Keys", "Audit log", "Accounts"]


def test_an_admin_signs_in_behind_the_proxy_and_every_page_is_accessible_on_a_phone(light_site, new_page):
    assert light_site.run("admin", "kim", "--password-stdin", input=PASSWORD).returncode == 0
    light_site.python(TROUBLE)
    page = new_page(viewport={"width": 320, "height": 640})

    def check():
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url

    def follow(role, name):
        with page.expect_navigation():
            page.get_by_role(role, name=name).first.click()
        check()

    page.goto(f"{light_site.url}/admin/")
    check()
    page.get_by_label("Username").fill("kim")
    page.get_by_label("Password").fill(PASSWORD)
    follow("button", "Sign in")
    for tab in TABS:
        follow("link", tab)
    follow("link", "Platforms")
    page.get_by_label("Name of the LMS").fill("Moodle")
    follow("button", "Make an invitation")
    expect(page.locator("code")).to_contain_text(f"{light_site.url}/lti/register?invitation=")
    for link in ["Platforms", "Register by hand", "Platforms", re.compile(r"LMS \d")]:
        follow("link", link)
    for link in ["Change", "Replace", "Delete the platform"]:
        follow("link", link)
        page.go_back()
    for link in ["Accounts", "Change your password", "Students’ data"]:
        follow("link", link)
    page.get_by_label("Name, pseudonym").fill("Ada")
    follow("button", "Search")
    follow("link", "Delete")
    follow("button", "Sign out")
    page.goto(f"{light_site.url}/admin/audit")
    expect(page.get_by_role("heading")).to_have_text("Sign in")
