"""The whole loop in a running Moodle 4.5. `docs/moodle.md` says how to run it; it leaves a course and two users."""

import os
import re
import secrets
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.lti.test_whole_loop import STRATEGY
from tests.support.site import Site
from tests.support.tls import TlsProxy

MOODLE = os.environ.get("MOODLE_URL", "").rstrip("/")
PASSWORD = f"Aa1-{secrets.token_hex(8)}"
RUN = secrets.token_hex(3)


@pytest.fixture
def tool(tmp_path):
    """`forethought serve` behind HTTPS, on another site than a Moodle at localhost."""
    site = Site(tmp_path, FORETHOUGHT_PRIVATE_HOSTS=urlsplit(MOODLE).netloc)
    with TlsProxy(site.port, ["127.0.0.1"]) as proxy:
        proxy.authority.cert_pem.write_to_path(os.environ["MOODLE_CA_FILE"])
        site.url = site.environment["FORETHOUGHT_URL"] = f"https://127.0.0.1:{proxy.server_port}"
        with site:
            yield site


def visit(page, url):
    """Moodle ignores a click that comes before its scripts are ready."""
    page.goto(url, wait_until="networkidle")
    page.wait_for_function("M.util.pending_js.length === 0")


def sign_in(page, username, password=PASSWORD):
    visit(page, f"{MOODLE}/login/index.php")
    page.fill("#username", username)
    page.fill("#password", password)
    page.click("#loginbtn")
    page.wait_for_url("**/my/**")
    return page


def register(admin, tool):
    invitation = tool.python("from lti.invitations import invite; print(invite('Moodle')[1])")
    visit(admin, f"{MOODLE}/mod/lti/toolconfigure.php")
    admin.fill("#tool-url", invitation)
    admin.click("#tool-create-button")
    admin.frame_locator("#external-registration-container iframe").get_by_role("button", name="Finish").click()
    client_id = tool.python("from lti.models import Registration; print(Registration.objects.get().client_id)")
    card = admin.locator(f".tool-card[data-clientid='{client_id}']")
    type_id = card.get_attribute("data-type-id")
    card.get_by_text("Activate", exact=True).click()
    expect(card.get_by_text("Activate", exact=True)).to_have_count(0)
    card.locator("a.edit").click()
    admin.get_by_label("Tool configuration usage", exact=True).select_option(
        label="Show in activity chooser and as a preconfigured tool"
    )
    admin.click("#id_submitbutton")
    admin.wait_for_url("**/toolconfigure.php*")
    return type_id


def make_course(admin):
    admin.goto(f"{MOODLE}/course/edit.php?category=1")
    admin.fill("#id_fullname", f"Mechanics {RUN}")
    admin.fill("#id_shortname", RUN)
    admin.click("#id_saveanddisplay")
    admin.wait_for_url(re.compile(r"\?id=\d+"))
    course = re.search(r"\?id=(\d+)", admin.url)[1]
    people = ["username,password,firstname,lastname,email,course1,role1"] + [
        f"{role}-{RUN},{PASSWORD},{role},{RUN},{role}-{RUN}@example.invalid,{RUN},{role}"
        for role in ("editingteacher", "student")
    ]
    visit(admin, f"{MOODLE}/admin/tool/uploaduser/index.php")
    admin.click(".fp-btn-choose")
    admin.get_by_text("Upload a file").click()
    upload = {"name": "people.csv", "mimeType": "text/csv", "buffer": "\n".join(people).encode()}
    admin.set_input_files("input[name=repo_upload_file]", upload)
    admin.get_by_role("button", name="Upload this file").click()
    expect(admin.locator(".filepicker-filename")).to_contain_text("people.csv")
    admin.click("#id_submitbutton")
    admin.wait_for_selector("#uupreview")
    admin.click("#id_submitbutton")
    expect(admin.get_by_text("Users created: 2")).to_be_visible()
    return course


