"""What the page does and says while its files load, and when they cannot."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.visitor import Visitor, fragment_of
from tests.markers import slow
from tests.mazes import FIRST, open_rows
from tools.chromium import FLAGS, find_chromium
from tools.project import ROOT


def boot_words(page):
    return expect(page.locator("#boot p:visible").first)


@pytest.fixture
def page(empty_context):
    """A page on which errors are expected."""
    return empty_context().new_page()


def test_a_loading_state_shows_before_python_arrives(page, site):
    page.route("**/micropython.wasm", lambda route: None)
    page.goto(site, wait_until="domcontentloaded")
    boot_words(page).to_have_text("Opening Maze Escape…")


def test_a_tab_that_gets_no_frames_still_shows_the_page(page, site):
    page.add_init_script("window.requestAnimationFrame = () => 1")
    page.goto(site)
    expect(page.locator("#result")).to_have_attribute("data-moves", re.compile(r"\d+"))
    assert page.evaluate("board.width") == page.evaluate("board.clientWidth") > 100


def test_without_scripts_the_page_says_so(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site)
        assert page.inner_text("#boot").startswith("Maze Escape needs JavaScript")


def test_without_webassembly_the_page_says_so(page, site):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site)
    boot_words(page).to_contain_text("needs WebAssembly")


def test_a_double_clicked_or_unbuilt_page_says_what_to_run(page, serve, site_folder):
    for address in ((ROOT / "index.html").as_uri(), (site_folder / "index.html").as_uri(), serve(ROOT)):
        page.goto(address)
        boot_words(page).to_have_text(re.compile("has to be built and served.*python -m tools serve"))


@pytest.mark.parametrize(
    "lost",
    [
        "core.js",
        "error-*",
        "micropython.mjs",
        "micropython.wasm",
        "startup.py",
        "page.json",
        "main.py",
        "bridge.js",
    ],
)
def test_a_site_that_lacks_a_file_says_what_to_do(page, site, lost):
    page.route(f"**/{lost}", lambda route: route.fulfill(status=404, body="Not found"))
    page.goto(site)
    boot_words(page).to_have_text(re.compile("could not be loaded.*python -m tools serve"))


def test_the_page_opens_without_a_plugin_that_it_does_not_use(page, site):
    page.route("**/py-game-*", lambda route: route.fulfill(status=404, body="Not found"))
    Visitor(page, site, []).open(FIRST).expect_moves(16)
    expect(page.locator("#boot")).to_be_hidden()


@pytest.mark.parametrize(
    "lost",
    [
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        *map(slow, ["engine.json", "pyodide.mjs", "engine.tgz", "*.whl"]),
    ],
)
def test_when_the_engine_cannot_load_the_page_says_so_goes_on_and_retries(page, site, lost):
    page.context.route(f"**/{lost}", lambda route: route.fulfill(status=404, body="Not found"))
    visitor = Visitor(page, site, []).open(FIRST).expect_engine("failed")
    expect(visitor.notice("engine")).to_contain_text("could not load")
    visitor.follow(fragment_of(open_rows(128, 128)))
    visitor.expect_moves(254)
    visitor.follow(fragment_of(open_rows(300, 300)))
    expect(visitor.notice("wait")).to_be_visible()
    page.context.unroute(f"**/{lost}")
    page.get_by_role("button", name="Try again").click()
    visitor.expect_moves(598)
    expect(visitor.notice("engine")).to_have_count(0)


def test_a_big_link_opened_early_waits_visibly_and_then_opens(visit):
    visitor = visit(open_rows(1000, 1000))
    expect(visitor.notice("wait")).to_contain_text("Loading more tools")
    assert visitor.result.get_attribute("data-moves") is None
    assert visitor.pixels(6, 8, "floor") > 0
    visitor.start_engine().expect_moves(1998)
    expect(visitor.notice("wait")).to_have_count(0)


def test_a_big_resize_asked_early_is_carried_out_on_what_was_drawn_meanwhile(visit):
    visitor = visit(["SLOE"])
    visitor.resize(9, 2000)
    expect(visitor.notice("wait")).to_be_visible()
    visitor.click(0, 2)
    visitor.start_engine().expect_rows(["SLXE" + "O" * 1996] + ["O" * 2000] * 8)
    visitor.expect_moves(5)


def test_the_newest_of_several_links_wins(visit):
    visitor = visit(open_rows(600, 600))
    visitor.page.evaluate(
        """window.answers = new Set();
        new MutationObserver(() => answers.add(result.dataset.moves)).observe(result, { attributes: true })"""
    )
    visitor.follow(fragment_of(open_rows(500, 500)))
    visitor.follow(fragment_of(open_rows(200, 200)))
    visitor.start_engine().expect_moves(398)
    assert set(visitor.page.evaluate("[...answers]")) - {None} == {"398"}


def test_with_site_data_blocked_the_page_and_its_engine_work_and_say_they_are_not_saving(
    playwright, site, tmp_path
):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(
        '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
    )
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=find_chromium(), channel="chromium", args=FLAGS, locale="en-US"
    ) as context:
        visitor = Visitor(context.new_page(), site, []).open(["SLOE"])
        expect(visitor.notice("saving")).to_contain_text("Not saving")
        visitor.expect_engine("ready").click(0, 2)
        visitor.expect_moves(-1)
        assert not [fault for fault in visitor.faults if "Traceback" in fault]


def test_without_the_engine_what_needs_it_says_so_and_asks_no_other_site(page, site):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.context.route("**/engine.json", lambda route: route.fulfill(status=404, body="Not found"))
    visitor = Visitor(page, site, []).open(FIRST).expect_engine("failed")
    for enter in (
        lambda: visitor.maps.fill("S,O,L\nX,X,O\nE,O,O"),
        lambda: page.set_input_files("#open", {"name": "a.csv", "mimeType": "", "buffer": b"S,L\nX,E"}),
    ):
        enter()
        expect(visitor.notice("wait")).to_contain_text("needs tools that could not load")
        expect(visitor.error).to_be_empty()
    page.click("#export")
    page.select_option("#export-format", "csv")
    expect(page.locator("#export-status")).to_contain_text("could not load")
    assert [address for address in asked if not address.startswith((site, "blob:"))] == []
    page.context.unroute("**/engine.json")
    page.get_by_role("dialog").get_by_role("button", name="Try again").click()
    expect(page.locator("#export-text")).to_have_text("S,L X,E")


def test_a_part_that_loads_at_the_second_try_takes_its_error_away(page, site):
    page.route("**/create.json", lambda route: route.abort(), times=1)
    visitor = Visitor(page, site, []).open(FIRST)
    page.click("#tab-create")
    expect(visitor.error).to_contain_text("could not be loaded")
    page.click("#tab-create")
    expect(page.locator("#generate")).to_be_visible()
    expect(visitor.error).to_be_empty()


@pytest.mark.parametrize(
    ("agent", "older", "oldest_supported"),
    [
        ("Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/{}.0.0.0 Safari/537.36", 111, 112),
        ("Mozilla/5.0 (Linux; Android 9; wv) Version/4.0 Chrome/{}.0.0.0 Mobile Safari/537.36", 90, 112),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/{}.0", 113, 114),
        ("Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/{} Mobile/15E148 Safari/604.1", "16.3.1", "16.4"),
    ],
)
def test_an_old_browser_is_told_so_before_python_arrives_and_may_still_try(
    profile, agent, older, oldest_supported
):
    visitor = profile(user_agent=agent.format(older))
    visitor.page.route("**/micropython.wasm", lambda route: None)
    visitor.page.goto(visitor.site, wait_until="domcontentloaded")
    boot_words(visitor.page).to_contain_text("Safari 16.4, Chrome 112 or Firefox 114")
    visitor.page.unroute("**/micropython.wasm")
    expect(visitor.wait_for_page().notice("old")).to_contain_text("too old")
    assert profile(user_agent=agent.format(oldest_supported)).open().notice("old").count() == 0


def test_a_browser_without_module_workers_is_told_at_once_and_keeps_small_mazes(profile):
    visitor = profile()
    visitor.page.add_init_script("window.Worker = class { terminate() {} }")
    expect(visitor.open(FIRST).notice("engine")).to_contain_text("cannot run some tools")
    visitor.click(2, 2)
    visitor.expect_moves(-1)
