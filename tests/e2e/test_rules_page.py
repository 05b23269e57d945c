"""Rules on the page: choosing them, drawing under them, and every tab that follows them."""

import json

import pytest
from playwright.sync_api import expect

from solver import Maze, link
from tests.e2e.accessibility import barriers
from tests.e2e.paper import open_print
from tests.e2e.visitor import PHONE, Fingers
from tests.ruled import ADVENTURE, reference_cost
from tools.project import ROOT


def fragment(rules, rows):
    return link.encode(Maze.from_rows(rows, rules))


def expect_maze(visitor, rules, rows):
    visitor.expect_rows([f"rules: {rules}", *rows])
    visitor.expect_moves(reference_cost(rows, rules))


def frozen(name):
    return ROOT / "tests/frozen" / name


@pytest.fixture
def visit_ruled(profile):
    return lambda rules, rows, **options: profile(**options).open(fragment=fragment(rules, rows))


def test_a_maze_with_keys_mud_and_levers_is_drawn_on_a_phone_and_played_through_by_a_friend(visit, profile):
    rules, rows = ADVENTURE
    maker = visit(["".join(letter if letter in "SEX" else "O" for letter in row) for row in rows], **PHONE)
    page = maker.page
    expect(page.locator("#pieces")).to_be_hidden()
    page.tap("#rules")
    for name in rules.split(", "):
        page.tap("#rule-" + name)
    assert barriers(page) == []
    page.tap("#rules-done")
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            if letter not in "SEXO":
                page.tap("[data-tool=lever]" if letter == "L" else f"[data-letter='{letter}']")
                page.touchscreen.tap(*maker.point(row, column))
    expect_maze(maker, rules, rows)
    expect(page.locator("#result-ruled")).to_contain_text("20 to the lever")
    expect(page.locator("#result-makeup span")).to_have_text(["34 moves", "16 s more for terrain"])
    assert barriers(page) == []
    expect_maze(maker.reload(), rules, rows)
    page.tap("#tab-play")
    expect(page.locator("#play-pad")).to_be_visible()

    friend = profile(**PHONE, locale="ko-KR").open(fragment=maker.share().partition("#")[2])
    expect(friend.page.locator("#play-rules li")).to_have_count(3)
    for number, direction in enumerate("DDRRLLUURRRRDDRRUUDDDULLUULLLLDDRDDL"):
        friend.page.tap(f"#play-pad [value={direction}]")
        if number == 3:
            expect(friend.page.locator("#play-pockets")).to_contain_text("빨간 열쇠 보유 중")
            expect(friend.page.locator("#play-pockets")).to_contain_text("1/2")
    expect(friend.page.locator("#play-news")).to_have_text("탈출했습니다! 가장 빠른 길은 50초입니다.")
    expect(friend.page.locator("#play-moves")).to_have_text("52초")


def test_turning_a_rule_off_says_what_goes_and_can_be_undone(visit_ruled):
    visitor = visit_ruled(*ADVENTURE)
    page = visitor.page
    visitor.choose("door-red")
    page.click("#rules")
    expect(page.locator("li:has(#rule-keys)")).to_contain_text("Turning this off removes 2 keys, 2 doors.")
    expect(page.locator("li:has(#rule-slide)")).to_contain_text("Does not combine with: Terrain")
    expect(page.locator("#rule-slide")).to_be_disabled()
    page.uncheck("#rule-keys")
    expect(page.locator("#rules-status")).to_have_text("Removed 2 keys, 2 doors.")
    expect(page.locator("[data-tool=door-red]")).to_be_hidden()
    expect(page.locator("[data-tool=wall]")).to_have_attribute("aria-pressed", "true")
    page.click("#rules-undo")
    expect_maze(visitor, *ADVENTURE)
    expect(page.locator("#rule-keys")).to_be_checked()
    page.fill("#rule-break-number", "2")
    visitor.press("Tab")
    expect_maze(visitor, ADVENTURE[0] + ", break=2", ADVENTURE[1])
    page.fill("#rule-break-number", "-1")
    visitor.press("Tab")
    expect(page.locator("#rules-status")).to_contain_text("needs a whole number")
    expect(page.locator("#rule-break-number")).to_have_value("2")


def test_pieces_are_typed_onto_the_board_and_read_out(visit_ruled):
    visitor = visit_ruled("keys, terrain, exits", ["SOOOOE"])
    visitor.page.focus("#board")
    visitor.press("ArrowRight r ArrowRight Shift+R")
    expect(visitor.page.locator("#spoken")).to_have_text("Red door, row 0, column 2")
    visitor.press("ArrowRight 7 ArrowRight e")
    expect_maze(visitor, "exits, keys, terrain", ["SrR7EE"])
    for column, colour in (
        (1, "key-red"),
        (2, "door-red"),
        (3, "under-terrain-7"),
        (3, "on-terrain"),
        (4, "exit"),
    ):
        assert visitor.pixels(0, column, colour) > 20, colour
    visitor.page.click("#directions summary")
    expect(visitor.page.locator("#directions-list li")).to_have_text(
        ["To the red key: right 1.", "To the exit: right 3."]
    )


