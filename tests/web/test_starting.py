import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect


@pytest.fixture
def start(home):
    """Starts a real `deckgen serve`, and gives the process and the address that it prints."""
    started = []

    def start(*options):
        command = [sys.executable, "-m", "deckgen", "serve", "--no-browser", *options]
        env = os.environ | {"DECKGEN_HOME": str(home)}
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env))
        return started[-1], started[-1].stdout.readline().split()[-1]

    yield start
    for server in started:
        server.kill()
        server.communicate()


@pytest.mark.slow
def test_a_second_start_gives_the_running_page_but_not_one_that_was_killed(start):
    first, address = start("--port", "0")
    second, again = start()
    assert (again, second.wait(60), first.poll()) == (address, 0, None)
    first.kill()
    first.wait()
    _, afresh = start("--port", "0")
    assert start()[1] == afresh != address


@pytest.mark.slow
def test_quit_ends_the_server_and_every_tab(start, browser):
    server, address = start("--port", "0")
    with browser.new_context() as context:
        other, page = context.new_page(), context.new_page()
        for tab in (other, page):
            tab.goto(f"{address}#/worksheets")
            expect(tab.locator("#worksheets")).to_be_visible()
        page.get_by_role("button", name="Quit").click()
        for tab in (other, page):
            expect(tab.get_by_role("heading", name="deckgen has stopped")).to_be_visible()
            expect(tab.locator("#download")).to_be_hidden()
    assert server.wait(60) == 0
