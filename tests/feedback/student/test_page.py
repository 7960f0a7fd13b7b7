"""The student's page in Chromium, framed by another site."""

import pytest
from playwright.sync_api import expect

from tests.feedback.student.strategies import APPLIED, NAMED
from tests.support.browser import assert_accessible
from tests.support.site import PracticeSite

STUDENTS = 20
SET_UP = f"""
from feedback.activities import create_activity
from feedback.models import ProblemVersion
from forethought.practice import setup
from scoring import library

launch, _ = setup.launch_as(setup.enrol("instructor", "Instructor"))
course = launch.member.course
activity = create_activity(course, ProblemVersion.store(library.get("ballistic_pendulum"), course.registration_id))
for number in range({STUDENTS}):
    setup.enrol(f"pupil-{{number}}", f"Student {{number}}")
print(setup.add_assignment("Pendulum", {{"forethought": activity.key}}, 10).pk)
"""
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
}
"""


@pytest.fixture(scope="module")
def addresses(browser, tmp_path_factory):
    """Each address launches a student who has done nothing yet."""
    with PracticeSite(tmp_path_factory.mktemp("site")) as site:
        assignment = site.python(SET_UP)
        yield (f"{site.lms_url}/practice/activities/{assignment}?as=pupil-{number}" for number in range(STUDENTS))


class Tab:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.tool = page.frame_locator("iframe")
        self.box = self.tool.get_by_role("textbox", name="Your strategy")
        self.launch()

    @property
    def frame(self):
        return self.page.frame("tool")

    def launch(self):
        self.page.goto(self.address)
        expect(self.box).to_be_editable()

    def another(self):
        return Tab(self.page.context.new_page(), self.address)

    def press(self, name):
        self.tool.get_by_role("button", name=name).click()

    def check(self, text):
        self.box.fill(text)
        self.press("Check my strategy")

    def sees(self, text):
        expect(self.tool.get_by_text(text).first).to_be_visible()

    def storage(self):
        return self.frame.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")


@pytest.fixture
def tab(browser_page, addresses):
    return Tab(browser_page, next(addresses))


def test_every_step_is_accessible_at_320_pixels(new_page, addresses):
    tab = Tab(new_page(viewport={"width": 320, "height": 640}), next(addresses))

    def is_fit_for_all():
        assert_accessible(tab.frame)
        assert tab.frame.evaluate("document.documentElement.scrollWidth <= innerWidth")

    is_fit_for_all()
    tab.check(f"{APPLIED} {'x' * 90}")
    expect(tab.tool.locator("#reply")).to_be_focused()
    tab.tool.get_by_text("I think I covered this").click()
    is_fit_for_all()
    tab.tool.get_by_role("radio", name="xxxx").check()
    tab.press("Tell my instructor")
    tab.sees("Sentences that you sent")
    tab.tool.locator("[name=choice]").first.check()
    tab.press("Submit my answer")
    tab.sees("You cannot change it afterwards")
    is_fit_for_all()
    tab.press("Go back")
    expect(tab.tool.locator("[name=choice]").first).to_be_checked()
    tab.press("Submit my answer")
    tab.press("Confirm my answer")
    tab.sees("Compare with a model strategy")
    is_fit_for_all()


def test_a_double_click_makes_one_draft(tab):
    tab.box.fill(NAMED)
    tab.tool.get_by_role("button", name="Check my strategy").dblclick()
    tab.sees("Feedback on draft 1")
    tab.check(APPLIED)
    tab.sees("Feedback on draft 2")


def test_an_empty_or_over_long_strategy_gets_a_message_and_keeps_the_text(tab):
    tab.check(" ")
    tab.sees("Write your plan in the box first")
    tab.check("word " * 3000)
    tab.sees("Shorten it")
    expect(tab.box).to_have_value("word " * 3000)


def test_a_reload_a_relaunch_and_a_second_tab_show_unchecked_text(tab):
    tab.box.fill("Half a thought")
    tab.sees("Kept on this device only")
    with tab.frame.expect_navigation():
        tab.frame.evaluate("location.reload()")
    expect(tab.box).to_have_value("Half a thought")
    tab.box.fill("A whole thought")
    tab.launch()
    expect(tab.box).to_have_value("A whole thought")
    expect(tab.another().box).to_have_value("A whole thought")
    expect(tab.tool.locator("#conflict")).to_be_hidden()


def test_a_check_made_offline_goes_through_when_the_network_is_back(tab):
    tab.page.context.set_offline(True)
    tab.check(NAMED)
    tab.sees("Your text is still here")
    tab.page.context.set_offline(False)
    tab.sees("Feedback on draft 1")
    expect(tab.tool.locator("#saving")).to_have_text("Saved")


def test_a_lost_reply_makes_one_draft_and_no_conflict(tab):
    tab.frame.evaluate("""() => {
      const real = fetch;
      window.fetch = (...args) => { window.fetch = real; return real(...args).then(() => Promise.reject(Error())); };
    }""")
    tab.check(NAMED)
    tab.sees("Feedback on draft 1")
    tab.check(APPLIED)
    tab.sees("Feedback on draft 2")


def test_text_typed_offline_outlasts_the_page(tab):
    tab.page.context.set_offline(True)
    tab.box.fill("Written on the train")
    tab.sees("Kept on this device only")
    tab.page.goto("about:blank")
    tab.page.context.set_offline(False)
    tab.launch()
    expect(tab.box).to_have_value("Written on the train")


def test_a_stale_tab_asks_before_it_overwrites(tab):
    newer = tab.another()
    tab.box.fill("Older text")
    newer.check(NAMED)
    newer.sees("Feedback on draft 1")
    tab.press("Check my strategy")
    tab.sees("You saved different text from another tab")
    assert_accessible(tab.frame)
    tab.press("Keep both")
    expect(tab.box).to_have_value(f"{NAMED}\n\nOlder text")
    expect(tab.tool.locator("#saving")).to_have_text("Saved")


def test_it_works_with_storage_blocked(browser_page, addresses):
    browser_page.add_init_script(BLOCK_STORAGE)
    tab = Tab(browser_page, next(addresses))
    tab.box.fill(NAMED)
    tab.sees("Not saved yet")
    tab.press("Check my strategy")
    tab.sees("Feedback on draft 1")


def test_signing_out_saves_the_text_and_leaves_nothing_behind(tab):
    tab.box.fill("My private plan")
    tab.press("Sign out")
    tab.sees("You are signed out")
    assert not any(trace in tab.storage() for trace in ("forethought", "private"))
    assert "private" not in tab.frame.content()
    tab.launch()
    expect(tab.box).to_have_value("My private plan")


def test_the_next_person_in_the_tab_cannot_reach_the_last_ones_work(tab, addresses):
    tab.box.fill("My private plan")
    tab.sees("Kept on this device only")
    assert "forethought.text" in tab.storage()
    assert "private" not in tab.storage()
    earlier = tab.frame.url
    following = Tab(tab.page, next(addresses))
    expect(following.box).to_have_value("")
    following.frame.goto(earlier)
    following.sees("You are signed out")
