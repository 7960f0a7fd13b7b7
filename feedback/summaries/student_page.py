"""One student's page, and what staff can do for them there."""

from datetime import datetime
from itertools import pairwise
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from feedback.access import Can, Visit, page
from feedback.models import Dispute, Work
from feedback.models.activities import problem_of
from feedback.pages import go_to, show
from feedback.summaries import history, roll

DRAFTS_PER_PAGE = 10


class ReplyForm(forms.Form):
    reply = forms.CharField(label=gettext_lazy("Your reply"), max_length=2000, widget=forms.Textarea(attrs={"rows": 2}))


class ExtensionForm(forms.Form):
    until = forms.DateTimeField(
        label=gettext_lazy("Open for this student until"),
        widget=forms.DateTimeInput(attrs={"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )

    def __init__(self, closes_at: datetime, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.closes_at = closes_at

    def clean_until(self) -> datetime:
        until = self.cleaned_data["until"]
        if until <= max(self.closes_at, timezone.now()):
            raise forms.ValidationError(_("Choose a time in the future, after the activity closes for the class."))
        if until.year > timezone.now().year + 10:
            raise forms.ValidationError(_("Check the year."))
        return until


@page(Can.SEE_CLASS)
def one_student(request: HttpRequest, visit: Visit, member_id: int) -> HttpResponse:
    member = get_object_or_404(visit.students(), pk=member_id)
    work = visit.works().select_related("answer").filter(member=member).first()
    closes_at = visit.term.closes_at
    return show(
        request,
        visit,
        "feedback/summaries/student.html",
        member=member,
        work=work,
        delivery=roll.deliveries(visit).filter(member=member).first(),
        extension=closes_at and ExtensionForm(closes_at, initial={"until": work and work.extended_until}),
        **(_written(work, request.GET.get("page")) | _answered(work) if work else {}),
    )


def _written(work: Work, page_number: str | None) -> dict[str, Any]:
    pages = Paginator(work.drafts.order_by("number"), DRAFTS_PER_PAGE).get_page(page_number)
    drafts = list(pages)
    before = work.drafts.filter(number=drafts[0].number - 1).first() if pages.has_previous() else None
    disputes = Dispute.objects.filter(draft__work=work).select_related("draft").order_by("pk")
    return {
        "pages": pages,
        "readings": [history.read(draft, earlier) for earlier, draft in pairwise([before, *drafts]) if draft],
        "disputes": [_disputed(dispute) for dispute in disputes],
    }


def _answered(work: Work) -> dict[str, Any]:
    """The answer in the words of the version that was answered."""
    given = work.answer
    if given is None or (asked := problem_of(given.version_id).answer) is None:
        return {}
    choice = "" if given.choice is None else asked.choices[given.choice].text
    return {"given": given, "given_choice": choice, "given_unit": asked.unit}


def _disputed(dispute: Dispute, data: Any = None) -> dict[str, Any]:
    problem = dispute.draft.problem
    idea = next(idea for idea in problem.ideas if idea.id == dispute.concept)
    form = ReplyForm(data, initial={"reply": dispute.reply}, auto_id=f"%s-{dispute.pk}")
    return {"dispute": dispute, "idea": idea, "is_misconception": idea in problem.misconceptions, "form": form}


@page(Can.LABEL, "POST")
def reply(request: HttpRequest, visit: Visit, dispute_id: int) -> HttpResponse:
    """Only this dispute is drawn again, so that replies typed under the others are kept."""
    dispute = get_object_or_404(Dispute.objects.select_related("draft"), pk=dispute_id, draft__work__in=visit.works())
    disputed = _disputed(dispute, request.POST)
    is_valid = disputed["form"].is_valid()
    if is_valid:
        dispute.reply, dispute.replied_at = disputed["form"].cleaned_data["reply"], timezone.now()
        dispute.save(update_fields=["reply", "replied_at"])
    return show(request, visit, "feedback/summaries/dispute.html", 200 if is_valid else 422, disputed=disputed)


@page(Can.RUN, "POST")
@transaction.atomic
def extend(request: HttpRequest, visit: Visit, member_id: int) -> HttpResponse:
    member = get_object_or_404(visit.students(), pk=member_id)
    if visit.term.closes_at is None:
        raise Http404
    form, withdrawn = ExtensionForm(visit.term.closes_at, request.POST), "withdraw" in request.POST
    if not withdrawn and not form.is_valid():
        stored = visit.works().filter(member=member).first()
        return show(
            request, visit, "feedback/summaries/extension.html", 422, member=member, work=stored, extension=form
        )
    work, _created = Work.objects.select_for_update(no_key=True).get_or_create(term=visit.term, member=member)
    work.extended_until = None if withdrawn else form.cleaned_data["until"]
    work.save(update_fields=["extended_until"])
    message = _("The extension is withdrawn.") if withdrawn else _("The extension is saved.")
    return go_to(reverse("one-student", args=[member_id]), message)


@page(Can.RUN, "POST")
@transaction.atomic
def fresh_answer(request: HttpRequest, visit: Visit, member_id: int) -> HttpResponse:
    """The earlier answer is kept as a record, and its grade stands until there is a new one."""
    work = get_object_or_404(visit.works().select_for_update(no_key=True, of=["self"]), member_id=member_id)
    work.answer = None
    work.save(update_fields=["answer"])
    if work.is_closed:
        message = _("The student can answer again once you give them an extension.")
    else:
        message = _("The student can answer again.")
    return go_to(reverse("one-student", args=[member_id]), message)
