"""Runs `seeding`'s functions with a site's settings. Each line in is a call, and each line out is its result."""

import json
import sys
from importlib import import_module

from django.db import close_old_connections

from forethought.running.startup import load_settings

if __name__ == "__main__":
    load_settings()
    seeding = import_module("benchmarks.traffic.seeding")
    while call := sys.stdin.readline().strip():
        function, *arguments = json.loads(call)
        close_old_connections()
        print(json.dumps(getattr(seeding, function)(*arguments), default=str), flush=True)
