"""An instructor's whole job in Chromium, on PostgreSQL and Redis with real workers."""

import re
from itertools import product

from playwright.sync_api import expect

from scoring.tables import csv_lines, read_table
from tests.feedback.authoring.test_in_browser import assert_usable, launch

# Model-written sentences. Each strategy has one from each list.
OPENINGS = [
    "I start with a sketch.",
    "First I list what is given.",
    "The hill is icy.",
    "I read it twice.",
    "Here goes.",
]
APPLIED = [
    "Its potential energy at the top becomes kinetic energy at the bottom.",
    "What it loses in height it gains as motion, so mgh equals half m v squared.",
    "The work that gravity does over the drop is the kinetic energy at the foot.",
]
MISSING = ["I use energy conservation.", "I look up a formula for the speed.", "The speed is distance over time."]
ENDINGS = [f"Then I {step}." for step in ("solve it", "put in numbers", "check the units", "round", "write it down")]
THIS_YEAR = [" ".join(parts) for parts in product(OPENINGS[:3], APPLIED + MISSING, ENDINGS)]
LAST_YEAR = [" ".join(parts) for parts in product(OPENINGS, APPLIED + MISSING, ENDINGS, ["Done.", "That is all."])]
WRITE = f"""
from feedback.models import Activity, Draft
from feedback.student.replying import score_draft
from tests.feedback.factories import make_member, store_draft

activity = Activity.objects.get()
for text in {THIS_YEAR}:
    draft = store_draft(activity, make_member(activity.course), text)
    Draft.objects.filter(pk=draft.pk).update(status="pending")
    score_draft(draft.pk)
"""
# Presses some keys, and then "?" as the fastest typist could: in the very turn that shows the next answer.
KEYS_AND_THEN_CANNOT_TELL = """(_, keys) => new Promise((done) => {
  const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const now = performance.now();
  performance.now = () => now;
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    press("?");
    delete performance.now;
    done(document.querySelector("input:checked")?.value);
  });
  watcher.observe(document.getElementById("turn").parentElement, { childList: true });
  keys.forEach(press);
})"""


def applies(text):
    return any(sentence in text for sentence in APPLIED)


def write_and_link(page, site):
    tool = launch(page, site, "Add an activity")
    tool.get_by_role("link", name="Write a new problem").click()
    expect(tool.get_by_label("Statement")).to_be_visible()
    tool.get_by_label("Title").fill("Sled on a hill")
    tool.get_by_label("Statement").fill("A sled slides down an icy hill of height $h$. How fast is it at the bottom?")
    tool.get_by_label("Name", exact=True).fill("Energy")
    tool.get_by_label("What must a strategy say?").fill("Relates the height to the speed by energy.")
    tool.get_by_role("button", name="Continue").click()
    tool.get_by_role("button", name="Add to course").click()
    expect(page.get_by_role("heading", name="Sled on a hill")).to_be_visible()


def label_by_keyboard(page, tool, done):
    expect(tool.locator("#sampled")).to_contain_text(f"{done} of 30")
    expect(tool.locator("#strategy")).to_be_focused()
    page.keyboard.press("2" if applies(tool.locator("#words").inner_text()) else "n")
    page.keyboard.press("Enter")


def test_write_link_import_label_see_the_figures_change_and_export(browser_page, site, tmp_path):
    page, errors = browser_page, []
    page.on("pageerror", lambda error: errors.append(error))
    write_and_link(page, site)
    site.python(WRITE)
    tool = launch(page, site, "Open as the instructor")

    def go(*names):
        for name in names:
            tool.get_by_role("link", name=name, exact=True).click()

    expect(tool.locator("#first-and-latest")).to_contain_text("unchecked")

    go("Import and export")
    (path := tmp_path / "last year.csv").write_bytes(b"x" * 40_000_000)
    tool.get_by_label("CSV or XLSX file").set_input_files(path)
    expect(tool.locator("#preview")).to_contain_text("larger than 30 MB")
    with page.expect_file_chooser() as choosing:
        tool.get_by_label("CSV or XLSX file").click()
    table = [["Response", "Energy"], *([text, int(applies(text))] for text in LAST_YEAR[:60])]
    path.write_text("".join(csv_lines([*table, *([text] for text in LAST_YEAR[60:])])))
    choosing.value.set_files(path)
    tool.get_by_label("The student’s strategy").select_option(label="1: Response")
    expect(tool.locator("#preview")).to_contain_text("300 new answers")
    assert_usable(page)
    tool.get_by_role("button", name="Import", exact=True).click()
    expect(tool.get_by_text("New answers: 300. New labels: 60.")).to_be_visible()
    assert_usable(page)

    go("Teach the detector", "How well it does")
    card = tool.locator("#card-energy")
    expect(card).to_contain_text("60 labels in all")
    expect(card).to_contain_text("Unchecked")

    go("Label answers")
    expect(tool.locator("#strategy")).to_be_focused()
    assert_usable(page)
    label_by_keyboard(page, tool, 0)
    expect(tool.locator("#sampled")).to_contain_text("1 of 30")
    expect(tool.locator("#strategy")).to_be_focused()
    assert tool.locator("#strategy").evaluate(KEYS_AND_THEN_CANNOT_TELL, ["u"]) == "unsure"
    tool.locator("#strategy").focus()
    # A run of keys that began before its answer had arrived is dropped whole, until a pause.
    assert tool.locator("#strategy").evaluate(KEYS_AND_THEN_CANNOT_TELL, ["Enter", "y"]) is None
    page.wait_for_timeout(700)
    page.keyboard.press("u")
    for done in range(30):
        label_by_keyboard(page, tool, done)

    go("See how well the detector does")
    expect(card).to_contain_text("of 30 random answers")
    expect(card).to_contain_text("Reliable")
    assert_usable(page)

    go("Class")
    shares = tool.locator("#first-and-latest")
    expect(shares).not_to_contain_text("unchecked")
    low, high = map(int, re.search(r"(\d+)% to (\d+)%", shares.inner_text()).groups())
    assert low <= 50 <= high

    go("Import and export")
    with page.expect_download() as download:
        tool.get_by_role("link", name="CSV with pseudonyms").click()
    rows = list(read_table(download.value.path(), ["energy"]))
    labelled = [row for row in rows if row.labels["energy"] is not None]
    assert (len(rows), len(labelled)) == (len(THIS_YEAR) + 300, 90)
    assert all(row.labels["energy"] == applies(row.text) for row in labelled)
    assert {row.text[slice(*span)] for row in rows for span in row.spans.get("energy", [])} <= set(APPLIED)
    assert any(row.spans for row in rows)
    assert not errors
