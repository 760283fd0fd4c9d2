from tests.cast import family, outsider, owner, relative  # noqa: F401 (pytest finds them here)
