"""The practice LMS's one course."""

from django.db import models


class Key(models.Model):
    private_pem = models.TextField()
    public_jwk = models.JSONField()


class Person(models.Model):
    lms_id = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=255)
    is_instructor = models.BooleanField(default=False)
    # Whether the pages offer to open activities as this person.
    is_playable = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]


class Assignment(models.Model):
    title = models.CharField(max_length=255)
    custom = models.JSONField(default=dict)
    points = models.FloatField(null=True)

    class Meta:
        ordering = ["pk"]


class Score(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="scores")
    person = models.ForeignKey(Person, models.CASCADE, related_name="scores")
    points = models.FloatField()
    timestamp = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "person"], name="one_score_per_person")]
