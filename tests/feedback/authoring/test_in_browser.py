"""Writing and running a problem in Chromium, inside the practice LMS."""

import re

import pytest
from playwright.sync_api import expect

from scoring.files import read_problem
from scoring.library import PROBLEMS
from tests.support.browser import assert_accessible

APPLIED = "The potential energy of the sled at the top becomes kinetic energy at the bottom."
NUDGE = "What is different about the sled when it has come down?"
IS_STYLED = """() => [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet)
    && [...document.images].every((image) => image.complete)"""


@pytest.fixture
def page(new_page):
    page = new_page(timezone_id="Europe/Berlin")
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert not errors


def launch(page, site, link):
    page.goto(site.lms_url)
    page.get_by_role("link", name=link).last.click()
    return page.frame_locator("iframe")


def add_from_library(page, site, title):
    tool = launch(page, site, "Add an activity")
    tool.get_by_role("searchbox").fill(title)
    expect(tool.get_by_role("link", name="Atwood")).to_have_count(0)
    tool.get_by_role("link", name=title).last.click()
    tool.get_by_role("button", name="Add to course").click()
    expect(page.get_by_role("heading", name=title).last).to_be_visible()


def open_tab(page, site, name):
    tool = launch(page, site, "Open as the instructor")
    tool.get_by_role("link", name=name, exact=True).click()
    return tool


def answer_wrongly(student, site):
    work = launch(student, site, "Open as a student")
    work.get_by_role("textbox", name="Your strategy").fill(f"I use the momentum of the bullet. {APPLIED}")
    work.get_by_role("button", name="Check my strategy").click()
    expect(work.locator(".hint")).to_be_visible()
    work.get_by_role("radio").first.check()
    work.get_by_role("button", name="Submit my answer").click()
    work.get_by_role("button", name="Confirm my answer").click()
    expect(work.get_by_role("heading", name="model strategy")).to_be_visible()


def assert_usable(page):
    """Accessible as it stands, and with nothing to scroll sideways in a frame of 320 pixels or less."""
    frame, size = page.frame("tool"), page.viewport_size
    frame.wait_for_function(IS_STYLED)  # A page brings its style sheet with it, and shows before that has come.
    assert_accessible(frame)
    page.set_viewport_size({"width": 320, "height": 700})
    frame.wait_for_function("() => innerWidth <= 320")
    assert frame.evaluate("document.documentElement.scrollWidth <= 320")
    page.set_viewport_size(size)
    frame.wait_for_function("() => innerWidth > 320")  # Or the next click could be aimed at the narrow layout.


def test_a_new_problem_is_written_tried_deep_linked_and_hints_a_student(page, new_page, site):
    tool = launch(page, site, "Add an activity")
    expect(tool.get_by_role("heading", name="Library")).to_be_visible()
    assert_usable(page)
    tool.get_by_role("link", name="Write a new problem").click()
    expect(tool.locator("#tried")).to_contain_text("Describe a concept first")
    tool.get_by_label("Title").fill("Sled on a hill")
    tool.get_by_label("Statement").fill("A sled slides down an icy hill of height $h$. How fast is it at the bottom?")
    tool.get_by_label("Upload a figure").set_input_files(PROBLEMS / "vertical_loop.svg")
    expect(tool.locator("#preview math")).to_be_visible()
    expect(tool.locator("#preview img")).to_be_visible()
    tool.get_by_label("Name", exact=True).fill("Energy on the hill")
    tool.get_by_label("What must a strategy say?").fill("Relates the height to the speed by energy.")
    tool.get_by_label("Sentences that count").fill(f"{APPLIED}\nmgh = 1/2mv^2")
    tool.get_by_label("Hint 1").fill("Which two forms does that quantity take?")
    tool.get_by_role("button", name="Add a hint").click()
    page.keyboard.type(NUDGE)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(tool.get_by_label("Hint 1")).to_have_value(NUDGE)

    tool.get_by_label("Write a strategy as a student might").fill("I will draw a picture first.")
    expect(tool.locator("#tried")).to_contain_text(NUDGE)
    tool.get_by_label("Write a strategy as a student might").fill(f"I draw a picture. {APPLIED}")
    expect(tool.locator("#tried mark")).to_have_text(APPLIED)

    tool.get_by_role("button", name="Continue").click()
    tool.get_by_role("button", name="What the figure shows").click()
    assert_usable(page)
    page.keyboard.type("A track on a hill.")
    tool.get_by_role("button", name="Continue").click()
    expect(tool.get_by_role("img", name="A track on a hill.")).to_be_visible()
    assert_usable(page)
    tool.get_by_role("button", name="Add to course").click()
    expect(page.get_by_role("heading", name="Sled on a hill")).to_be_visible()

    tool = launch(new_page(), site, "Open as a student")
    expect(tool.get_by_role("img", name="A track on a hill.")).to_be_visible()
    tool.get_by_role("textbox", name="Your strategy").fill("I will draw a picture first.")
    tool.get_by_role("button", name="Check my strategy").click()
    expect(tool.locator(".hint")).to_contain_text(NUDGE)


