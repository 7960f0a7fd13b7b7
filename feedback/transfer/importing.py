"""What a table would add to an activity, and adding it: all of it, and only once."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b

from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from feedback.learning.examples import Example, merged, ref_of
from feedback.learning.schedule import train_afresh
from feedback.models import Activity, Draft, Import, ImportedAnswer, Label, Learning, Work
from feedback.models.labels import Origin
from scoring.tables import Row
from scoring.tables.cells import plain

BATCH = 500


@dataclass
class Additions:
    """Unsaved rows, and counts for the preview."""

    answers: list[ImportedAnswer] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    known: int = 0
    blank: int = 0
    changed_labels: int = 0

    @property
    def label_count(self) -> int:
        return sum(len(label.values) for label in self.labels)


def additions(activity: Activity, works: QuerySet[Work], rows: Iterable[Row]) -> Additions:
    """A row from this activity's own export labels its draft, if that is among `works`. Any other is a new answer."""
    outdated, labels = Learning.of(activity).outdated, activity.labels.standing()
    current, imported_before = merged(labels, outdated), merged(labels.filter(origin=Origin.IMPORTED), outdated)
    stored = list(activity.imported_answers.only("activity", "fingerprint", "text"))
    by_fingerprint = {answer.fingerprint: answer for answer in stored}
    by_ref: dict[str, Draft | ImportedAnswer] = {ref_of(None, answer.pk): answer for answer in stored}
    by_ref |= {ref_of(draft.pk): draft for draft in Draft.objects.filter(work__in=works).only("text")}

    added, repeats = Additions(), Counter[str]()
    for row in rows:
        words, strategy = _words(row.text), by_ref.get(row.id)
        if strategy is None or _words(strategy.text) != words:
            if not any(map(str.isalnum, words)):  # A dash often stands for no response.
                added.blank += 1
                continue
            # Two students may write the same words, and both count.
            repeats[words] += 1
            fingerprint = blake2b(f"{repeats[words]} {words}".encode(), digest_size=16).hexdigest()
            strategy = by_fingerprint.get(fingerprint) or _new_answer(activity, row, fingerprint)
        if strategy.pk:
            added.known += 1
        elif isinstance(strategy, ImportedAnswer):
            added.answers.append(strategy)
        ref = ref_of(strategy.pk) if isinstance(strategy, Draft) else ref_of(None, strategy.pk)
        now, before = (examples.get(ref, Example(None)).labels for examples in (current, imported_before))
        if label := _new_label(activity, strategy, row, now, before):
            added.labels.append(label)
            added.changed_labels += len(label.values.keys() & now.keys())
    return added


@transaction.atomic
def import_rows(activity: Activity, works: QuerySet[Work], rows: list[Row], file_name: str) -> Additions:
    # A second press of the button waits here, and then finds nothing to add.
    learning = Learning.objects.filter(pk=Learning.of(activity).pk)
    learning.select_for_update().get()
    added = additions(activity, works, rows)
    if added.answers or added.labels:
        batch = Import.objects.create(
            activity=activity, file_name=file_name, answer_count=len(added.answers), label_count=added.label_count
        )
        for answer in added.answers:
            answer.batch = batch
        for label in added.labels:
            label.batch = batch
        ImportedAnswer.objects.bulk_create(added.answers, BATCH)
        Label.objects.bulk_create(added.labels, BATCH)
        train_afresh(learning)
    return added


def _words(text: str) -> str:
    """Spreadsheets change line ends and trim cells, and the answer is still the same one."""
    return " ".join(text.split())


def _new_answer(activity: Activity, row: Row, fingerprint: str) -> ImportedAnswer:
    # Taking two spellings for two people would let one of a student's answers vouch for another.
    name = plain(unicodedata.normalize("NFKC", row.student))
    student = name and salted_hmac(f"imported {activity.pk}", name, algorithm="sha256").hexdigest()[:16]
    return ImportedAnswer(
        activity=activity, fingerprint=fingerprint, text=row.text, student=student, group=row.group[:255]
    )


def _new_label(
    activity: Activity, strategy: Draft | ImportedAnswer, row: Row, now: dict, imported_before: dict
) -> Label | None:
    """Only what is news. The same file again must not overturn what a rater has said since."""
    values = {
        key: value for key, value in row.labels.items() if value not in (None, now.get(key), imported_before.get(key))
    }
    if isinstance(strategy, Draft) and activity.problem.answer:
        values.pop("correct", None)  # The student's own answer settles that.
    if not values:
        return None
    spans = {key: marked for key, marked in row.spans.items() if key in values and row.text == strategy.text}
    about = {"draft" if isinstance(strategy, Draft) else "imported": strategy}
    return Label(activity=activity, origin=Origin.IMPORTED, values=values, spans=spans, **about)
