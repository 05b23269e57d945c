"""The timer, the finish, fog, walks in links, and the next maze."""

import pytest
from playwright.sync_api import expect

from solver import Maze, solve
from tests.e2e.accessibility import barriers
from tests.e2e.test_anywhere import embed_in_a_blog
from tests.e2e.test_phone import expect_in_view
from tests.e2e.test_play_tab import expect_score, playing
from tests.e2e.visitor import PHONE, fragment_of
from tests.mazes import MINE

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
HALL = ["SOOOOOOOE", "XXXXXXXXX"]
# Notes, from the page's first moment, whether a frame has anything but fog under the far end of the hall.
WATCH_THE_FAR_WALL = """
window.seen = new Set();
const look = () => {
  const board = document.getElementById("board");
  if (board?.dataset.view) {
    const [left, top, side] = board.dataset.view.split(" ").map((length) => length * devicePixelRatio);
    const { data } = board.getContext("2d").getImageData(left + 7.5 * side, top + 1.5 * side, 1, 1);
    const fog = getComputedStyle(document.documentElement).getPropertyValue("--fog").trim();
    const colour = "#" + [...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("");
    seen.add(!data[3] ? "nothing" : colour === fog ? "fog" : "maze");
  }
  requestAnimationFrame(() => setTimeout(look));
};
look();
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# The test clock's handles have more than the 32 bits that reach MicroPython.
SHORT_HANDLES = """() => {
  const [start, stop, handles] = [setTimeout, clearTimeout, []];
  window.setTimeout = (...call) => 1e6 + handles.push(start(...call));
  window.clearTimeout = (handle) => stop(handles[handle - 1e6 - 1] ?? handle);
}"""


def stop_time(page):
    """Stop the page's clock, so that time passes only by `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.evaluate(SHORT_HANDLES)


def test_the_timer_runs_from_the_first_move_to_the_finish_and_only_while_play_is_seen(profile):
    visitor = playing(profile(), ["SOOE"])
    page = visitor.page
    stop_time(page)

    def expect_after(seconds, face):
        page.clock.run_for(int(seconds * 1000))
        expect(page.locator("#play-time")).to_have_text(face)

    visitor.press("w")
    expect_after(5, "0:00")
    visitor.press("d z")
    expect_after(61.25, "1:01")
    visitor.leave_challenge("#tab-map")
    page.clock.run_for(30_000)
    page.click("#tab-play")
    expect_after(1, "1:02")
    page.evaluate(HIDE, True)
    page.clock.run_for(30_000)
    page.evaluate(HIDE, False)
    visitor.press("d r")
    expect_after(5, "0:00")
    visitor.press("z")
    expect_after(1, "1:03")
    visitor.press("d d")
    expect_after(9, "1:03.2")
    expect(page.locator("#spoken")).to_have_text("Perfect! 3 of 3 stars. 3 moves. The timer shows 1:03.2.")


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_finish_is_in_view_on_a_small_phone_and_keeps_still_if_asked_to(profile, wish, moves):
    visitor = profile(reduced_motion=wish, **SMALL_PHONE).open(fragment="tab=play&walk=1.kal&maps=SLE")
    page = visitor.page
    expect(page.locator("#play-try")).to_be_visible()
    if not moves:
        assert page.get_attribute("#play", "data-state") == "replayed"
    page.tap("#play-try")
    page.evaluate("addEventListener('animationstart', (event) => (window.moved = true))")
    visitor.press("d d")
    expect(page.locator("#play-verdict")).to_have_text("You beat their walk!")
    ends = ("#play-table", "#play-next", "#play-again", "#share")
    expect_in_view(visitor, *ends, answer="#play-score")
    expect(page.locator("#play-stars")).to_be_in_viewport(ratio=1)
    visitor.next_frame()
    assert page.evaluate("!!window.moved") == moves


def test_a_challenge_in_fog_never_shows_what_is_far_away_until_the_walker_is_out(profile, serve, tmp_path):
    maker = playing(profile(), HALL)
    assert maker.pixels(1, 7, "wall") > 0
    maker.page.click("#play-fog")
    assert maker.pixels(1, 7, "wall") == 0 < maker.pixels(1, 2, "wall")
    address = maker.share()
    assert address == f"{maker.site}#tab=play&fog=1&{fragment_of(HALL)}"

    friend, held = profile(), []
    page = friend.page
    page.add_init_script(WATCH_THE_FAR_WALL)
    page.route("**/parts/play.json", lambda route: held.append(route))
    page.goto(address)
    friend.wait_for_page().next_frame()
    page.wait_for_function("() => seen.has('nothing')")
    held[0].continue_()
    expect_score(friend, 0)
    page.click("#play-fog", force=True)
    page.click("#tab-play")
    friend.press("d d h r")
    friend.next_frame()
    assert set(page.evaluate("[...seen]")) == {"nothing", "fog"}
    assert barriers(page) == []
    friend.press("d " * 8)
    assert friend.pixels(1, 0, "wall") > 0
    friend.press("r")
    assert friend.pixels(1, 7, "wall") == 0
    page.click("#play-fog")
    assert friend.pixels(1, 7, "wall") > 0

    friend.follow(f"tab=play&fog=1&title=Again&{fragment_of(HALL)}")
    expect(page.locator("#play-fog")).to_be_disabled()
    friend.follow(f"tab=play&{fragment_of(HALL)}")
    expect(page.locator("#play-fog")).to_have_attribute("aria-pressed", "false")

    reader = profile()
    reader.page.add_init_script(WATCH_THE_FAR_WALL)
    frame = embed_in_a_blog(reader, maker.page.input_value("#share-embed"), serve, tmp_path)
    embedded = reader.page.frames[1]
    embedded.wait_for_function("() => seen.has('fog')")
    assert not embedded.evaluate("seen.has('maze')")
    for _ in range(8):
        frame.get_by_role("button", name="Right", exact=True).press("Enter")
    for name in ("#play-stars", "#play-time", "#play-again", "#share"):
        expect(frame.locator(name)).to_be_in_viewport(ratio=1)


