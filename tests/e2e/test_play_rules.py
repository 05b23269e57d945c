"""Play under the rules fire, edge, knight and jumps."""

from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.test_phone import expect_in_view
from tests.e2e.test_play_game import SMALL_PHONE, stop_time
from tests.e2e.test_play_tab import WATCH_FOR_SPOILERS
from tests.e2e.visitor import PHONE, Fingers

# The near gap is 4 s away but burns first. The far one takes 6 s. Each step on the way ends at a wall, so a
# press that a busy machine turns into a hold still makes one move.
BURNING = "rules=fire,edge&maps=XOXXXXX,FOOXXXX,XXOSXXX,XXXOOXX,XXXXOOX,XXXXXOX"
# Notes every number that is written on the board's cells.
WATCH_FOR_TIMES = """
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (words, ...place) {
  if (this.canvas.id === "board" && /\\d/.test(words)) spoilers.push("time");
  fillText.call(this, words, ...place);
};
"""


def playing(visitor, fields):
    visitor.open(fragment="tab=play&" + fields)
    expect(visitor.page.locator("#play-moves")).to_be_visible()
    return visitor


def tap_pad(visitor, ways):
    for way in ways:
        visitor.page.tap(f"#play-controls [value='{way}']")


def expect_cost(visitor, moves):
    expect(visitor.page.locator("#play-moves")).to_have_text(f"{moves} move" + ("" if moves == 1 else "s"))


def test_on_a_phone_a_friend_is_sent_a_burning_maze_loses_once_and_then_escapes(profile):
    maker = profile(**PHONE).open(fragment=BURNING)
    maker.expect_moves(6)
    maker.page.tap("#tab-play")
    maker.page.tap("#share")
    expect(maker.page.locator("#share-status")).not_to_be_empty()

    friend = profile(**SMALL_PHONE)
    page, news = friend.page, friend.page.locator("#play-news")
    page.add_init_script(WATCH_FOR_SPOILERS + WATCH_FOR_TIMES)
    page.goto(maker.clipboard())
    expect(news).to_have_text("Step off the edge of the board. Cells with sparks catch fire next.")
    assert friend.pixels(1, 1, "catching") > 0 == friend.pixels(1, 2, "catching")
    assert friend.pixels(-1, 1, "exit") > 0 == friend.pixels(-1, 2, "exit")
    tap_pad(friend, "L")
    expect(page.locator("#spoken")).to_contain_text("Open: Up (catches fire next), Right.")
    assert friend.pixels(1, 1, "burning") > 0 < friend.pixels(1, 2, "catching")
    tap_pad(friend, "U")
    expect(page.locator("#play-caught-why")).to_contain_text("both reached that cell at 2 s")
    assert page.evaluate("spoilers") == []

    friend.reload()
    expect(news).to_contain_text("The fire caught you")
    expect_in_view(friend, "#play-caught-undo", "#play-caught-restart", answer="#play-score")
    assert barriers(page) == []
    page.tap("#play-caught-undo")
    expect_cost(friend, 1)
    assert friend.pixels(1, 2, "burning") == 0
    tap_pad(friend, "U")
    page.tap("#play-caught-restart")
    tap_pad(friend, "DRDRD")
    page.touchscreen.tap(*friend.point(5.8, 5))
    expect(page.locator("#play-verdict")).to_have_text("Perfect!")
    expect_cost(friend, 6)
    assert friend.pixels(6, 5, "walker") > 0

    page.tap("#share")
    expect(page.locator("#share-status")).not_to_be_empty()
    maker.follow(friend.clipboard().partition("#")[2])
    expect(maker.page.locator("#play-theirs td:visible")).to_have_text(["6"])
    maker.follow("tab=play&walk=1.aAaB&" + BURNING)
    expect(maker.error).to_contain_text(
        "Move 2 of this link's walk (to row 1, column 2) is caught by the fire"
    )
    friend.expect_engine("loading")


def test_fog_hides_a_far_fire_the_timer_rests_while_caught_and_a_hint_says_how_far_to_undo(profile):
    visitor = playing(profile(), "fog=1&rules=fire,exits&maps=FOOOOOSOOOOOE")
    page = visitor.page
    assert visitor.pixels(0, 1, "catching") == 0
    expect(page.locator("#spoken")).not_to_contain_text("fire")
    visitor.press("a a")
    assert visitor.pixels(0, 2, "burning") > 0 == visitor.pixels(0, 0, "burning")
    expect(page.locator("#spoken")).to_contain_text("The nearest fire is at row 0, column 2.")
    visitor.press("r")
    stop_time(page)
    visitor.press("a a a")
    page.clock.run_for(5000)
    expect(page.locator("#play-time")).to_have_text("0:00")
    expect(page.locator("#play-fog")).to_be_disabled()
    visitor.press("h")
    expect(page.locator("#play-news")).to_contain_text("Undo 1 move.")
    visitor.press("z h")
    expect(page.locator("#play-news")).to_have_text("Hint: go right.")
    page.clock.run_for(2000)
    expect(page.locator("#play-time")).to_have_text("0:02")


