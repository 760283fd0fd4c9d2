"""The real settings, kept out of the user's data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["KALOOKIE_DATA"] = tempfile.mkdtemp(prefix="kalookie-tests-")
os.environ["KALOOKIE_LIMITS"] = "1000"
atexit.register(shutil.rmtree, os.environ["KALOOKIE_DATA"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in real use: threads cannot share an in-memory database safely.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
