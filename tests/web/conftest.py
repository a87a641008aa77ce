import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.serving import serving

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="package")
def server():
    with serving() as running:
        yield running
        assert "Traceback" not in running.press_ctrl_c()


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("NINEFOLD_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("no Chromium on PATH; install it to test the page")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser, server):
    """Opens the page in a fresh profile. A console error or a foreign request fails the test."""
    contexts, errors, addresses = [], [], []

    def open_page(query="", **settings):
        contexts.append(browser.new_context(**{"locale": "en-GB", **settings}))
        page = contexts[-1].new_page()
        page.on("console", lambda line: errors.extend([line.text] * (line.type == "error")))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("request", lambda request: addresses.append(request.url))
        page.goto(server.address + query)
        expect(page.get_by_role("button", name="1", exact=True)).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
    assert [address for address in addresses if not address.startswith(server.address)] == []