def test_a_knight_jumps_by_swipe_click_keys_and_pad_and_a_board_of_regions_ends_the_game(profile):
    visitor = playing(profile(), "rules=knight&maps=SOOO,OXOO,OOOO,OXOE")
    page = visitor.page
    expect(page.locator("#play-pad")).to_be_hidden()
    expect(page.locator("#spoken")).to_contain_text("Open: 2 right and 1 down, 2 down and 1 right.")
    expect(page.get_by_role("button", name="2 up and 1 left")).to_be_disabled()
    assert visitor.pixels(1, 2, "accent") > 0 == visitor.pixels(0, 1, "accent")
    assert barriers(page) == []
    visitor.click(0, 1)
    visitor.drag((0, 2), (1, 2))
    expect_cost(visitor, 0)
    visitor.drag((2, 1), (3, 3))
    expect_cost(visitor, 1)
    visitor.press("z")
    expect_cost(visitor, 0)
    visitor.click(1, 2)
    expect_cost(visitor, 1)
    # The trail is an arc, and no band.
    assert visitor.pixels(1, 1, "trail-arc") > 0 == visitor.pixels(1, 1, "trail")
    visitor.press("ArrowLeft")
    expect(page.locator("#play-news")).to_contain_text("Two left, and then up or down?")
    visitor.press("ArrowUp")
    expect(page.locator("#spoken")).to_contain_text("Row 0, column 0.")
    page.get_by_role("button", name="2 down and 1 right").press("Enter")
    visitor.press("h")
    expect(page.locator("#play-news")).to_have_text("Hint: jump 2 right and 1 down.")
    visitor.press("d s")
    expect(page.locator("#play-yours td:visible")).to_have_text(["4"])

    visitor.follow("tab=play&rules=regions&maps=OXO")
    visitor.expect_moves(2)
    expect(page.locator("#panel-play")).to_be_hidden()
    visitor.press("d z h r")
    visitor.follow("tab=play&maps=SOE")
    expect(page.locator("#play-pad")).to_be_visible()
    expect(page.locator("#play-jumps")).to_be_hidden()


def test_with_a_few_jumps_steps_stay_as_they_are_and_a_swipe_leaves_the_board(profile):
    visitor = playing(profile(**PHONE), "rules=edge,jumps=2&maps=XXXXXXXX,XSOXXXXX,XXXXOXXX,XXXXXXLO")
    page, fingers = visitor.page, Fingers(visitor)
    pockets = page.locator("#play-pockets")
    expect(pockets).to_contain_text("2 jumps left")
    assert visitor.pixels(3, 8, "shut") > 0 == visitor.pixels(3, 8, "exit")
    tap_pad(visitor, "R")
    page.touchscreen.tap(*visitor.point(2, 4))
    expect(pockets).to_contain_text("1 jump left")
    visitor.press("Shift+ArrowLeft Escape ArrowUp Shift+ArrowRight ArrowDown")
    expect(pockets).to_contain_text("0 jumps left")
    expect(page.locator("#spoken")).to_contain_text("Open: Down (off the board), Right.")
    assert visitor.pixels(3, 8, "exit") > 0
    for kind, points in (("Start", [(150, 250)]), ("Move", [(150, 300)]), ("End", [])):
        fingers.send(kind, *points)
    expect(page.locator("#play-yours td")).to_have_text(["3", "1", "4"])
    expect(page.locator("#play-last-leg")).to_have_text("To the edge")


def test_in_an_embed_the_jumps_take_no_height_from_the_board(profile):
    visitor = playing(profile(viewport={"width": 480, "height": 480}), "embed=1&rules=jumps=1&maps=SOO,OOE")
    steps, jumps = (visitor.page.locator(name).bounding_box() for name in ("#play-pad", "#play-jumps"))
    assert (jumps["y"], jumps["height"]) == (steps["y"], steps["height"])
    assert steps["x"] + steps["width"] < jumps["x"] < jumps["x"] + jumps["width"] < 480
