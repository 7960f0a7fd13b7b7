from datetime import timedelta

import pytest
from django.utils import timezone

from forethought.running.logs import DiscreetFormatter
from lti import grades
from lti.grades import dispatch, gradebook
from lti.models import GradeDelivery, Registration, Role
from tests.lti.factories import make_course, make_link, make_member
from tests.lti.launching import launch
from tests.lti.platforms.canvas import AGS, LEARNER, RESULTS, SCORE, Result
from tests.lti.platforms.server import Reply

EARNED = timezone.now() - timedelta(hours=1)


class Student:
    def __init__(self, lms, lms_id="student", link=None):
        self.lms = lms
        self.link = link or make_link(make_course(lms.registration), lineitem_url=lms.lineitem())
        self.member = make_member(self.link.course, lms_id=lms_id)
        lms.people[lms_id] = [LEARNER]

    def earn(self, score, deliver=True):
        queued = grades.record(self.link, self.member, score, 10, EARNED)
        if deliver:
            grades.deliver_due()
        return queued

    def teacher_sets(self, fraction):
        self.lms.gradebook["1", self.member.lms_id] = Result(fraction, timezone.now() - timedelta(minutes=1))

    def resend(self):
        grades.resend_all(GradeDelivery.objects.filter(pk=self.delivery.pk))
        grades.deliver_due()

    @property
    def delivery(self):
        return self.member.deliveries.get()

    @property
    def result(self):
        return self.lms.gradebook["1", self.member.lms_id]

    @property
    def outcome(self):
        return self.result.fraction, self.delivery.status, self.delivery.reason


@pytest.fixture(autouse=True)
def long_turns(monkeypatch):
    """On a busy machine a real turn could end in the middle of a test."""
    monkeypatch.setattr(dispatch, "TURN", timedelta(seconds=30))


