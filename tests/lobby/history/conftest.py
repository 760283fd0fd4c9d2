import pytest

from lobby.history import replay


@pytest.fixture
def olive(client, owner):
    """The organiser's browser."""
    client.force_login(owner)
    return client


@pytest.fixture(autouse=True)
def _forget_replays():
    """Unlike a real database, the tests' gives each test's match the same id."""
    replay._remembered.cache_clear()
