import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.visitor import Visitor
from tests.mazes import MINE
from tools.chromium import FLAGS, find_chromium

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(bare=True), args=FLAGS)


@pytest.fixture
def profile(browser, site):
    """Makes a Visitor with a new browser profile, who has not opened the page yet.

    The engine is held back until `start_engine`. Any uncaught error, and any request to another
    origin, fails the test.
    """
    visitors = []

    def make(**options):
        defaults = {
            "viewport": {"width": 1280, "height": 800},
            "locale": "en-US",
            "permissions": ["clipboard-read", "clipboard-write"],
            "service_workers": "block",
        }
        visitors.append(Visitor.first_of(browser.new_context(**defaults | options), site))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.page.context.unroute_all(behavior="ignoreErrors")
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def visit(profile):
    """Opens the page in a new profile: on the example, or on the given rows."""
    return lambda rows=None, **options: profile(**options).open(rows)


@pytest.fixture
def author(visit):
    """Someone who opened a link and drew a wall on it, which gave MINE."""
    visitor = visit(["SLOE", "OOOO"])
    visitor.click(0, 2)
    visitor.expect_rows(MINE)
    return visitor
