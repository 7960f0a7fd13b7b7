"""Noticing that a whole lecture is submitting, so that work which nobody waits for can give way to their hints."""

import time
from datetime import timedelta
from functools import lru_cache

from django.utils import timezone

from feedback.models import Draft

DRAFTS = 60
WITHIN = timedelta(seconds=3)


def is_rush() -> bool:
    """Costs a process one small query a second, however often it is asked."""
    return _is_rush(int(time.monotonic()))


@lru_cache(maxsize=1)
def _is_rush(_second: int) -> bool:
    since = timezone.now() - WITHIN
    return any(made > since for made in Draft.objects.order_by("-pk").values_list("created_at", flat=True)[DRAFTS:][:1])
