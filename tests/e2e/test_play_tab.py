"""The Play tab: walking a maze by keys, pad and swipes."""

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.visitor import PHONE, Fingers, fragment_of
from tests.markers import slow
from tests.mazes import FIRST, SECOND, open_rows

ACROSS = ["SOEOL", "OXXXO", "OOOOO"]
# Each move ends at a wall, so a press that a busy machine turns into a hold still makes one move.
STAIRS = ["SOXX", "XOLX", "XXOE"]
# Notes every sign of the solution from the page's first moment: an answer, or a line in a leg's colour.
WATCH_FOR_SPOILERS = """
window.spoilers = [];
new MutationObserver((changes) => changes.forEach(() => spoilers.push("answer")))
  .observe(document, { subtree: true, attributeFilter: ["data-moves"] });
const stroke = CanvasRenderingContext2D.prototype.stroke;
CanvasRenderingContext2D.prototype.stroke = function (...path) {
  const leg = getComputedStyle(document.documentElement).getPropertyValue("--leg-1").trim();
  if (this.strokeStyle === leg) spoilers.push("route");
  stroke.apply(this, path);
};
"""


def playing(visitor, rows):
    """Open a maze in Play, and return the visitor."""
    visitor.open(fragment="tab=play&" + fragment_of(rows))
    expect(visitor.page.locator("#play-news")).not_to_be_empty()
    return visitor


def expect_score(visitor, moves, news=""):
    expect(visitor.page.locator("#play-moves")).to_have_text("1 move" if moves == 1 else f"{moves} moves")
    expect(visitor.page.locator("#play-news")).to_contain_text(news)


def test_a_maze_is_walked_by_keys_without_the_engine_and_ends_against_the_best(visit):
    visitor = visit(ACROSS)
    page = visitor.page
    page.click("#tab-play")
    expect_score(visitor, 0, "Find the lever")
    assert visitor.pixels(0, 2, "shut") > visitor.pixels(0, 2, "exit")
    visitor.press("ArrowUp ArrowRight d")
    expect_score(visitor, 2, "still shut")
    expect(page.locator("#spoken")).to_have_text("Row 0, column 2. Open: Left, Right.")
    visitor.press("d ArrowRight")
    expect_score(visitor, 4, "the exit is open")
    assert visitor.pixels(0, 2, "exit") > visitor.pixels(0, 2, "shut")
    visitor.press("z Control+z")
    expect_score(visitor, 2, "still shut")
    visitor.press("r")
    expect_score(visitor, 0)
    visitor.press("s s h")
    expect_score(visitor, 2, "Hint: go")
    visitor.press("d d d d h")
    expect_score(visitor, 6, "Hint: go up.")
    assert visitor.pixels(1, 4, "accent") > 0 == visitor.pixels(0, 1, "leg-1")

    visitor.press("w w a ArrowLeft a")
    expect_score(visitor, 10, "The best possible is 6.")
    expect(page.locator("#play-yours td")).to_have_text(["8", "2", "10"])
    expect(page.locator("#play-best td")).to_have_text(["4", "2", "6"])
    expect(page.locator("#play-hints")).to_have_text("Hints used: 2")
    assert visitor.pixels(2, 2, "trail") > 0 < visitor.pixels(0, 1, "leg-1")
    page.click("#play-again")
    expect_score(visitor, 0)
    assert visitor.pixels(0, 1, "leg-1") == 0

    page.click("#tab-map")
    visitor.expect_rows(ACROSS)
    visitor.expect_moves(6)
    assert visitor.pixels(0, 0, "walker") == 0
    visitor.expect_engine("loading")


def test_the_walk_outlasts_a_look_at_another_tab_but_not_an_edit(profile):
    visitor = playing(profile(locale="ko-KR"), ACROSS)
    page = visitor.page
    page.dispatch_event("#board", "keydown", {"key": "ㅇ", "code": "KeyD"})
    expect(page.locator("#play-moves")).to_have_text("이동 1회")
    page.click("#language")
    page.focus("#tab-play")
    visitor.press("Home Tab Enter d")  # The Tab leads to "Show the solution".
    expect(page.locator("#panel-map")).to_be_visible()
    page.click("#tab-play")
    expect_score(visitor, 1)
    page.click("#tab-map")
    visitor.click(2, 2)
    page.click("#tab-play")
    expect_score(visitor, 0)


