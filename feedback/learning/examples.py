"""What is known of each strategy once all its labels are put together, and which strategies a scorer learns from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from django.db.models import Min, QuerySet

from feedback.models import Answer, Draft, ImportedAnswer, Label, ScorerVersion, Work
from feedback.models.activities import problem_of
from feedback.models.labels import RANDOM, Origin
from scoring import Problem

MOST_LABELLED = 1000
MOST_ANSWERED = 500
MOST_UNLABELLED = 200
"""These three bound the time that training takes, which reads each text once for every fold."""

Ref = str
"""Names a strategy: `d12` is a draft, and `i5` an imported answer."""
Values = dict[str, int | None]


def ref_of(draft_id: int | None, imported_id: int | None = None) -> Ref:
    return f"i{imported_id}" if draft_id is None else f"d{draft_id}"


def keys_of(problem: Problem) -> list[str]:
    return [*(idea.id for idea in problem.ideas), "correct"]


def ids_of(refs: Iterable[Ref], kind: str) -> list[int]:
    return [int(ref[1:]) for ref in refs if ref[0] == kind]


@dataclass
class Example:
    draft_id: int | None
    imported_id: int | None = None
    labels: Values = field(default_factory=dict)
    """For each key, the latest word on it."""
    spans: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    blind: Values = field(default_factory=dict)
    """What was said when it was drawn at random."""
    second: Values = field(default_factory=dict)
    origins: set[str] = field(default_factory=set)
    raters: set[int | None] = field(default_factory=set)
    inherited: bool = False
    answered: bool = False
    """Whether its `correct` is the student's own answer in this activity."""

    text: str = ""
    student: str = ""
    term_id: int | None = None


def merged(labels: QuerySet[Label], outdated: Mapping[str, int]) -> dict[Ref, Example]:
    """The strategies that `labels` speak of, oldest first, without their texts."""
    examples: dict[Ref, Example] = {}
    rows = labels.order_by("pk").values_list(
        "pk", "draft_id", "imported_id", "origin", "rater_id", "inherited", "values", "spans"
    )
    for pk, draft_id, imported_id, origin, rater_id, inherited, given, spans in rows:
        ref = ref_of(draft_id, imported_id)
        example = examples.get(ref) or examples.setdefault(ref, Example(draft_id, imported_id, inherited=inherited))
        values = {key: value for key, value in given.items() if pk > outdated.get(key, 0)}
        example.origins.add(origin)
        example.raters.add(rater_id)
        if origin == Origin.SECOND:
            example.second |= values
            continue
        if origin in RANDOM:
            example.blind |= values
        for key, value in values.items():
            if value is not None:
                example.labels[key] = value
                example.spans[key] = [(start, end) for start, end in spans.get(key, ())]
    return examples


def first_answers(works: QuerySet[Work]) -> QuerySet[Answer]:
    """A fresh answer may be given with the key in view, so only a student's first one labels their plan."""
    firsts = Answer.objects.filter(work__in=works).values("work").annotate(first=Min("pk")).values("first")
    return Answer.objects.filter(pk__in=firsts, draft__isnull=False)


def answers_to(activity_id: int) -> QuerySet[Answer]:
    return first_answers(Work.objects.counted().filter(term__activity_id=activity_id))


def chosen_for(version: ScorerVersion) -> dict[Ref, Example]:
    """What a version learns from, without the texts. This course's own and the newest come last, and are kept."""
    labels = Label.objects.filter(activity_id=version.activity_id).standing(version.last_label)
    examples = merged(labels, version.outdated)
    answers = answers_to(version.activity_id).filter(pk__lte=version.last_answer).order_by("-pk")[:MOST_ANSWERED]
    for draft_id, correct in reversed(answers.values_list("draft_id", "correct")):
        example = examples.setdefault(ref_of(draft_id), Example(draft_id))
        example.labels["correct"], example.answered = int(correct), True

    keys = set(keys_of(problem_of(version.problem_version_id)))
    for example in examples.values():
        example.labels = {key: value for key, value in example.labels.items() if key in keys}
    ranked = sorted((item for item in examples.items() if item[1].labels), key=lambda item: not _is_foreign(item[1]))
    answered = [ref for ref, example in ranked if example.labels.keys() == {"correct"}]
    labelled = [ref for ref, example in ranked if example.labels.keys() != {"correct"}]
    kept = {*answered[-MOST_ANSWERED:], *labelled[-MOST_LABELLED:]}
    return {ref: example for ref, example in ranked if ref in kept}


def _is_foreign(example: Example) -> bool:
    return example.inherited or example.origins == {Origin.IMPORTED}


def gather(version: ScorerVersion) -> dict[Ref, Example]:
    """What a version learns from, with texts and authors."""
    examples = chosen_for(version)
    # A draft that made scoring fail would do the same to every training after it.
    drafts = Draft.objects.filter(pk__in=ids_of(examples, "d")).exclude(status=Draft.Status.FAILED)
    for pk, text, member_id, term_id in drafts.values_list("pk", "text", "work__member_id", "work__term_id"):
        example = examples[ref_of(pk)]
        example.text, example.student, example.term_id = text, f"member {member_id}", term_id
    imported = ImportedAnswer.objects.filter(pk__in=ids_of(examples, "i"))
    for pk, text, student in imported.values_list("pk", "text", "student"):
        example = examples[ref_of(None, pk)]
        example.text, example.student = text, student or f"answer {pk}"
    return {ref: example for ref, example in examples.items() if example.student}


def unlabelled_for(version: ScorerVersion, examples: Mapping[Ref, Example]) -> list[Example]:
    """First drafts that show what is usual in the class, which the labelled ones need not."""
    works = Work.objects.counted().filter(term__activity_id=version.activity_id)
    drafts = Draft.objects.filter(work__in=works, number=1, pk__lte=version.last_draft).exclude(
        status=Draft.Status.FAILED
    )
    rows = drafts.order_by("-pk").values_list("pk", "text", "work__member_id")[:MOST_UNLABELLED]
    return [
        Example(pk, text=text, student=f"member {member}") for pk, text, member in rows if ref_of(pk) not in examples
    ]
