"""The real settings, with a scorer that fails on marked drafts. No real text is known to make it fail."""

import os
import signal

from benchmarks.traffic.mishaps import KILLS_ITS_WORKER, RAISES
from forethought.settings import *  # noqa: F403
from scoring.scorer import Scorer

_assess = Scorer.assess


def _assess_or_fail(scorer, text):
    if RAISES in text:
        raise ValueError(text)
    if KILLS_ITS_WORKER in text:
        os.kill(os.getpid(), signal.SIGKILL)
    return _assess(scorer, text)


Scorer.assess = _assess_or_fail
