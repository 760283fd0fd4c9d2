"""Programs that some tests need. Without one they are skipped, except in CI, where they fail."""

import os
import shutil

import pytest


def program(*names, how, folders=()):
    """The path of the first of these programs that is installed."""
    search = os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])
    for name in names:
        if path := shutil.which(name, path=search):
            return path
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return stop(f"{names[0]} is not installed. To get it: {how}")
