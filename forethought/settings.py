"""Django's and Celery's settings, from the environment. `docs/operations.md` describes each variable."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF

from forethought.datafolder import data_folder, kept_secret
from forethought.running.environment import database, redis_url, whole_number
from forethought.running.static_files import fingerprint

env = environ.Env()
PACKAGE = Path(__file__).parent
DATA_FOLDER = data_folder()

HOST = env.str("FORETHOUGHT_HOST", "") or "127.0.0.1"
PORT = whole_number("PORT", 8000, least=1)
WEB_PROCESSES = whole_number("FORETHOUGHT_WEB_PROCESSES", 2, least=1)
PUBLIC_URL = (env.str("FORETHOUGHT_URL", "") or f"http://127.0.0.1:{PORT}").rstrip("/")
SECRET_KEY = env.str("FORETHOUGHT_SECRET_KEY", "") or kept_secret(DATA_FOLDER)
LTI_PRIVATE_HOSTS = env.list("FORETHOUGHT_PRIVATE_HOSTS", default=[])
DEBUG = False
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "127.0.0.1", "localhost"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "lti",
    "feedback",
    "forethought",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "forethought.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel holds the templates inside the package; a checkout has them beside it.
        "DIRS": [PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
# The address changes whenever any file does, so browsers may keep the files for ever and never mix two releases.
STATIC_URL = f"/static/{fingerprint(PACKAGE.parent / app / 'static' for app in ('lti', 'feedback', 'forethought'))}/"
WHITENOISE_IMMUTABLE_FILE_TEST = "."
WHITENOISE_USE_FINDERS = True

# The editor sends a field for each hint, and the largest problem has thousands.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 12_000

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": database(DATA_FOLDER)}

USE_TZ = True
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
LOCALE_PATHS = [PACKAGE / "locale"]

SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = PUBLIC_URL.startswith("https://")
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600
# HSTS for subdomains and in browsers' built-in lists is a choice for whoever owns the domain.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
if not SECURE_SSL_REDIRECT:
    # These ask for HTTPS. Without it, `serve` listens on the loopback address only.
    SILENCED_SYSTEM_CHECKS += ["security.W008", "security.W012", "security.W016"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "blob:", "data:"],
        "font-src": [SELF],
        "connect-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

# Accounts and cookie sessions are for the admin area alone.
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL = "admin_area:sign_in"
LOGIN_REDIRECT_URL = "admin_area:overview"
SESSION_COOKIE_AGE = 8 * 3600
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
PROXIES = whole_number("FORETHOUGHT_PROXIES", 1 if SECURE_SSL_REDIRECT else 0)
AXES_CLIENT_IP_CALLABLE = "forethought.admin_area.accounts.client_address"
AXES_LOCKOUT_PARAMETERS = ["username", "ip_address"]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "admin_area/locked.html"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "forethought.running.logs.DiscreetFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        **{name: {"level": "INFO"} for name in ("lti", "feedback", "forethought")},
        **{name: {"level": "WARNING", "handlers": [], "propagate": True} for name in ("django", "gunicorn.error")},
        # Its warnings quote what was typed into the sign-in form.
        "axes": {"level": "ERROR"},
        "gunicorn.access": {"level": "WARNING", "handlers": [], "propagate": False},
    },
}

REDIS_URL = redis_url()
REDIS_TIMEOUT = 1
TASKS_RUN_INLINE = False
SWEEPER_RUNS = env.bool("FORETHOUGHT_SWEEPER", True)
CELERY_IMPORTS = ["feedback.tasks", "forethought.running.health", "forethought.privacy.retention"]
CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_connect_timeout": REDIS_TIMEOUT,
    "socket_timeout": 2 * REDIS_TIMEOUT,
    "socket_keepalive": True,
    "max_retries": 0,
    # The sweeper recovers what a dead worker held, so Redis need not keep a second copy.
    "ack_emulation": False,
}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_POOL_LIMIT = 32
CELERY_TASK_DEFAULT_QUEUE = "background"
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Forethought",
    "DESCRIPTION": "The API behind the student's page. Every call needs the bearer token of an LTI launch.",
    "VERSION": "1",
}
