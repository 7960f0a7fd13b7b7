"""The real settings, on a data folder that lasts for one run."""

import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="forethought-tests-")
os.environ["FORETHOUGHT_DATA"] = _folder.name
for _name in ("DATABASE_URL", "REDIS_URL", "FORETHOUGHT_URL", "PORT"):
    os.environ.pop(_name, None)
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from forethought.settings import *  # noqa: E402, F403

PUBLIC_URL = "https://testserver"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TASKS_RUN_INLINE = True
INSTALLED_APPS = [*INSTALLED_APPS, "forethought.practice"]  # noqa: F405
