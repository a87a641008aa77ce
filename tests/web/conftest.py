import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.serving import serving

BROWSER = os.environ.get("NINEFOLD_BROWSER", "chromium")
PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE = 90_000  # ms; it only keeps a broken test from hanging
LAUNCH = {
    "chromium": {"args": FLAGS},
    # The channel drives a stock Firefox, over WebDriver BiDi.
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": {"network.dns.disabled": True}},
}


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: drives the page in NINEFOLD_BROWSER")


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@pytest.fixture(scope="package")
def server():
    with serving() as running:
        yield running
        assert "Traceback" not in running.stop()


@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, PROGRAMS[BROWSER])), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("NINEFOLD_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up(f"no {BROWSER} on PATH; install it to test the page")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright[BROWSER].launch(executable_path=path, **LAUNCH[BROWSER])


@pytest.fixture
def emulation():
    if BROWSER != "chromium":
        pytest.skip("only Chromium can be made to emulate touch and a dark system")


@pytest.fixture
def request_bodies():
    if BROWSER != "chromium":
        pytest.skip("only Chromium shows its requests' bodies to a test")


@pytest.fixture
def visit(browser, server):
    """Opens the page in a fresh profile, or in a tab `beside` a page. `script` runs before it.

    A test that will call `page.route` must say `routed`: interception that starts after the page
    has loaded can miss its next request.

    An error in the page's code or a request to another host fails the test.
    """
    contexts, errors, addresses = [], [], []

    def on_console(line):
        # The browser also logs a request that the server refuses, or that a test makes fail.
        if line.type == "error" and "/api/" not in line.location["url"]:
            errors.append(line.text)

    def open_page(query="", beside=None, script=None, routed=False, **settings):
        if not beside:
            contexts.append(browser.new_context(**{"locale": "en-GB", **settings}))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", on_console)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("request", lambda request: addresses.append(request.url))
        if script:
            page.add_init_script(script)
        if routed:
            page.route("**/nowhere", lambda route: route.abort())
        page.goto(server.address + query)
        expect(page.locator("#note")).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
    own = (server.address, "data:")
    assert [address for address in addresses if not address.startswith(own)] == []