@pytest.fixture
def student(lms):
    return Student(lms)


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on, and lets the sweeper run. Otherwise it stands still, so no pause runs out by itself."""
    # Ahead of the real clock, which still dates new rows.
    now = timezone.now() + timedelta(minutes=10)
    monkeypatch.setattr(timezone, "now", lambda: now)

    def move(**length):
        nonlocal now
        now += timedelta(**length)
        return grades.deliver_due()

    return move


@pytest.mark.parametrize("score", [0, 10 / 3, 10])
def test_a_grade_arrives_with_the_students_own_time(student, score):
    assert student.earn(score)
    assert student.outcome == (score / 10, "sent", "")
    assert student.result.updated_at == EARNED
    assert student.result.submitted_at == EARNED.isoformat()


def test_a_better_grade_within_the_same_second_replaces_ours(student):
    student.earn(10 / 3)
    student.earn(10)
    assert student.outcome == (1, "sent", "")
    assert len(student.lms.calls_to("scores")) == len(student.lms.calls_to("token")) == 2


def test_a_change_uses_none_of_canvass_attempts(canvas):
    student = Student(canvas)
    student.earn(5)
    student.earn(10)
    assert student.result.attempts == 1


def test_only_the_newest_grade_is_sent_and_only_once(student):
    student.earn(5, deliver=False)
    student.earn(10)
    assert not student.earn(10)
    assert [call.json["scoreGiven"] for call in student.lms.calls_to("scores")] == [10]


def test_nothing_is_recorded_for_staff_the_test_student_or_a_link_with_no_column(db):
    course = make_course()
    link = make_link(course)
    assert not grades.record(link, make_member(course, Role.INSTRUCTOR), 1, 1, EARNED)
    assert not grades.record(link, make_member(course, is_test_student=True), 1, 1, EARNED)
    assert not grades.record(make_link(course, lineitem_url=""), make_member(course), 1, 1, EARNED)
    assert not GradeDelivery.objects.exists()


@pytest.mark.parametrize("score", [float("nan"), -1, 11])
def test_an_impossible_score_is_an_error(canvas, score):
    with pytest.raises(ValueError, match="not a grade"):
        Student(canvas).earn(score)


@pytest.mark.parametrize("teachers", [0.7, 0, None])
def test_a_grade_that_the_teacher_changed_or_cleared_is_left_alone_until_a_resend(student, teachers):
    student.earn(5)
    student.teacher_sets(teachers)
    student.earn(8)
    assert student.outcome == (teachers, "held", "teachers_grade")
    student.resend()
    assert student.outcome == (0.8, "sent", "")
    student.teacher_sets(0.1)
    student.earn(10)
    assert student.outcome == (0.1, "held", "teachers_grade")


def test_a_resend_that_moodle_accepts_and_ignores_is_not_called_sent(moodle):
    student = Student(moodle)
    student.teacher_sets(0.7)
    student.earn(10)
    moodle.interrupt("scores", Reply())
    student.resend()
    assert student.outcome == (0.7, "held", "overridden")


def test_a_grade_that_the_teacher_entered_first_is_left_alone(student):
    student.teacher_sets(0.7)
    student.earn(10)
    assert student.outcome == (0.7, "held", "teachers_grade")


def test_an_empty_entry_dated_after_the_work_does_not_block_the_grade(student):
    student.teacher_sets(None)
    student.earn(10)
    assert student.outcome == (1, "sent", "")


def test_without_the_results_scope_the_first_grade_is_sent_and_changes_wait(student):
    student.lms.scopes.remove(RESULTS)
    student.earn(5)
    student.earn(10)
    assert student.outcome == (0.5, "held", "unreadable")
    student.resend()
    assert student.outcome == (1, "sent", "")


def test_without_the_results_scope_a_newer_entry_is_left_alone(student):
    student.lms.scopes.remove(RESULTS)
    student.teacher_sets(0.7)
    student.earn(10)
    assert student.outcome == (0.7, "held", "newer_in_lms")


@pytest.mark.parametrize("path", ["token", "results", "scores"])
@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply(status=429), "busy"),
        (Reply("403 Forbidden (Rate Limit Exceeded)", 403), "busy"),
        (Reply(status=500), "lms_error"),
        (Reply("<p>Down for maintenance"), "lms_error"),
        (Reply(status=302, headers={"Location": "/login"}), "lms_error"),
        (Reply(status=None), "unreachable"),
    ],
)
def test_a_passing_failure_is_tried_again_after_a_pause(canvas, wait, path, reply, reason):
    student = Student(canvas)
    canvas.interrupt(path, reply)
    student.earn(10)
    assert student.outcome == (None, "pending", reason)
    assert grades.deliver_due() == 0
    wait(seconds=5)
    assert student.outcome == (1, "sent", "")
    assert student.result.attempts == 1


def test_the_pause_that_the_lms_asks_for_is_kept_for_every_grade(student, wait):
    student.lms.interrupt("scores", Reply(status=429, headers={"Retry-After": "120"}))
    student.earn(10)
    Student(student.lms, "second", student.link).earn(10)
    assert (wait(seconds=100), wait(seconds=30)) == (0, 2)


def test_an_lms_that_is_down_for_a_day_is_not_hammered_and_loses_no_grade(canvas, wait):
    student = Student(canvas)
    students = [student, *(Student(canvas, f"other-{number}", student.link) for number in range(5))]
    canvas.interrupt("token", Reply(status=503), times=24)
    for each in students:
        each.earn(10, deliver=False)
    assert {wait(hours=1) for _ in range(24)} == {1}
    wait(minutes=15)
    assert {each.outcome for each in students} == {(1, "sent", "")}


def test_after_a_week_the_grade_waits_for_a_resend(student, wait):
    student.lms.interrupt("token", Reply({"error": "invalid_client"}, 400), times=2)
    student.earn(10)
    assert student.outcome == (None, "pending", "no_token")
    wait(days=8)
    assert student.outcome == (None, "failed", "gave_up")


def test_a_grade_that_breaks_the_lms_does_not_block_the_others(student, wait):
    other = Student(student.lms, "other", student.link)
    student.lms.interrupt("scores", Reply(status=500))
    student.earn(10, deliver=False)
    other.earn(10)
    wait(seconds=3)
    assert [call.json["userId"] for call in student.lms.calls_to("scores")] == ["student", "other", "student"]


def test_one_lms_being_down_holds_up_no_other_and_tokens_are_not_shared(canvas, other_school):
    first, second = Student(canvas), Student(other_school)
    first.earn(5)
    canvas.interrupt("results", Reply(status=503))
    first.earn(10, deliver=False)
    second.earn(10)
    assert (first.outcome, second.outcome) == ((0.5, "pending", "lms_error"), (1, "sent", ""))
    assert not {call.bearer for call in other_school.calls} & canvas.tokens.keys()


@pytest.mark.parametrize("then", [5, 10])
@pytest.mark.parametrize("readable", [True, False])
def test_a_score_whose_reply_was_lost_is_not_taken_for_the_teachers(canvas, wait, then, readable):
    student = Student(canvas)
    if not readable:
        canvas.scopes.remove(RESULTS)
    canvas.interrupt("scores", Reply(status=None), after=True)
    student.earn(5)
    student.earn(then)
    wait(seconds=5)
    assert student.outcome == (then / 10, "sent", "")
    assert student.result.attempts == 1


def test_a_revoked_token_is_replaced(student):
    student.earn(5)
    student.lms.tokens.clear()
    student.earn(10)
    assert student.outcome == (1, "sent", "")


@pytest.mark.parametrize(
    ("cause", "reason"),
    [
        (lambda lms, settings: lms.people.clear(), "not_gradable"),
        (lambda lms, settings: lms.interrupt("scores", Reply(status=404)), "no_column"),
        (lambda lms, settings: lms.scopes.remove(SCORE), "not_allowed"),
        (lambda lms, settings: settings.LTI_PRIVATE_HOSTS.clear(), "bad_address"),
    ],
)
def test_a_refusal_is_explained_and_waits_for_a_resend(student, settings, wait, caplog, cause, reason):
    caplog.set_level("INFO")
    cause(student.lms, settings)
    student.earn(10)
    assert student.outcome == (None, "failed", reason)
    assert DiscreetFormatter().format(caplog.records[-1]).endswith(f"failed: {reason}")
    assert student.delivery.explanation
    assert wait(days=1) == 0
    student.lms.people["student"] = [LEARNER]
    student.lms.scopes.add(SCORE)
    settings.LTI_PRIVATE_HOSTS = ["127.0.0.1"]
    student.resend()
    assert student.outcome == (1, "sent", "")


def test_resending_a_failed_grade_does_not_overwrite_what_the_teacher_entered_meanwhile(student):
    student.lms.interrupt("scores", Reply(status=422))
    student.earn(10)
    student.teacher_sets(0.7)
    student.resend()
    assert student.outcome == (0.7, "held", "teachers_grade")


def test_resending_many_overwrites_only_those_that_were_held_even_after_a_double_click(canvas):
    held = Student(canvas)
    failed = Student(canvas, "failed", held.link)
    held.teacher_sets(0.7)
    held.earn(10)
    canvas.interrupt("scores", Reply(status=422))
    failed.earn(10)
    failed.teacher_sets(0.7)
    assert [grades.resend_all(held.link.deliveries.all()) for _ in range(2)] == [2, 2]
    grades.deliver_due()
    assert (held.result.fraction, failed.result.fraction) == (1, 0.7)


@pytest.fixture
def while_sending(monkeypatch):
    """Runs a function once, just after the LMS has taken a score."""
    put_grade = gradebook.AssignmentsGradesService.put_grade
    waiting = []

    def put_then_run(*arguments):
        put_grade(*arguments)
        if waiting:
            waiting.pop()()

    monkeypatch.setattr(gradebook.AssignmentsGradesService, "put_grade", put_then_run)
    return waiting.append


def test_a_grade_earned_while_the_last_is_on_its_way_is_sent_too(student, while_sending):
    while_sending(lambda: student.earn(10, deliver=False))
    student.earn(5)
    assert student.outcome == (1, "sent", "")


def test_a_slow_lms_gives_the_next_its_turn(canvas, other_school, while_sending, monkeypatch):
    first = Student(canvas)
    students = [first, Student(canvas, "second", first.link), Student(other_school)]
    for each in students:
        each.earn(10, deliver=False)
    later = timezone.now() + dispatch.TURN * 1.4
    while_sending(lambda: monkeypatch.setattr(timezone, "now", lambda: later))
    grades.deliver_due()
    assert [each.delivery.status for each in students] == ["sent", "pending", "sent"]


def test_a_second_sender_leaves_the_lms_to_the_first(student, while_sending):
    tried = []
    while_sending(lambda: tried.append(grades.deliver_due()))
    student.earn(5)
    assert tried == [0]


def test_a_killed_sender_is_replaced_and_the_grade_is_entered_once(student, while_sending, wait):
    leases = []

    def die():
        leases.append(Registration.objects.get().grades_held_until)
        raise KeyboardInterrupt

    while_sending(die)
    with pytest.raises(KeyboardInterrupt):
        student.earn(5)
    # A real kill would not have released the lease.
    Registration.objects.update(grades_held_until=leases[0])
    assert (wait(seconds=10), wait(seconds=40)) == (0, 1)
    assert student.outcome == (0.5, "sent", "")
    assert len(student.lms.calls_to("scores")) == 1


def test_a_new_term_drops_pending_grades_and_sends_the_same_score_again(student):
    student.earn(10)
    Student(student.lms, "pending", student.link).earn(10, deliver=False)
    grades.cancel(student.link)
    student.lms.gradebook.clear()
    student.earn(10)
    assert student.outcome == (1, "sent", "")
    assert len(student.lms.calls_to("scores")) == 2


def test_a_new_column_gets_the_grades_of_the_old_one(client, canvas):
    opened = launch(client, canvas).launch
    grades.record(opened.link, opened.member, 1, 1, EARNED)
    grades.deliver_due()
    claims = canvas.claims("teacher")
    claims[AGS + "claim/endpoint"]["lineitem"] = canvas.lineitem("2")
    launch(client, canvas, claims)
    grades.deliver_due()
    assert canvas.gradebook["2", "student"].fraction == 1
