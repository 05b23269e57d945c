"""The one Share dialog, which asks what to send, and the question before a challenge is given away."""

from playwright.sync_api import expect

from solver import Maze, link
from tests.e2e.accessibility import barriers
from tests.e2e.visitor import fragment_of

ROWS = ["SLE", "OOO"]


def expect_choices(visitor, chosen, *names):
    """Open Share, and expect it to offer just these things, with one of them chosen."""
    visitor.page.click("#share")
    expect(visitor.page.locator("#share-what label")).to_have_text(list(names))
    expect(visitor.page.get_by_role("radio", name=chosen)).to_be_checked()


def test_each_tab_offers_what_it_can_send_and_begins_with_what_suits_it(visit):
    visitor = visit(ROWS)
    page, usual = visitor.page, ("The solved maze", "A puzzle")
    expect_choices(visitor, "The solved maze", *usual)
    visitor.press("Escape")
    for tab, own in (("watch", "This step"), ("explain", "The explanation")):
        page.click("#tab-" + tab)
        expect_choices(visitor, own, *usual, own)
        visitor.press("Escape")
    page.click("#tab-play")
    expect_choices(visitor, "A puzzle", *usual)
    visitor.press("Escape")
    page.press("#board", "d")
    page.press("#board", "d")
    expect_choices(visitor, "My walk", *usual, "My walk")
    assert barriers(page) == []
    visitor.press("Escape")

    visitor.follow("tab=check&" + link.encode(Maze.from_rows(["OXO"], "regions"), "boj-1926"))
    visitor.expect_problem("boj-1926")
    expect_choices(visitor, "The problem", "The solved maze", "The problem")


def test_a_puzzle_is_sent_from_map_by_keyboard_with_its_title(visit):
    visitor = visit(ROWS)
    page = visitor.page
    page.click("#share")
    page.fill("#share-maze-title", "Monday")
    page.press("#share-solved", "ArrowRight")
    expect(page.locator("#share-kind")).to_contain_text("the route hidden")
    expect(page.locator("#share-status")).to_contain_text("copied")
    assert visitor.clipboard() == f"{visitor.site}#tab=play&title=Monday&{fragment_of(ROWS)}"
    assert "embed=1&amp;tab=play" in page.input_value("#share-embed")


def test_a_challenge_asks_before_a_tab_or_print_shows_its_solution(profile):
    visitor = profile().open(fragment="tab=play&" + fragment_of(ROWS))
    page, question = visitor.page, visitor.page.locator("#play-spoiler")
    expect(page.locator("#play-moves")).to_have_text("0 moves")
    visitor.press("s")
    for leave in (
        lambda: page.click("#tab-explain"),
        lambda: page.press("#tab-play", "ArrowLeft"),
        lambda: page.click("#print"),
        lambda: visitor.press("ControlOrMeta+P"),
    ):
        leave()
        expect(question).to_be_visible()
        page.get_by_role("button", name="Keep playing").click()
        expect(page.locator("html")).to_have_attribute("data-tab", "play")
        assert page.locator("#print-dialog").count() == 0
        assert visitor.result.get_attribute("data-moves") is None

    expect(visitor.reload().page.locator("#play-moves")).to_have_text("1 move")
    page.click("#tab-map")
    assert barriers(page) == []
    page.get_by_role("button", name="Show the solution").click()
    visitor.expect_moves(2)
    page.click("#tab-play")
    expect(page.locator("#play-moves")).to_have_text("1 move")
    page.click("#tab-map")
    visitor.expect_moves(2)


def test_nobody_is_asked_who_has_got_out_or_who_saw_the_solution_first(profile, visit):
    friend = profile().open(fragment="tab=play&" + fragment_of(ROWS))
    expect(friend.page.locator("#play-moves")).to_have_text("0 moves")
    friend.press("d d")
    maker = visit(ROWS)
    maker.page.click("#tab-play")
    expect(maker.page.locator("#play-moves")).to_have_text("0 moves")
    for visitor in (friend, maker):
        visitor.page.click("#tab-map")
        visitor.expect_moves(2)