def select_content(teacher, course, type_id):
    visit(teacher, f"{MOODLE}/course/modedit.php?add=lti&course={course}&section=0&typeid={type_id}")
    teacher.get_by_role("button", name="Select content").click()
    return teacher.frame_locator("#contentitem-page-iframe")


def pick(teacher, picker):
    picker.get_by_role("link", name="Ballistic pendulum").first.click()
    picker.get_by_role("button", name="Add to course").click()
    expect(teacher.locator("#id_name")).to_have_value(re.compile("pendulum"))


def pick_in_a_new_window(teacher, course, type_id):
    teacher.add_init_script("if (top !== self) Object.defineProperty(document, 'cookie', { value: '' })")
    with teacher.context.expect_page() as opened:
        select_content(teacher, course, type_id).get_by_role("button", name="Open in a new window").press("Enter")
    pick(teacher, opened.value)


def add_activity(teacher, course, type_id):
    pick(teacher, select_content(teacher, course, type_id))
    # Another maximum than the tool's, so that Moodle has to scale the score and the result.
    teacher.get_by_role("button", name="Expand all").click()
    teacher.fill("#id_grade_modgrade_point", "30")
    teacher.click("#id_submitbutton")
    teacher.wait_for_url("**/mod/lti/view.php*")
    return teacher.url


def work(student, activity):
    student.goto(activity)
    page = student.frame_locator("#contentframe")
    page.get_by_role("textbox", name="Your strategy").fill(STRATEGY)
    page.get_by_role("button", name="Check my strategy").click()
    page.get_by_role("radio").first.check()
    page.get_by_role("button", name="Submit my answer").click()
    page.get_by_role("button", name="Confirm my answer").click()
    expect(page.get_by_text("You have earned 10 of 10 points.")).to_be_visible()


def settled_status(tool, action="pass"):
    """The delivery's status once it is no longer pending, after an action on its `row`."""
    return tool.python(f"""
import time
from lti import grades
from lti.models import GradeDelivery
row = GradeDelivery.objects.get()
earn = lambda score: grades.record(row.link, row.member, score, row.maximum, row.earned_at)
{action}
for _ in range(120):
    row.refresh_from_db()
    if row.status != "pending":
        break
    time.sleep(0.5)
print(row.status, row.reason)
""")


def grade_shown(student, course):
    student.goto(f"{MOODLE}/grade/report/user/index.php?id={course}")
    return student.locator("tr", has_text="pendulum").locator("td.column-grade").inner_text().strip()


def override(teacher, course, points):
    visit(teacher, f"{MOODLE}/grade/report/grader/index.php?id={course}")
    teacher.get_by_label("Edit mode").click()
    teacher.locator("input[name^='grade[']").first.fill(points)
    with teacher.expect_navigation():
        teacher.click("#gradersubmit")


def test_register_deep_link_launch_and_grade(tool, new_page):
    admin = sign_in(new_page(), os.environ.get("MOODLE_ADMIN", "admin"), os.environ["MOODLE_PASSWORD"])
    type_id, course = register(admin, tool), make_course(admin)
    teacher = sign_in(new_page(), f"editingteacher-{RUN}")
    activity = add_activity(teacher, course, type_id)
    student = sign_in(new_page(), f"student-{RUN}")
    work(student, activity)
    assert (settled_status(tool), grade_shown(student, course)) == ("sent", "30.00")
    assert (settled_status(tool, "earn(5)"), grade_shown(student, course)) == ("sent", "15.00")

    override(teacher, course, "21")
    assert (settled_status(tool, "earn(9)"), grade_shown(student, course)) == ("held teachers_grade", "21.00")
    assert (settled_status(tool, "grades.resend_all(GradeDelivery.objects.all())"), grade_shown(student, course)) == (
        "held overridden",
        "21.00",
    )

    teacher.goto(activity)
    expect(teacher.frame_locator("#contentframe").locator("#progress")).to_contain_text("1 of 1")
    assert tool.python("from lti import models, roster; print(roster.sync(models.Course.objects.get()))") == "True"

    pick_in_a_new_window(teacher, course, type_id)
