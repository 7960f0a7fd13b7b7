from django.db import models


class RetentionPeriod(models.Model):
    """How long students' data is kept. There is one row, or none while data is kept until someone deletes it."""

    days = models.PositiveIntegerField()


class SharedSecret(models.Model):
    """Django's secret key, for processes that share a PostgreSQL database but no folder. There is at most one row."""

    key = models.TextField()
