import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible

SEED = """
from datetime import timedelta
from django.conf import settings
from django.utils import timezone
from feedback.models import *
from forethought.practice.models import Assignment
from forethought.sample_class import install_demo
from lti.models import GradeDelivery, Member
settings.TASKS_RUN_INLINE = True
install_demo()
first = Work.objects.order_by("pk").first()
Dispute.objects.create(draft=first.first_draft, concept="energy", start=0, end=10)
GradeDelivery.objects.update(status="failed", reason="no_column")
Member.objects.update(sections=["Lab A"])
Term.objects.update(closes_at=timezone.now() + timedelta(days=1))
Activity.objects.update(hints="half")
Work.objects.update(in_hinted_half=True)
print(Assignment.objects.get().pk)
"""
ONE_MORE_WRITES = """
from feedback.models import Activity
from lti.models import Member
from tests.feedback.factories import store_draft
member = Member.objects.create(course=Activity.objects.get().course, lms_id="late", role="student")
store_draft(Activity.objects.get(), member, "I am late, and have no plan to speak of.")
"""
SIXTY_MORE_ENROL = """
from lti.models import Course, Member
for n in range(60):
    Member.objects.create(course=Course.objects.get(), lms_id=f"more{n}", role="student", name=f"Zoë Müller {n:02}")
"""
A_MINUTE = 60_000


@pytest.fixture(scope="module")
def assignment(light_site):
    return light_site.python(SEED)


@pytest.fixture
def tool(light_site, assignment, browser_page):
    browser_page.clock.install()
    browser_page.goto(f"{light_site.lms_url}/practice/activities/{assignment}?as=instructor")
    expect(browser_page.frame_locator("iframe[name=tool]").locator("#teach-next")).to_be_visible()
    return browser_page.frame("tool")


def follow(tool, link, heading):
    tool.get_by_role("link", name=link).first.click()
    expect(tool.get_by_role("heading", name=heading).first).to_be_visible()


def assert_fits_everyone(tool):
    tool.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert_accessible(tool)
    assert tool.evaluate("document.documentElement.scrollWidth <= innerWidth && innerWidth <= 320")


def test_every_page_is_accessible_on_a_phone(tool):
    tool.page.set_viewport_size({"width": 320, "height": 700})
    expect(tool.locator("#clusters")).to_be_visible()
    assert_fits_everyone(tool)
    for link, heading in [
        ("Students", "Students"),
        ("Sample 01", "Disputes"),
        ("Course", "Introductory Mechanics"),
        ("Class", "What to teach next"),
        ("More sentences", "Sentences that show it"),
        ("Projector view", "First and latest drafts"),
    ]:
        follow(tool, link, heading)
        assert_fits_everyone(tool)


def test_the_summary_updates_without_moving_the_focus_or_closing_a_table(light_site, tool):
    toggle = tool.locator("#first-and-latest summary")
    toggle.press("Enter")
    light_site.python(ONE_MORE_WRITES)
    with tool.page.expect_request("**/app/class/") as poll:
        tool.page.clock.fast_forward(A_MINUTE)
    assert poll.value.headers["forethought-poll"] == "1"
    expect(tool.locator("#first-and-latest table")).to_contain_text("of 41")
    expect(tool.locator("#first-and-latest table")).to_be_visible()
    expect(toggle).to_be_focused()


def test_a_lost_connection_is_said_and_outlasted(tool):
    for is_offline, words in ((True, "Not up to date: no connection"), (False, "")):
        tool.page.context.set_offline(is_offline)
        tool.page.clock.fast_forward(A_MINUTE)
        expect(tool.locator("#page [data-offline]")).to_have_text(words)


def test_a_sentence_is_picked_by_keyboard_and_projected(tool):
    quote = tool.locator(".lesson .quotes li").first
    sentence = quote.locator("blockquote").inner_text()
    quote.get_by_role("button").press("Enter")
    expect(quote.get_by_role("button", pressed=True)).to_be_focused()
    follow(tool, "Projector view", "In your words")
    expect(tool.locator("#projected li")).to_have_text([sentence])
    expect(tool.get_by_role("link")).to_have_count(1)
    follow(tool, "Back to the class", "What to teach next")
    expect(tool.locator("#page")).not_to_contain_text("Sample 0")


def test_a_group_of_sentences_becomes_a_concept(tool):
    sentence = tool.locator(".cluster blockquote").first.inner_text()
    tool.get_by_role("link", name="Make this a concept").first.click()
    expect(tool.locator("textarea", has_text=sentence)).to_have_count(1)


def test_searching_sorting_and_resending_stay_on_the_page(tool):
    follow(tool, "Students", "Students")
    search, rows = tool.get_by_label("Find a student"), tool.locator("tbody tr")
    tool.get_by_label("Section").select_option("Lab A")
    addresses = []
    tool.page.on("request", lambda request: addresses.append(request.url))
    search.press_sequentially("sample 0")
    expect(rows).to_have_count(13)
    expect(search).to_be_focused()
    tool.get_by_role("link", name="Student", exact=True).press("Enter")
    expect(rows.first).to_contain_text("Sample 40")
    expect(search).to_have_value("sample 0")
    expect(tool.get_by_label("Section")).to_have_value("Lab A")
    row = rows.filter(has_text="Sample 01")
    row.get_by_role("button", name="Resend").press("Enter")
    expect(row).not_to_contain_text("Refused by the LMS")
    expect(row.locator(":focus")).to_have_count(1)
    expect(tool.locator("#status")).to_contain_text("will be sent again")
    follow(tool, "Class", "What to teach next")
    assert not tool.locator("#status").inner_text()
    assert addresses and "sample" not in " ".join([*addresses, tool.url])


def test_a_dispute_is_answered(tool):
    follow(tool, "dispute waits for a reply", "Students")
    follow(tool, "Sample 01", "Disputes")
    tool.get_by_label("Your reply").fill("Say how it applies here.")
    tool.get_by_role("button", name="Send the reply").press("Enter")
    expect(tool.get_by_role("button", name="Change the reply")).to_be_focused()


def test_the_next_page_keeps_the_search(light_site, tool):
    light_site.python(SIXTY_MORE_ENROL)
    follow(tool, "Students", "Students")
    tool.get_by_label("Find a student").fill("Zoë M")
    expect(tool.locator("#matches")).to_contain_text("60 students")
    tool.get_by_role("link", name="Next").click()
    expect(tool.locator("tbody th")).to_have_text([f"Zoë Müller {n}" for n in range(50, 60)])
    expect(tool.get_by_label("Find a student")).to_be_in_viewport()
