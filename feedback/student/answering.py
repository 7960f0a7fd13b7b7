"""The answer that follows the strategy. The first one is confirmed, and then final."""

from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from feedback import grading
from feedback.learning.schedule import train_after_answer
from feedback.models import Answer, Work
from feedback.models.work import unpack
from feedback.student.rules import Refused
from scoring.answers import UnclearAnswer, is_correct, read_number

UNCLEAR = {
    "empty": gettext_lazy("Type your answer first."),
    "not_a_number": gettext_lazy("That could not be read as a number. Write it like 2.4 or 2.4e3."),
    "ambiguous_separator": gettext_lazy(
        "That could be read in two ways. Write thousands with no separator (1234), or a decimal with one more digit "
        "(1.2340)."
    ),
    "several_numbers": gettext_lazy("Give one number only, with any arithmetic worked out."),
    "other_unit": gettext_lazy("Give only the number, in the unit that is shown beside the box if there is one."),
}


def read_answer(work: Work, choice: int | None, number: str) -> Answer | None:
    """What the student gave, not yet stored. None where the problem has no question."""
    key = work.activity.problem.answer
    if key is None:
        return None
    answer = Answer(work=work, version_id=work.activity.version_id, draft_id=work.latest_draft_id)
    if key.choices:
        if choice is None or choice >= len(key.choices):
            raise Refused("no_choice", _("Choose an answer first."))
        answer.choice, answer.correct = choice, is_correct(key, choice)
        return answer
    # A German page or a German problem may each lead the student to write 1.234 for a thousand and more.
    language = "de" if translation.get_language() == "de" else work.activity.problem.language
    try:
        answer.number = read_number(number, key.unit, language)
    except UnclearAnswer as unclear:
        raise Refused("unclear_answer", str(UNCLEAR[unclear.reason])) from None
    answer.correct = is_correct(key, answer.number)
    return answer


def ask_to_reread(work: Work) -> bool:
    """True at most once, and only for a student whose latest plan is expected to fail."""
    if not work.activity.asks_to_reread or work.asked_to_reread or not work.gets_hints or work.latest_draft is None:
        return False
    expected = unpack(work.latest_draft.verdicts).correct
    if expected is None or expected.present:
        return False
    work.asked_to_reread = True
    work.save(update_fields=["asked_to_reread"])
    return True


def confirm(work: Work, answer: Answer | None) -> None:
    if answer is None:
        work.finished_at = timezone.now()
        work.save(update_fields=["finished_at"])
        return
    answer.save()
    work.answer = answer
    work.save(update_fields=["answer"])
    grading.grade(work)
    train_after_answer(work.term.activity_id)
