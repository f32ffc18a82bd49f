import os
import shutil
import subprocess
import sys

import pytest

from deckgen.web.app import create_app
from deckgen.web.jobs import Jobs
from deckgen.web.storage.store import Store
from tests.web.visitor import Visitor

PATIENCE_MS = 120_000
_FROM_THE_PAGE = {"X-Deckgen": "1"}
_PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
_LAUNCH = {
    "chromium": {"args": ["--disable-gpu"]},
    # Its list of downloads and its PDF viewer would take the keyboard from the page.
    "firefox": {
        "channel": "moz-firefox",
        "firefox_user_prefs": {"browser.download.alwaysOpenPanel": False, "pdfjs.disabled": True},
    },
}


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def visitor(home):
    jobs = Jobs()
    yield Visitor(create_app(Store(home), jobs).test_client())
    jobs.close()


@pytest.fixture(scope="session")
def browser():
    """Chromium, unless DECKGEN_BROWSER is `firefox`."""
    kind = os.environ.get("DECKGEN_BROWSER", "chromium")
    program = next(filter(None, map(shutil.which, _PROGRAMS[kind])), None)
    if program is None:
        stop = pytest.fail if os.environ.get("DECKGEN_REQUIRE_BROWSER") == "1" else pytest.skip
        stop(f"the browser tests need {kind} on PATH (on Debian: apt-get install {kind})")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright[kind].launch(executable_path=program, **_LAUNCH[kind])
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    """Of a real `deckgen serve`."""
    command = [sys.executable, "-m", "deckgen", "serve", "--no-browser", "--port", "0"]
    env = os.environ | {"DECKGEN_HOME": str(tmp_path_factory.mktemp("served"))}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


@pytest.fixture
def open_page(browser, address):
    """Opens the page on a spec, or on the sample. A script error or outside request fails."""
    context = browser.new_context(viewport={"width": 900, "height": 700}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda sent: sent.url.startswith((address, "data:")) or faults.append(sent))

    def open_on(spec=None):
        path = "api/open?name=mine.yaml" if spec else "api/new"
        sent = context.request.post(address + path, data=spec or {}, headers=_FROM_THE_PAGE)
        assert sent.ok
        page.goto(address)
        page.wait_for_selector("[role=tabpanel]:not([hidden])")
        return page

    yield open_on
    # The server is shared, so the next test must meet neither this one's jobs nor its decks.
    for tab in context.pages:
        tab.goto("about:blank")  # leaving a page cancels its jobs, but closing it does not
    kept = context.request.get(f"{address}api/projects").json()["projects"]
    for path in [*(f"projects/{each['id']}" for each in kept), "bin"]:
        context.request.delete(f"{address}api/{path}", headers=_FROM_THE_PAGE)
    context.close()
    assert not faults
