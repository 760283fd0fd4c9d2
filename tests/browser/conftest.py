import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.sofa import Sofa

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: while Playwright's event loop is up, Django's ORM will not run."""
    with chromium.launched() as running:
        yield running


@pytest.fixture
def sofa(browser, rigged):
    room = Sofa(browser, rigged)
    yield room
    room.close()
    assert room.errors == []
