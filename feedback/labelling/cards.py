"""Each idea's card: how far the detector can be trusted with it, and what would help most."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from feedback.learning.accuracy import Agreement, against_blind
from feedback.learning.examples import merged
from feedback.learning.sample import FULL_SAMPLE, SMALL_SAMPLE, random_labels
from feedback.models import Learning, Term
from feedback.models.labels import RANDOM, Origin
from scoring.agreement import FEWEST_OF_EACH_CLASS, RELIABLE_KAPPA, confusion
from scoring.problem import Concept

RATERS_DIFFER_BELOW = 0.6


@dataclass(frozen=True)
class Card:
    idea: Concept
    is_misconception: bool
    drawn: int
    """This term's random labels, of which `here` has those that the detector has been checked against so far."""
    here: Agreement
    imported: Agreement
    """On imported answers that were drawn at random."""
    people: Agreement
    labels: int
    """Of every kind, imported and inherited ones too."""

    @property
    def standing(self) -> str:
        if not self.drawn:
            return "unchecked"
        return "reliable" if self.here.reaches(RELIABLE_KAPPA) else "rough"

    @property
    def advice(self) -> str:
        counts = self.here.counts
        if self.standing == "reliable":
            return _("Nothing more is needed.")
        between_people = self.people.kappa if self.people.counts.total >= SMALL_SAMPLE else None
        if between_people is not None and between_people < RATERS_DIFFER_BELOW:
            return _("Your raters often differ here. Agree on what counts, and say so in the description.")
        if (wanted := FULL_SAMPLE - self.drawn) > 0:
            return ngettext(
                "Label %(count)d more random answer from this class.",
                "Label %(count)d more random answers from this class.",
                wanted,
            ) % {"count": wanted}
        if counts.total < FULL_SAMPLE:
            return _("Wait a moment while it is checked against your latest labels.")
        if counts.positives < FEWEST_OF_EACH_CLASS:
            return _("Too few of the random answers have this to judge by. Keep labelling until five do.")
        if counts.negatives < FEWEST_OF_EACH_CLASS:
            return _("Too few of the random answers lack this to judge by. Keep labelling until five do.")
        if counts.false_negatives >= counts.false_positives:
            return _("Add examples in your students’ own words, and mark the sentence when you label.")
        return _("Add examples of sentences that come close but should not count, and keep labelling.")


def cards(term: Term, learning: Learning) -> list[Card]:
    activity, problem = term.activity, term.activity.problem
    held_out = learning.held_out if learning.held_out_for == activity.version_id else {}
    own = activity.labels.standing().filter(inherited=False)
    here = merged(random_labels(term), learning.outdated).items()
    imported = merged(own.filter(origin__in=RANDOM, imported__isnull=False), learning.outdated).items()
    from_queue = merged(own.exclude(origin=Origin.IMPORTED), learning.outdated).values()
    twice = [example for example in from_queue if example.second]
    return [
        Card(
            idea,
            is_misconception=idea in problem.misconceptions,
            drawn=sum(example.blind.get(idea.id) is not None for _ref, example in here),
            here=Agreement(against_blind(idea.id, here, held_out)),
            imported=Agreement(against_blind(idea.id, imported, held_out)),
            people=Agreement(
                confusion([each.labels.get(idea.id) for each in twice], [each.second.get(idea.id) for each in twice])
            ),
            # The tally dates from the last training, and would say 0 to someone who has just labelled 30.
            labels=max(
                learning.tallies.get("labels", {}).get(idea.id, 0), sum(idea.id in each.labels for each in from_queue)
            ),
        )
        for idea in problem.ideas
    ]
