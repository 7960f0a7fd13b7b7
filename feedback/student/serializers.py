"""What the student's API takes and gives, as `/api/schema` describes it."""

from rest_framework import serializers

from feedback.models import Draft
from feedback.student.writing import LONGEST_SAVED_TEXT


class TextSerializer(serializers.Serializer):
    text = serializers.CharField(allow_blank=True, trim_whitespace=False, max_length=LONGEST_SAVED_TEXT)
    revision = serializers.IntegerField(min_value=0, help_text="The revision of the stored text that this follows.")


class SubmissionSerializer(TextSerializer):
    request_id = serializers.UUIDField(help_text="The same on every retry of one check.")
    wording = serializers.CharField(help_text="The fingerprint of the problem on the student's screen.")


class DisputeSerializer(serializers.Serializer):
    hint = serializers.IntegerField(min_value=1, help_text="Which of the draft's hints, counted from 1.")
    sentence = serializers.IntegerField(min_value=0, help_text="Which of the draft's sentences, counted from 0.")


class AnswerSerializer(serializers.Serializer):
    choice = serializers.IntegerField(min_value=0, default=None, allow_null=True, help_text="Counted from 0.")
    number = serializers.CharField(default="", allow_blank=True, help_text="As typed, with or without its unit.")
    confirmed = serializers.BooleanField(default=False, help_text="False only asks how the answer would be read.")
    wording = serializers.CharField()


class DraftSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    status = serializers.ChoiceField(Draft.Status.choices)
    hint = serializers.CharField(allow_null=True)


class WorkSerializer(TextSerializer):
    wording = serializers.CharField()
    draft = DraftSerializer(allow_null=True, help_text="The latest draft.")
    grade_pending = serializers.BooleanField()
    busy = serializers.BooleanField(help_text="So many are submitting that grades wait. Poll seldom.")
    panels = serializers.DictField(child=serializers.CharField(), help_text="HTML for each changing part of the page.")


class SavedSerializer(serializers.Serializer):
    revision = serializers.IntegerField()


class RefusalSerializer(serializers.Serializer):
    code = serializers.CharField()
    message = serializers.CharField()
