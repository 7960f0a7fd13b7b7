"""Fixtures for real servers and a real browser. Where a program is absent its tests skip, unless CI is set."""

import os
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch_chromium
from tests.support.programs import MissingProgram
from tests.support.services import PostgreSQL, Redis
from tests.support.site import PracticeSite

MARKS = {
    "database": {"db", "transactional_db", "_django_db_helper", "django_db_setup"},
    "services": {"postgresql", "redis_server"},
    "browser": {"browser"},
}
# Generous, because only a failing test waits this long.
BROWSER_MILLISECONDS = 60_000


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        used = {*item.fixturenames, *["db" for _ in item.iter_markers("django_db")]}
        for mark, fixtures in MARKS.items():
            if used & fixtures:
                item.add_marker(mark)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("opt_in"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report


@contextmanager
def skipping_if_missing():
    try:
        yield
    except MissingProgram as missing:
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def postgresql():
    with skipping_if_missing(), PostgreSQL() as server:
        yield server


@pytest.fixture
def postgres_url(postgresql):
    """An empty database."""
    return postgresql.new_database()


@pytest.fixture
def redis_server():
    with skipping_if_missing(), Redis() as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    return redis_server.url


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgresql):
    """The practice LMS and the tool, on PostgreSQL and Redis with real workers. A module's tests share it."""
    with (
        skipping_if_missing(),
        Redis() as redis,
        PracticeSite(tmp_path_factory.mktemp("site"), postgresql.new_database(), redis.url) as running,
    ):
        yield running


@pytest.fixture(scope="module")
def light_site(tmp_path_factory):
    """The same in one process, on SQLite."""
    with PracticeSite(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=BROWSER_MILLISECONDS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright, skipping_if_missing():
        # Playwright keeps an event loop in this thread, and Django would refuse to run queries beside it.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield launch_chromium(playwright)


@pytest.fixture
def new_page(browser):
    """Opens a page for another person, with cookies and storage of their own. Takes `new_context`'s options."""

    def open_page(**options):
        context = browser.new_context(ignore_https_errors=True, **options)
        context.set_default_timeout(BROWSER_MILLISECONDS)
        return context.new_page()

    yield open_page
    for context in browser.contexts:
        context.close()


@pytest.fixture
def browser_page(new_page):
    return new_page()
