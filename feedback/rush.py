"""Noticing that a whole lecture is submitting, so that work which nobody waits for can give way to their hints."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import timedelta
from functools import lru_cache
from typing import Any

from django.db import connection
from django.utils import timezone

from feedback.background.waiting import wait_for_a_lull
from feedback.models import Draft

DRAFTS = 60
WITHIN = timedelta(seconds=3)
MOST_SECONDS_GIVEN = 2


def giving_way() -> AbstractContextManager[None]:
    """Before each query in the block, let the students who wait for a hint have it first.

    A class summary costs as much as three hints, and in a lecture the queue that it leaves takes a while to clear.
    """
    until = time.monotonic() + MOST_SECONDS_GIVEN

    def after_them(execute: Callable[..., Any], *query: Any) -> Any:
        # A transaction may hold a lock that they need.
        if not connection.in_atomic_block:
            wait_for_a_lull(until - time.monotonic())
        return execute(*query)

    return connection.execute_wrapper(after_them)


def is_rush() -> bool:
    """Costs a process one small query a second, however often it is asked."""
    return _is_rush(int(time.monotonic()))


@lru_cache(maxsize=1)
def _is_rush(_second: int) -> bool:
    since = timezone.now() - WITHIN
    return any(made > since for made in Draft.objects.order_by("-pk").values_list("created_at", flat=True)[DRAFTS:][:1])
