"""Settings, from the environment. With none set: one process, SQLite, and DEBUG off."""

from datetime import timedelta
from os import environ
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from config import machine

django_stubs_ext.monkeypatch()

_here = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
BASE_DIR = _here if (_here / "templates").is_dir() else _here.parent
DATA_DIR = machine.data_folder()

DEBUG = environ.get("KALOOKIE_DEBUG") == "1"
SECRET_KEY = environ.get("KALOOKIE_SECRET_KEY") or machine.secret_key(DATA_DIR)

PUBLIC_URL = environ.get("KALOOKIE_URL", "").strip().rstrip("/")
_public, _addresses = urlsplit(PUBLIC_URL), machine.addresses()
HOME_ADDRESS = _addresses[0]
ALLOWED_HOSTS = [*filter(None, [_public.hostname]), *_addresses, *machine.names()]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

INSTALLED_APPS = [
    "daphne",
    "accounts",
    "lobby",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    # After the static files: it zips each 8 KB of a stream apart, and browsers stop at the first.
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "lobby.templatetags.cards",
                "lobby.templatetags.taps",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

_database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "kalookie.sqlite3",
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
    },
}
if environ.get("DATABASE_URL"):
    _database = dict(dj_database_url.config())
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environ.get("REDIS_URL", "")
if REDIS_URL:
    # The plain Redis layer times out when idle, and drops messages without a word.
    _layer = "channels_redis.pubsub.RedisPubSubChannelLayer"
    CHANNEL_LAYERS = {"default": {"BACKEND": _layer, "CONFIG": {"hosts": [REDIS_URL]}}}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
LOGIN_URL, LOGIN_REDIRECT_URL, LOGOUT_REDIRECT_URL = "login", "nights", "/"
# Game night comes round once a week or a month, and nobody wants to sign in for each.
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60

SIGNUPS = environ.get("KALOOKIE_SIGNUPS", "").strip().lower() or "open"
if SIGNUPS not in ("open", "invited"):
    raise ImproperlyConfigured(f"KALOOKIE_SIGNUPS must be open or invited, not {SIGNUPS}.")

# A family shares one address, so one person's wrong guesses must not lock out the rest.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "accounts.guessing.account_tried"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "registration/locked_out.html"

EMAIL_HOST = environ.get("EMAIL_HOST", "")
EMAIL_PORT = int(environ.get("EMAIL_PORT") or 587)
EMAIL_HOST_USER = environ.get("EMAIL_HOST_USER", "")
EMAIL_HOST_PASSWORD = environ.get("EMAIL_HOST_PASSWORD", "")
EMAIL_USE_SSL = EMAIL_PORT == 465
EMAIL_USE_TLS = not EMAIL_USE_SSL and environ.get("EMAIL_USE_TLS") != "0"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environ.get("DEFAULT_FROM_EMAIL") or EMAIL_HOST_USER or "kalookie@localhost"

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

STATICFILES_DIRS = [BASE_DIR / "static"]
STATIC_URL = f"/static/{machine.fingerprint(BASE_DIR / 'static')}/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60

# Browsers ignore this header on plain http, and say so in the console of every phone.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

#: How long bots and count-ups take, against a human pace of 1.
PACE = float(environ.get("KALOOKIE_PACE", "1"))

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}},
}