def test_unsaved_changes_outlast_another_page_and_warn_when_offline(page, site):
    add_from_library(page, site, "Ballistic pendulum")
    tool = open_tab(page, site, "Problem")
    expect(tool.locator("#preview img")).to_be_visible()
    ideas = tool.locator(".idea")
    ideas.nth(1).get_by_role("button", name="Remove").click()
    tool.get_by_role("button", name="Undo").click()
    ideas.nth(1).get_by_role("button", name="Move up").click()
    tool.get_by_label("Title").fill("Bullet and block")
    tool.get_by_label("Title").press("Enter")
    tool.get_by_role("link", name="Settings").click()
    expect(tool.get_by_role("heading", name="Settings")).to_be_visible()

    tool = open_tab(page, site, "Problem")
    expect(tool.get_by_text("This has your unsaved changes")).to_be_visible()
    expect(tool.get_by_text("Your changes are kept")).to_be_visible()
    page.route("**/keep/", lambda route: route.abort())
    tool.get_by_label("Title").fill("Bullet in a block")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        tool.get_by_role("link", name="Settings").click()
    assert "not saved" in asked.value.message
    page.unroute("**/keep/")

    tool.get_by_role("button", name="Save", exact=True).click()
    expect(tool.get_by_text("Version 2")).to_be_visible()
    expect(tool.get_by_text("This has your unsaved changes")).to_have_count(0)
    with page.expect_download() as download:
        tool.get_by_role("link", name="Download saved version").click()
    saved = read_problem(download.value.path().read_bytes())
    assert (saved.title, saved.concepts[1].id) == ("Bullet in a block", "energy")

    page.once("dialog", lambda dialog: dialog.accept())
    tool.get_by_label("Load from a file").set_input_files(PROBLEMS / "vertical_loop.yaml")
    expect(tool.get_by_label("Title")).to_have_value(re.compile("loop", re.IGNORECASE))
    page.once("dialog", lambda dialog: dialog.accept())
    tool.get_by_role("button", name="Discard changes").click()
    expect(tool.get_by_label("Title")).to_have_value("Bullet in a block")


def test_a_huge_file_is_refused_with_its_limit(page, site, tmp_path):
    huge = tmp_path / "huge.yaml"
    huge.write_bytes(b"x" * 30_000_000)
    tool = launch(page, site, "Add an activity")
    tool.get_by_label("Upload a problem file").set_input_files(huge)
    expect(tool.get_by_text("at most 10 MB")).to_be_visible()
    tool.get_by_role("link", name="Write a new problem").click()
    expect(tool.locator("#tried")).to_contain_text("Describe a concept first")
    tool.get_by_label("Upload a figure").set_input_files(huge)
    expect(tool.get_by_text("at most 5 MB")).to_be_visible()


def test_correcting_the_key_names_the_student_and_marks_again(page, new_page, site):
    add_from_library(page, site, "Ballistic pendulum")
    student = new_page()
    answer_wrongly(student, site)

    tool = open_tab(page, site, "Problem")
    tool.get_by_role("checkbox", name="Right").first.check()
    tool.get_by_role("button", name="Save", exact=True).click()
    tool.get_by_text("Who they are").click()
    expect(tool.locator(".review")).to_contain_text("Student 1")
    assert_usable(page)
    tool.get_by_role("button", name="Confirm and save").click()
    expect(tool.get_by_text("Version 2")).to_be_visible()
    expect(launch(student, site, "Open as a student").get_by_text("That is right.")).to_be_visible()


def test_settings_that_lower_a_grade_are_confirmed_first(page, new_page, site):
    add_from_library(page, site, "Ballistic pendulum")
    answer_wrongly(new_page(), site)
    tool = open_tab(page, site, "Settings")
    tool.get_by_label("partly for the right answer").check()
    tool.get_by_role("button", name="Save settings").click()
    expect(tool.locator(".review")).to_contain_text("lower 1 student’s grade")
    assert_usable(page)
    tool.get_by_role("button", name="Confirm and save").click()
    expect(tool.locator(".review")).to_have_count(0)
    expect(tool.get_by_label("partly for the right answer")).to_be_checked()


def test_settings_start_in_the_browsers_zone_and_a_new_term_clears_the_dates(page, site):
    add_from_library(page, site, "Ballistic pendulum")
    tool = open_tab(page, site, "Settings")
    expect(tool.get_by_label("Time zone")).to_have_value("Europe/Berlin")
    tool.get_by_label("Closes").press("1")
    tool.get_by_role("button", name="Save settings").click()
    expect(tool.get_by_label("Closes")).to_be_focused()
    tool.get_by_label("Closes").fill("2030-10-27T02:30")
    tool.get_by_role("button", name="Save settings").click()
    expect(tool.get_by_text("The clocks change that night")).to_be_visible()
    assert_usable(page)
    tool.get_by_label("Closes").fill("2030-10-27T12:00")
    tool.get_by_role("button", name="Save settings").click()
    expect(tool.get_by_text("The settings are saved.")).to_be_visible()
    expect(tool.get_by_label("Closes")).to_have_value("2030-10-27T12:00")

    tool.get_by_role("link", name="Start a new term").click()
    expect(tool.get_by_text("This cannot be undone.")).to_be_visible()
    assert_usable(page)
    tool.get_by_role("button", name="Start a new term").click()
    expect(tool.get_by_label("Closes")).to_have_value("")