def test_a_walk_is_shared_replayed_scored_afresh_and_tried_without_the_engine(profile):
    maker = profile().open(fragment="tab=play&rules=terrain&maps=S5OE,OOOX")
    expect(maker.page.locator("#play-news")).not_to_be_empty()
    maker.press("d d d")
    maker.page.click("#share")
    expect(maker.page.locator("#share-status")).not_to_be_empty()
    expect(maker.page.locator("#share-kind")).to_contain_text("sees it replayed")
    fragment = maker.clipboard().partition("#")[2]
    assert fragment.startswith("tab=play&walk=1.m&m=2.")

    friend = playing(profile(), ["SE"])
    page, cost = friend.page, friend.page.locator("#play-moves")
    stop_time(page)
    friend.follow("cost=1&" + fragment)
    expect(page.locator("#play-news")).to_contain_text("A replay")
    page.clock.run_for(1000)
    expect(cost).to_have_text("5 s")
    page.click("#play-pause")
    friend.press("a z")
    page.clock.run_for(5000)
    expect(cost).to_have_text("5 s")
    page.click("#play-pause")
    page.clock.run_for(5000)
    expect(page.locator("#play-theirs td:visible")).to_have_text(["7"])
    expect(page.locator("#play-best td:visible")).to_have_text(["5"])
    page.click("#play-rewatch")
    expect(cost).to_have_text("0 s")
    page.click("#play-skip")
    expect(cost).to_have_text("7 s")
    page.clock.resume()
    assert barriers(page) == []
    assert friend.pixels(1, 1, "leg-1") == 0
    assert friend.share().endswith("#" + fragment)
    page.click("#play-try")
    friend.press("s d d w d")
    expect(page.locator("#play-verdict")).to_have_text("You beat their walk!")
    assert friend.pixels(1, 1, "leg-1") > 0
    friend.expect_engine("loading")


def test_a_walk_that_cannot_be_replayed_says_where_and_its_maze_still_opens(profile):
    visitor = profile().open(fragment="tab=play&walk=1.kK&maps=SOE")
    expect(visitor.error).to_contain_text("Move 2 of this link's walk (from row 0, column 1) is not allowed")
    for walk, words in (
        ("1.k*", "damaged at move 2"),
        ("1.ka", "stops after move 2"),
        ("1.m", "Move 3 of this link's walk comes after"),
        ("2.l", "newer version"),
        ("1." + "ka" * 10_001, "after move 20,000"),
    ):
        visitor.follow(f"tab=play&walk={walk}&maps=SOE")
        expect(visitor.error).to_contain_text(words)
    visitor.press("d")
    expect_score(visitor, 1)
    expect(visitor.error).to_be_empty()
    # The walk is not tried on the maze that stays when the link's own is damaged.
    visitor.follow("tab=play&walk=1.l&m=1.AAAA")
    expect(visitor.error).to_contain_text("link")
    expect_score(visitor, 1, "Go to the exit.")


def test_next_maze_is_harder_each_time_keeps_the_fog_and_leaves_the_own_maze_a_click_away(author):
    page, keys = author.page, {"U": "w", "D": "s", "L": "a", "R": "d"}
    page.click("#tab-play")
    page.click("#play-fog")

    def walk_out():
        route = solve(Maze.from_rows(author.rows()))
        author.press(" ".join(keys[step] for leg in route.steps for step in leg))
        expect(page.locator("#play-verdict")).to_have_text("Perfect!")
        return route.moves

    lengths = [walk_out()]
    page.click("#play-next")
    expect(author.notice("wait")).to_be_visible()
    page.click("#play-again")
    expect(author.notice("wait")).to_be_hidden()
    author.start_engine()
    author.expect_rows(MINE)
    walk_out()
    for _ in range(2):
        before = author.maps.input_value()
        author.press("n")
        expect(author.maps).not_to_have_value(before)
        expect_score(author, 0)
        expect(page.locator("#play-time")).to_have_text("0:00")
        expect(page.locator("#play-fog")).to_have_attribute("aria-pressed", "true")
        lengths.append(walk_out())
    assert lengths[0] < lengths[1] < lengths[2]
    last = author.rows()
    author.reload().expect_rows(last)
    expect(page.locator("#play-fog")).to_have_attribute("aria-pressed", "true")
    page.click("#back")
    author.expect_rows(MINE)


def test_fog_that_was_switched_on_or_off_stays_so_after_a_reload(profile):
    visitor = playing(profile(), HALL)
    page = visitor.page
    page.click("#play-fog")
    page.add_init_script(WATCH_THE_FAR_WALL)
    visitor.reload()
    page.wait_for_function("() => seen.has('fog')")
    assert not page.evaluate("seen.has('maze')")
    page.click("#play-fog")
    visitor.reload()
    page.wait_for_function("() => seen.has('maze')")
    expect(page.locator("#play-fog")).to_have_attribute("aria-pressed", "false")
