"""The student's API. Every call is safe to repeat."""

from typing import Any

from django.db import transaction
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from feedback.background.waiting import wait_for
from feedback.models import Draft, Work
from feedback.student import answering, writing
from feedback.student.disputing import dispute
from feedback.student.framework import WorkView
from feedback.student.panels import state_of
from feedback.student.replying import scored_event
from feedback.student.rules import check_may_submit, work_of
from feedback.student.serializers import (
    AnswerSerializer,
    DisputeSerializer,
    RefusalSerializer,
    SavedSerializer,
    SubmissionSerializer,
    TextSerializer,
    WorkSerializer,
)

WAIT_SECONDS = 2

WORK: dict[Any, Any] = {200: WorkSerializer, "4XX": RefusalSerializer}
SCORED_OR_NOT = WORK | {202: WorkSerializer}


class WorkState(WorkView):
    @extend_schema(responses=WORK)
    def get(self, request: Request) -> Response:
        """The student's text and latest reply."""
        return Response(state_of(work_of(self.visit)))


class Text(WorkView):
    @extend_schema(request=TextSerializer, responses=WORK | {200: SavedSerializer})
    def put(self, request: Request) -> Response:
        """Save the text box. 409 means that newer text is stored."""
        given = self.read(TextSerializer)
        with transaction.atomic():
            work = work_of(self.visit, lock=True)
            writing.save_text(work, **given)
        return Response({"revision": work.revision})


class Drafts(WorkView):
    @extend_schema(request=SubmissionSerializer, responses=SCORED_OR_NOT)
    def post(self, request: Request) -> Response:
        """Check a strategy. 202 means that the draft is stored and its reply is not ready: poll the draft."""
        given = self.read(SubmissionSerializer)
        with transaction.atomic():
            work = work_of(self.visit, lock=True)
            draft = writing.submit(work, **given)
        return _once_scored(work, draft)


class OneDraft(WorkView):
    @extend_schema(responses=SCORED_OR_NOT)
    def get(self, request: Request, number: int) -> Response:
        """Wait briefly for a draft's reply."""
        work = work_of(self.visit)
        return _once_scored(work, get_object_or_404(work.drafts, number=number))


class Disputes(WorkView):
    @extend_schema(request=DisputeSerializer, responses=WORK)
    def post(self, request: Request, number: int) -> Response:
        """Point to the sentence that covers the hinted idea, and move on."""
        given = self.read(DisputeSerializer)
        with transaction.atomic():
            work = work_of(self.visit, lock=True)
            dispute(work, get_object_or_404(work.drafts, number=number), given["hint"], given["sentence"])
        return Response(state_of(work))


class Answers(WorkView):
    @extend_schema(request=AnswerSerializer, responses=WORK)
    def post(self, request: Request) -> Response:
        """Answer the question, or finish a problem that has none. After the first confirmed answer nothing changes."""
        given = self.read(AnswerSerializer)
        with transaction.atomic():
            work = work_of(self.visit, lock=True)
            if not work.is_done:
                # The key may have been corrected while this request waited for its lock.
                work.activity.refresh_from_db(fields=["version"])
                check_may_submit(work, given["wording"])
                answer = answering.read_answer(work, given["choice"], given["number"])
                if not given["confirmed"]:
                    return Response(state_of(work, answer, confirming=True, reread=answering.ask_to_reread(work)))
                answering.confirm(work, answer)
        return Response(state_of(work))


def _once_scored(work: Work, draft: Draft) -> Response:
    if draft.status == Draft.Status.PENDING and draft.gets_reply:
        wait_for(scored_event(draft), WAIT_SECONDS)
    state = state_of(work)
    waiting = draft.gets_reply and state["draft"]["status"] == Draft.Status.PENDING
    return Response(state, 202 if waiting else 200)
