import signal
import subprocess
import sys

import pytest

from tests.support.site import REPOSITORY, clean_environment

STOPPED_DURING_A_FORK = """
import multiprocessing, os
from forethought.running.startup import load_settings
load_settings()
from forethought.running.workers import run_workers

os.register_at_fork(after_in_parent=lambda: os.kill(os.getpid(), {number}))
run_workers(["training", "training"])
print(len(multiprocessing.active_children()), "left")
"""


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_workers_stop_even_if_told_to_while_they_are_being_started(tmp_path, number):
    command = [sys.executable, "-c", STOPPED_DURING_A_FORK.format(number=int(number))]
    options = {"env": clean_environment(FORETHOUGHT_DATA=tmp_path), "cwd": REPOSITORY, "timeout": 120}
    assert subprocess.run(command, capture_output=True, text=True, **options).stdout.endswith("0 left\n")
