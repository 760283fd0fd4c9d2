import pytest
from playwright.sync_api import expect, sync_playwright

from tests import needs
from tests.browser.sofa import Sofa
from tests.server import NAME

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: while Playwright's event loop is up, Django's ORM will not run."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    chromium = needs.program(*names, how="apt install chromium, or put Chrome on the PATH")
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=[rules, "--no-proxy-server"]
        )


@pytest.fixture
def sofa(browser, rigged):
    room = Sofa(browser, rigged)
    yield room
    room.close()
    assert room.errors == []
