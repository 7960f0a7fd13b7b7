"""Chromium as a careful student has it set up: third-party cookies are blocked."""

from axe_playwright_python.sync_playwright import Axe

from tests.support.programs import find_program

ARGUMENTS = [
    # Names ending in .test are this machine, and nothing else can be reached.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--test-third-party-cookie-phaseout",
    # Replaces Playwright's list, which turns off partitioned storage and so leaves a framed page with no storage.
    "--disable-features=HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints",
]
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def launch_chromium(playwright):
    path = find_program("chromium", "chromium-browser", "google-chrome")
    return playwright.chromium.launch(executable_path=path, args=ARGUMENTS)


def assert_accessible(page_or_frame):
    """axe-core finds nothing. For a page in a frame, pass the `Frame`."""
    results = Axe().run(page_or_frame, options={"runOnly": WCAG_AA, "resultTypes": ["violations"], "iframes": False})
    assert not results.violations_count, results.generate_report()
