"""The main job, end to end in Chromium: deep link, strategy, hint, revision, answer, grade, and the class."""

import re

import pytest
from playwright.sync_api import expect

from scoring import library
from tests.feedback.student.strategies import LONG, NAMED
from tests.support.browser import assert_accessible
from tests.support.site import FORETHOUGHT, PracticeSite, Site

ENERGY = library.get("ballistic_pendulum").concepts[0]


@pytest.fixture
def lms_across_sites(tmp_path, postgres_url, redis_url):
    with PracticeSite(tmp_path, postgres_url, redis_url) as site:
        yield site.lms_url
        assert "Traceback" not in site.logs


@pytest.fixture
def demo(tmp_path):
    site = Site(tmp_path)
    site.web.command = [*FORETHOUGHT, "demo"]
    with site:
        yield site.url
        assert "Traceback" not in site.logs


def open_activity(page, lms, link, number=-1):
    page.goto(lms)
    page.get_by_role("link", name=link).nth(number).click()
    return page.frame_locator("iframe")


def run_the_loop(new_page, lms):
    instructor, student = new_page(), new_page()

    tool = open_activity(instructor, lms, "Add an activity")
    tool.get_by_role("link", name="Ballistic pendulum").first.click()
    tool.get_by_role("button", name="Add to course").click()
    expect(instructor.get_by_role("heading", name="Ballistic pendulum", exact=True)).to_be_visible()

    tool = open_activity(student, lms, "Open as a student")
    box, check = tool.get_by_role("textbox", name="Your strategy"), tool.get_by_role("button", name="Check my strategy")
    box.fill(NAMED)
    check.click()
    expect(tool.locator(".hint")).to_contain_text(ENERGY.hints[0][:30])
    expect(tool.locator("mark.good")).to_have_count(0)
    box.fill(LONG)
    check.click()
    expect(tool.locator("mark.good").first).to_contain_text("becomes potential energy")
    expect(tool.locator("#reply")).to_contain_text(ENERGY.label)
    tool.get_by_role("radio").nth(2).check()
    tool.get_by_role("button", name="Submit my answer").click()
    tool.get_by_role("button", name="Confirm my answer").click()
    expect(tool.get_by_text("That is right.")).to_be_visible()
    expect(tool.get_by_role("heading", name="model strategy")).to_be_visible()
    expect(tool.get_by_text("They are in the gradebook.")).to_be_visible()
    assert_accessible(student.frame("tool"))

    tool = open_activity(instructor, lms, "Open as the instructor")
    expect(tool.locator("#progress")).to_contain_text(re.compile(r"\b1\s+of\s+\d+\s+students"))
    tool.get_by_role("link", name="Students", exact=True).click()
    tool.get_by_role("searchbox").fill("Student 1")
    tool.get_by_role("link", name="Student 1").click()
    expect(tool.get_by_role("article", name="Draft 1")).to_contain_text(NAMED)
    expect(tool.get_by_role("article", name="Draft 2").locator("mark")).to_contain_text(["becomes potential energy"])

    instructor.get_by_role("link", name="Gradebook").click()
    expect(instructor.get_by_role("row", name="Student 1").get_by_role("cell").last).to_have_text("10")


def test_across_sites_on_postgresql_redis_and_a_worker(new_page, lms_across_sites):
    run_the_loop(new_page, lms_across_sites)


def test_in_the_demo(new_page, demo):
    page = new_page()
    tool = open_activity(page, demo, "Open as the instructor")
    expect(page.get_by_role("heading", name="model-written")).to_be_visible()
    expect(tool.locator("#progress")).to_contain_text(str(len(library.sample_class())))
    run_the_loop(new_page, demo)
