"""The wait for Pyodide, on a line that the test opens by degrees."""

import gzip
import threading
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.checking import CheckDriver
from tests.e2e.visitor import fragment_of
from tests.mazes import FIRST, open_rows
from tools.serve import FileHandler, Server

BIG = ("pyodide.asm.wasm", "python_stdlib.zip")
# Each value that any bar has had, in order.
RECORD = """window.figures = [];
new MutationObserver((changes) => {
  for (const { target } of changes) if (target.matches(".wait progress")) figures.push(target.value);
}).observe(document, { subtree: true, attributeFilter: ["value"] })"""
# The test clock numbers its timers from 10**12, which MicroPython would cut to 32 bits.
SMALL_HANDLES = """{
  const [handles, set, clear] = [[0], setTimeout, clearTimeout];
  window.setTimeout = (...values) => handles.push(set(...values)) - 1;
  window.clearTimeout = (handle) => clear(handles[handle]);
}"""


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 1)


class GatedLine:
    """A server that sends the big files gzipped, but only as many tenths as the test lets through."""

    def __init__(self, folder):
        self.asked, self._tenths, self._gate = Counter(), 0, threading.Condition()
        self._cuts = 0
        line = self

        class Gated(FileHandler):
            def do_GET(self):
                path = Path(self.translate_path(self.path))
                line.asked[path.name] += 1
                if path.name not in BIG:
                    super().do_GET()
                    return
                body, cuts = gzipped(path), line._cuts
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(path))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "max-age=600")
                self.end_headers()
                for tenth in range(10):
                    with line._gate:
                        line._gate.wait_for(lambda: line._tenths > tenth or line._cuts > cuts)  # noqa: B023
                    if line._cuts > cuts:
                        self.close_connection = True
                        break
                    self.wfile.write(body[len(body) * tenth // 10 : len(body) * (tenth + 1) // 10])

        self.server = Server(folder, handler=Gated)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def let_through(self, tenths, cut=False):
        with self._gate:
            self._tenths, self._cuts = tenths, self._cuts + cut
            self._gate.notify_all()


@pytest.fixture
def line(site_folder):
    started = GatedLine(site_folder)
    yield started
    started.let_through(0, cut=True)
    started.server.shutdown()
    started.server.server_close()


@pytest.fixture
def visitor(line, profile):
    made = profile()
    made.site = line.server.address
    made.release_engine()
    made.page.add_init_script(RECORD)
    return made


def bar_in(visitor, place="body"):
    return visitor.page.locator(place).get_by_role("progressbar", name="Loading")


def expect_percent(visitor, least, most):
    script = """([least, most]) => [...document.querySelectorAll(".wait progress")]
      .some((bar) => bar.offsetWidth && least <= bar.value && bar.value <= most)"""
    visitor.page.wait_for_function(script, arg=[least, most])


def test_the_bar_follows_the_bytes_and_then_says_that_it_is_starting(visitor, line):
    held = []
    visitor.page.context.route("**/engine.tgz", lambda route: held.append(route))
    visitor.open(open_rows(300, 300))
    expect(visitor.notice("wait")).to_contain_text("Loading more tools")
    for tenths, least, most in ((3, 15, 40), (7, 55, 85), (10, 100, 100)):
        line.let_through(tenths)
        expect_percent(visitor, least, most)
    expect(visitor.notice("wait")).to_contain_text("Starting up")
    visitor.page.context.unroute("**/engine.tgz")
    visitor.expect_moves(598)
    expect(bar_in(visitor)).to_have_count(0)
    figures = visitor.page.evaluate("figures")
    assert figures == sorted(figures)
    assert [line.asked[name] for name in BIG] == [1, 1]


def test_whatever_waits_shows_the_bar_once_and_drawing_shows_none(visitor, line):
    page = visitor.open(open_rows(42, 42)).page
    line.let_through(5)
    visitor.click(2, 2)
    page.click("#tab-create")
    page.select_option("#generate-shape", "heart")
    expect(bar_in(visitor)).to_have_count(0)
    for clicks, place in (
        ("#tab-watch", "#watch-dock"),
        ("#tab-create #generate", "#generate-busy"),
        ("#tab-map #export", "#export-dialog"),
    ):
        for button in clicks.split():
            page.click(button)
        expect(bar_in(visitor, place)).to_be_visible()
        expect_percent(visitor, 35, 65)
        expect(page.locator("progress:visible")).to_have_count(1)
        assert barriers(page) == []
    page.keyboard.press("Escape")
    expect(bar_in(visitor)).to_have_count(0)


def test_a_check_waits_in_its_panel_or_behind_other_tabs_and_downloads_nothing_twice(visitor, line):
    tab = CheckDriver(visitor.open(FIRST))
    line.let_through(5)
    tab.press("#check-one")
    expect(bar_in(visitor, "#check-busy")).to_be_visible()
    expect(visitor.notice("wait")).to_have_count(0)
    tab.page.click("#tab-map")
    expect(bar_in(visitor, "#notices")).to_be_visible()
    tab.page.click("#tab-check")
    expect(visitor.notice("wait")).to_have_count(0)
    assert len(tab.page.workers) == 1
    line.let_through(10)
    expect(tab.report).to_have_attribute("data-verdict", "failed")
    figures = tab.page.evaluate("figures")
    assert figures == sorted(figures)


def test_each_tab_of_the_browser_has_its_own_figure(visitor, line):
    line.let_through(5)
    expect_percent(visitor.open(open_rows(300, 300)), 35, 65)
    other = visitor.new_tab()
    other.page.route("**/engine.json", lambda route: None)
    expect_percent(other.open(open_rows(200, 200)), 0, 0)
    line.let_through(10)
    visitor.expect_moves(598)
    expect(bar_in(other)).to_have_attribute("value", "0")


@pytest.mark.slow
def test_from_the_offline_copy_the_bar_fills_too(line, profile):
    line.let_through(10)
    visitor = profile(service_workers="allow")
    visitor.site = line.server.address
    visitor.open(FIRST).start_engine().page.wait_for_function("() => navigator.serviceWorker.controller")
    line.let_through(0)
    later = visitor.new_tab()
    later.page.context.new_cdp_session(later.page).send("Network.clearBrowserCache")
    later.page.add_init_script(RECORD)
    later.open(open_rows(300, 300)).expect_moves(598)
    assert later.page.evaluate("figures.at(-1)") == 100


def test_after_a_broken_download_the_bar_starts_afresh(visitor, line):
    visitor.allowed_errors = ["Failed to fetch", "network error", "Network error"]
    line.let_through(7)
    expect_percent(visitor.open(open_rows(300, 300)), 55, 85)
    line.let_through(3, cut=True)
    visitor.expect_engine("failed")
    expect(bar_in(visitor)).to_have_count(0)
    visitor.page.get_by_role("button", name="Try again").click()
    expect_percent(visitor, 15, 40)
    line.let_through(10)
    visitor.expect_moves(598)


def test_a_slow_line_is_no_failure_but_a_silent_one_is_until_it_speaks(visitor, line):
    visitor.page.clock.install()
    visitor.page.add_init_script(SMALL_HANDLES)
    visitor.open(open_rows(300, 300))
    for tenths, least in ((2, 5), (5, 35)):
        line.let_through(tenths)
        expect_percent(visitor, least, 100)
        visitor.page.clock.fast_forward(60_000)
    assert visitor.page.get_attribute("html", "data-engine") == "loading"
    # Bytes may yet be on their way, and each of them renews the patience.
    for _ in range(200):
        visitor.page.clock.fast_forward(90_000)
        if visitor.page.get_attribute("html", "data-engine") == "failed":
            break
    else:
        pytest.fail("The page waits for ever.")
    line.let_through(8)
    visitor.expect_engine("loading")
    expect(visitor.notice("engine")).to_have_count(0)
    line.let_through(10)
    visitor.expect_moves(598)


def test_watch_shows_a_links_strategy_and_its_source_at_once_in_either_language(profile):
    visitor = profile().open(fragment="tab=watch&strategy=astar&compare=dfs&" + fragment_of(["SOE"]))
    page = visitor.page
    expect(page.locator("#watch-strategy")).to_have_value("astar")
    expect(page.locator("#watch-compare")).to_have_value("dfs")
    expect(page.locator("#watch-about")).to_contain_text("Manhattan distance to the exit")
    expect(page.locator("#watch-source .tok-definition").first).to_have_text("astar")
    comment = page.locator("#watch-source .tok-comment").first
    expect(comment).to_have_text("# A shorter way came since.")
    page.click("#language")
    expect(comment).to_have_text("# 더 짧은 길을 이미 찾았다.")

    lit = page.locator("#watch-source [aria-current]")
    expect(lit).to_have_text("heap = [entry(source, moves, goal)]")
    page.click("#language")
    expect(comment).to_have_text("# A shorter way came since.")
    expect(lit).to_have_text("heap = [entry(source, moves, goal)]")


def test_creates_examples_and_explains_views_can_be_chosen_at_once(visit):
    visitor = visit(FIRST)
    page = visitor.page
    page.click("#tab-create")
    page.check("#generate-kind-prim")
    expect(page.locator("#gallery button").first).to_be_visible()
    page.click("#tab-explain")
    page.get_by_role("button", name="Distance from S").click()
    expect(page.get_by_role("button", name="Distance from S")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#explain")).to_have_attribute("data-state", "heat")