def test_rules_are_typed_pasted_and_linked_and_never_guessed(profile):
    visitor = profile().open(fragment="rules=break=1,diagonal&maps=SXXO,XXOE")
    expect_maze(visitor, "diagonal, break=1", ["SXXO", "XXOE"])
    assert visitor.pixels(0, 1, "crack") + visitor.pixels(1, 1, "crack") > 100
    visitor.page.fill("#maps", "rules: slide\nSOO\nXXE")
    visitor.expect_moves(2)
    assert visitor.pixels(0, 2, "text") > 20
    visitor.page.fill("#maps", "rules: diagonal\nSO5\nXXE")
    expect(visitor.error).to_contain_text("needs the rule terrain")
    visitor.paste("SOO\nXXE")
    visitor.expect_moves(3)
    expect(visitor.page.locator("#rules")).to_have_text("Rules")


def test_too_many_states_are_said_at_once_without_the_engine(visit_ruled):
    visitor = visit_ruled("levers, keys", ["SLLLLLLLLrRgGbByYE".ljust(100, "O")] + ["O" * 100] * 99)
    expect(visitor.result).to_contain_text("Too many states to search: 40,960,000")
    expect(visitor.result).not_to_have_attribute("data-moves", "-1")


def test_stored_mazes_and_backups_with_rules_open(visit):
    visitor = visit()
    stored = json.loads(frozen("storage-v1-rules.json").read_text())
    visitor.page.evaluate("items => Object.assign(localStorage, items)", stored)
    visitor = visitor.new_tab().open()
    expect_maze(visitor, "keys, break=1", ["SOrX", "XXRE"])
    visitor.page.click("#my-mazes")
    visitor.page.set_input_files("#mazes-dialog input[type=file]", frozen("backup-v1-rules.json"))
    visitor.page.get_by_role("button", name="Two keys").first.click()
    expect_maze(visitor, *ADVENTURE)


def test_play_goes_aslant_by_swipe_and_key_and_says_when_the_exit_is_out_of_reach(visit_ruled):
    visitor = visit_ruled("diagonal, break=1", ["SXXX", "XOXE"], **PHONE)
    page, fingers = visitor.page, Fingers(visitor)
    page.tap("#tab-play")
    expect(page.locator("#play-pad [value='3']")).to_be_visible()
    assert barriers(page) == []
    page.tap("#play-pad [value=D]")
    expect(page.locator("#play-news")).to_contain_text("can no longer be reached")
    expect(page.locator("#play-pockets")).to_contain_text("0 breaks left")
    page.tap("#play-undo")
    x, y = visitor.point(0, 1)
    for kind, points in (("Start", [(x, y)]), ("Move", [(x + 50, y + 45)]), ("End", [])):
        fingers.send(kind, *points)
    expect(page.locator("#spoken")).to_contain_text("Row 1, column 1.")
    visitor.press("9 3")
    expect(page.locator("#play-news")).to_have_text("You are out, and it cannot be done in fewer.")
    page.tap("#rules")
    expect(page.locator("#rules-list li:visible")).to_have_count(2)
    expect(page.locator("#rule-break")).to_be_disabled()


def test_watch_explain_create_and_export_follow_the_rules(visit_ruled):
    visitor = visit_ruled("keys", ["rOSRE"]).start_engine()
    page, sentence = visitor.page, visitor.page.locator(".watch-sentence").first
    page.click("#tab-watch")
    expect(page.locator("#watch-strategy")).to_have_value("state")
    expect(page.locator("#watch-boards figcaption:visible")).to_have_text(["Holding nothing", "Holding r"])
    page.click("#watch-last")
    expect(sentence).to_contain_text("the answer is 6")
    page.click("#watch-scores summary")
    expect(page.locator("#watch-rows th")).to_contain_text(["state BFS", "A*", "Dijkstra", "greedy"])
    expect(page.locator("#watch-row-greedy td").last).to_have_text("6")
    assert barriers(page) == []
    visitor.follow("tab=watch&strategy=two-pass&rules=keys&maps=rOSRE")
    expect(sentence).to_contain_text("cannot follow keys")
    expect(page.locator("#watch-row-two-pass")).to_contain_text("Not for this maze")

    page.click("#tab-explain")
    visitor.click(0, 1)
    expect(page.locator("#explain-remarks")).to_contain_text("The red door's key cannot be reached.")
    page.click("[data-view=S]")
    expect(page.locator("#explain-unreached")).to_be_visible()
    assert barriers(page) == []

    page.click("#tab-create")
    page.fill("#generate-seed", "4")
    page.click("#generate")
    expect(page.locator("#generate-command")).to_contain_text("--seed 4 --rules keys")
    rules, *rows = visitor.rows()
    assert (rules, "R" in "".join(rows)) == ("rules: keys", True)
    visitor.expect_moves(reference_cost(rows, "keys"))
    page.get_by_role("button", name="BFS against Dijkstra").click()
    expect(page.locator("#watch-ignores-prices")).to_be_visible()
    page.click("#watch-last")
    expect(page.locator(".watch-sentence").last).to_contain_text("It is not the cheapest")

    page.click("#tab-map")
    page.click("#export")
    page.select_option("#export-format", "rows")
    expect(page.locator("#export-text")).to_contain_text("rules: terrain")
    expect(page.locator("#export-format option[value=python]")).to_be_disabled()
    page.keyboard.press("Escape")
    expect(open_print(page).locator("#paper")).to_contain_text(
        "A numbered cell takes that many seconds to enter."
    )
