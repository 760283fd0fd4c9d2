import pytest

from tests.server import RIGGED, Server
from tests.services import Postgres, Redis


@pytest.fixture(scope="session")
def _lone_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), RIGGED) as running:
        yield running


@pytest.fixture
def server(_lone_server):
    """A server on SQLite that a test may kill. It must log no traceback."""
    if _lone_server.process.returncode is not None:
        _lone_server.start()
    _lone_server.stack()
    _lone_server.log.write_text("")
    yield _lone_server
    assert "File " not in _lone_server.log.read_text()


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running