def test_on_a_phone_the_pad_and_swipes_walk_with_the_board_in_sight(profile):
    visitor = playing(profile(**PHONE), STAIRS)
    page = visitor.page
    for width, height in ((667, 375), (844, 390), (375, 600), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        for name in ("#board", "#play-pad", "#play-moves"):
            expect(page.locator(name)).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Right").tap()
    expect_score(visitor, 1)
    fingers = Fingers(visitor)
    fingers.send("Start", (150, 250))
    fingers.send("Start", (150, 250), (250, 250))
    fingers.send("Move", (150, 310), (250, 310))
    fingers.send("End")
    visitor.next_frame()
    expect_score(visitor, 1)
    for moves, end in enumerate([(205, 380), (300, 310), (195, 380)], 2):
        fingers.send("Start", (200, 300))
        fingers.send("Move", end)
        fingers.send("End")
        expect_score(visitor, moves)
    page.get_by_role("button", name="Right").press("Enter")
    expect_score(visitor, 5, "cannot be done in fewer")


def test_a_resting_finger_keeps_walking_and_is_steered_without_lifting(profile):
    visitor = playing(profile(**PHONE), ["SOOO", "XXXO", "XXXE"])
    fingers = Fingers(visitor)
    fingers.send("Start", (150, 250))
    fingers.send("Move", (200, 250))
    expect_score(visitor, 3)
    fingers.send("Move", (200, 300))
    expect_score(visitor, 5, "You are out")


def test_holding_the_pad_keeps_walking(profile):
    visitor = playing(profile(), ["SOOOE"])
    expect_score(visitor, 0, "Go to the exit")
    visitor.page.get_by_role("button", name="Right").hover()
    visitor.page.mouse.down()
    expect_score(visitor, 4, "You are out")
    expect(visitor.page.locator("#play-yours td:visible")).to_have_text(["4"])


def test_a_challenge_opens_in_play_and_never_shows_the_solution(visit, profile):
    maker = visit(FIRST)
    maker.page.click("#tab-play")
    maker.page.click("#share")
    expect(maker.page.locator("#share-status")).not_to_be_empty()
    friend = profile()
    friend.page.add_init_script(WATCH_FOR_SPOILERS)
    friend.page.goto(maker.clipboard())
    expect_score(friend, 0, "Find the lever")
    friend.press("d")
    expect_score(friend, 1)
    friend.next_frame()
    assert friend.page.evaluate("spoilers") == []
    friend.leave_challenge("#tab-map")
    friend.next_frame()
    assert set(friend.page.evaluate("spoilers")) == {"answer", "route"}

    friend.page.evaluate("spoilers.length = 0")
    friend.follow("tab=play&" + fragment_of(ACROSS))
    friend.expect_size(3, 5)
    friend.next_frame()
    assert "route" not in friend.page.evaluate("spoilers")


def test_a_maze_with_no_way_out_says_so_before_it_is_shared(profile):
    visitor = playing(profile(), SECOND)
    page = visitor.page
    expect_score(visitor, 0, "no way out")
    page.click("#share")
    expect(page.locator("#share-no-way")).to_contain_text("nobody can finish")
    expect(page.locator("#share-link")).to_have_value(f"{visitor.site}#tab=play&{fragment_of(SECOND)}")
    page.check("#share-solved")
    expect(page.locator("#share-no-way")).to_be_hidden()
    visitor.press("Escape")
    page.click("#play-why")
    expect(page.locator("#panel-explain")).to_be_visible()

    visitor.follow("tab=play&maps=SOL")
    expect(page.locator("#play-news")).to_contain_text("place the exit")
    page.click("#share")
    expect(page.locator("#share-no-way")).to_be_visible()


def test_on_a_big_maze_the_view_follows_the_walker_and_the_engine_gives_the_hints(profile):
    visitor = playing(profile(), open_rows(300, 300))
    expect(visitor.page.locator("#play-news")).to_have_text("Opening the maze…")
    visitor.start_engine()
    expect_score(visitor, 0, "Find the lever")
    visitor.press("d " * 50 + "h")
    expect_score(visitor, 50, "Hint: go right.")
    assert visitor.view()[2] > 20
    assert visitor.pixels(0, 50, "walker") > 0
    visitor.leave_challenge("#tab-map")
    assert visitor.view()[2] < 3


@pytest.mark.parametrize("options", [{"color_scheme": "light"}, slow(PHONE | {"color_scheme": "dark"})])
def test_play_has_no_barriers(profile, options):
    visitor = playing(profile(**options), ["SLE"])
    for keys in ("h", "d d"):
        visitor.press(keys)
        assert barriers(visitor.page) == []
    visitor.follow("tab=play&maps=SXE")
    expect_score(visitor, 0, "no way out")
    assert barriers(visitor.page) == []
    visitor.page.click("#share")
    assert barriers(visitor.page) == []
