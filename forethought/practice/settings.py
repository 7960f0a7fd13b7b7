"""The real settings with the practice LMS added, on a database of its own."""

import os

# Anyone can be an instructor here, so a real installation's database and queue must stay out of reach.
os.environ["DATABASE_URL"] = os.environ.get("FORETHOUGHT_PRACTICE_DATABASE_URL", "")
os.environ["REDIS_URL"] = os.environ.get("FORETHOUGHT_PRACTICE_REDIS_URL", "")

from urllib.parse import urlsplit

from forethought import settings as real
from forethought.settings import *  # noqa: F403

if not os.environ["DATABASE_URL"]:
    DATABASES = {"default": real.DATABASES["default"] | {"NAME": real.DATA_FOLDER / "demo.sqlite3"}}

PRACTICE_URL = (os.environ.get("FORETHOUGHT_PRACTICE_URL") or real.PUBLIC_URL).rstrip("/")
# The tool calls the practice LMS's services directly, so that they need no certificate and no name in the DNS.
PRACTICE_SERVICES_URL = f"http://127.0.0.1:{real.PORT}"

INSTALLED_APPS = [*real.INSTALLED_APPS, "forethought.practice"]
ROOT_URLCONF = "forethought.practice.urls"
ALLOWED_HOSTS = [*real.ALLOWED_HOSTS, urlsplit(PRACTICE_URL).hostname]
LTI_PRIVATE_HOSTS = [*real.LTI_PRIVATE_HOSTS, urlsplit(PRACTICE_SERVICES_URL).netloc]
SECURE_REDIRECT_EXEMPT = [*real.SECURE_REDIRECT_EXEMPT, "^practice/services/"]
