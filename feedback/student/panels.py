"""The parts of the student's page that change. Only what is earned is put in, so only that leaves the server."""

from typing import Any

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from feedback import grading
from feedback.evidence import Note, passages
from feedback.models import Activity, Answer, Dispute, Draft, Work
from feedback.models.activities import problem_of
from feedback.rush import is_rush
from feedback.student.rules import wording_of
from lti.grades.ledger import deliveries_for
from lti.hot_queries import HotQuery
from lti.models import GradeDelivery
from scoring.assessment import FOUND
from scoring.hints import all_found


def state_of(work: Work, proposed: Answer | None = None, **asking: bool) -> dict[str, Any]:
    """The API's reply to nearly everything. `proposed` and `asking` are for an answer that awaits confirmation."""
    drafts = _drafts_of(work.pk) if work.draft_count else []
    latest = drafts[0] if drafts else None
    delivery = _delivery(work)
    contexts = {
        "actions": {},
        "reply": _reply(latest) if latest else {},
        "answer": _answer(work, proposed) | asking,
        "credit": _credit(work, latest) | {"delivery": delivery},
        "history": {"drafts": drafts[1:], "disputes": _disputes(work, drafts)},
    }
    return {
        "text": work.text,
        "revision": work.revision,
        "wording": wording_of(work.activity.version_id),
        "draft": latest
        and {"number": latest.number, "status": latest.status, "hint": latest.hint and latest.hint.text},
        "grade_pending": delivery is not None and delivery.status == GradeDelivery.Status.PENDING,
        "busy": is_rush(),
        "panels": {
            name: render_to_string(f"feedback/student/{name}.html", {"work": work, **context}).strip()
            for name, context in contexts.items()
        },
    }


def _reply(draft: Draft) -> dict[str, Any]:
    if not draft.shown:
        return {"draft": draft}
    problem, assessment, hint = draft.problem, draft.shown_assessment, draft.hint
    found = [concept for concept in problem.concepts if assessment.verdicts[concept.id].probability >= FOUND]
    evidence = [(assessment.verdicts[concept.id], Note(concept.label, "good")) for concept in found]
    if hint and hint.kind != "missing":
        note = _("Look at this again") if hint.kind == "misconception" else _("Say more here")
        evidence.append((assessment.verdicts[hint.concept], Note(note, "warn")))
    return {
        "draft": draft,
        "hint": hint,
        "passages": passages(draft.text, evidence),
        "sentences": [draft.text[start:end] for start, end in draft.shown["sentences"]],
        "found": sum(not concept.optional for concept in found),
        "needed": sum(not concept.optional for concept in problem.concepts),
        "all_found": all_found(problem, assessment),
        "language": problem.language,
    }


def _answer(work: Work, proposed: Answer | None) -> dict[str, Any]:
    problem, given = work.activity.problem, work.answer or proposed
    context: dict[str, Any] = {"problem": problem, "key": problem.answer, "given": given}
    if given and (asked := problem_of(given.version_id).answer):
        choice = asked.choices[given.choice].text if given.choice is not None else ""
        context |= {"given_choice": choice, "given_unit": asked.unit}
    return context


def _credit(work: Work, latest: Draft | None) -> dict[str, Any]:
    return {
        "is_graded": work.activity.grading != Activity.Grading.NONE,
        "points": grading.points_earned(work),
        "awaits_closing": grading.awaits_closing(work),
        "own_words": grading.own_words(latest) if latest and not work.qualified_at else None,
    }


def _delivery(work: Work) -> GradeDelivery | None:
    if grading.points_earned(work) is None:
        return None
    return deliveries_for.first(work.activity.link_id or 0, work.member_id)


@HotQuery
def _drafts_of(work_id: int) -> QuerySet[Draft]:
    return Draft.objects.filter(work_id=work_id).defer("verdicts").order_by("-number")


def _disputes(work: Work, drafts: list[Draft]) -> list[Dispute]:
    if all(len(draft.hints) <= 1 for draft in drafts):
        return []
    return list(Dispute.objects.filter(draft__work=work).select_related("draft").order_by("-pk"))
