"""The page under fire, edge, knight, jumps, spreading and regions: its answer, and the shell around it."""

import json
import re

from playwright.sync_api import expect

from solver import Maze, link
from tests.e2e.accessibility import barriers
from tests.ruled import reference_answer
from tools.project import ROOT

FROZEN = ROOT / "tests/frozen"
ISLANDS = "regions", ["OOXO", "XXXO", "OXOO"]
SOURCES = "spread", ["SOOOS"]
BURNING = "fire, edge", ["XXXXXX", "OOSOOO", "FXXXXX"]


def fragment(rules, rows):
    return link.encode(Maze.from_rows(rows, rules))


def show(visitor, rules, rows):
    """Follow a link to a maze, and expect the reference's answer."""
    visitor.follow(fragment(rules, rows))
    visitor.expect_rows([f"rules: {rules}", *rows])
    visitor.expect_moves(reference_answer(rows, rules))


def test_each_rule_is_answered_and_explained_without_the_engine(visit):
    visitor = visit()
    many = ["OX" * 17 + "OOO"]
    for rules, rows, words in (
        (*ISLANDS, "Regions 3 Sizes: 1, 2, 4"),
        ("terrain, regions", ["7O"], "Regions 1 Size: 8"),
        ("regions", many, "Regions 18 Sizes from 1 to 3, adding up to 20"),
        ("regions", ["OOX" * 17], "Regions 17 Each has size 2"),
        ("regions", ["XX"], "Regions 0 Every cell is a wall."),
        (*SOURCES, "Time to spread 2 s From 2 sources the last cell is (0, 2)"),
        ("spread", ["OSO"], "1 s From 1 source 2 cells are reached last"),
        ("spread", ["SX"], "0 s From 1 source every open cell is reached at once"),
        ("spread", ["SXOO"], "-1 Never reached: 2 open cells."),
        ("spread", ["OO"], "Place a source (S)"),
        ("spread", ["XX"], "0 s Every cell is a wall"),
        (*BURNING, "4 moves the last move is off the board 1 more than with no fire"),
        ("fire", ["FSOE"], "2 moves ahead of the fire"),
        ("fire", ["SOEF"], "-1 The fire cuts off every way out."),
        ("fire", ["SXEF"], "-1 No way out under these rules."),
        ("edge", ["XXX", "XSX", "XXX"], "-1 No way to the edge"),
        ("edge", ["SOL"], "2 to the lever + 1 1 off the board"),
        ("knight", ["SOE"], "-1 No way out by a knight's moves."),
        ("jumps=1", ["SXXE"], "-1 No way out, even with 1 jump."),
        ("jumps=2", ["SXX", "XXE"], "1 of 2 jumps used"),
    ):
        show(visitor, rules, rows)
        assert words.replace(" ", "") in "".join(visitor.result.inner_text().split())


def test_the_directions_tell_jumps_and_the_step_off_the_board(visit):
    visitor = visit()
    visitor.page.click("#directions summary")
    for rules, rows, lines in (
        (*BURNING, ["To the edge: right 3.", "Off the board: right 1."]),
        ("edge", ["XSX", "XXX"], ["Off the board: up 1."]),
        ("knight", ["SXXXX", "XXOXX", "XXXXE"], ["To the exit: 2 jumps (each down 1 and right 2)."]),
        ("jumps=1", ["EX", "XX", "XO", "XS"], ["To the exit: up 1, a jump (up 2 and left 1)."]),
    ):
        show(visitor, rules, rows)
        expect(visitor.page.locator("#directions li")).to_have_text(lines)
    show(visitor, *ISLANDS)
    expect(visitor.page.locator("#directions")).to_be_hidden()


def test_play_and_a_run_of_code_are_offered_only_for_a_maze_that_they_can_take(profile):
    visitor = profile().open(fragment="tab=play&" + fragment(*ISLANDS))
    page, play = visitor.page, visitor.page.locator("#tab-play")
    visitor.expect_moves(3)
    expect(play).to_be_hidden()
    expect(page.locator("html")).to_have_attribute("data-tab", "map")
    page.click("#tab-check")
    expect(page.locator("#check-one")).to_be_visible()
    visitor.follow("tab=check&rules=regions,diagonal&maps=OX,XO")  # No problem has these rules.
    visitor.expect_moves(1)
    expect(page.locator("#check-run")).to_be_visible()
    expect(page.locator("#check-one")).to_be_hidden()
    page.locator("#tab-check").press("ArrowLeft")
    expect(page.locator("#tab-explain")).to_be_focused()

    visitor.follow("tab=play&maps=SOE")
    expect(play).to_have_attribute("aria-selected", "true")
    expect(page.locator("#play-moves")).to_be_visible()
    visitor.follow("tab=play&fog=1&" + fragment(*SOURCES))
    visitor.expect_moves(2)
    expect(play).to_be_hidden()
    assert visitor.pixels(0, 0, "start") > 20
    page.go_back()
    expect(page.locator("#play-moves")).to_be_visible()
    visitor.leave_challenge("#tab-check")
    expect(page.locator("#check-one")).to_be_visible()


def test_the_shell_follows_a_change_of_goal_and_its_undo_and_play_closes_for_a_board_of_regions(visit):
    visitor = visit()
    page, answer = visitor.page, visitor.result.get_attribute("data-moves")
    page.click("#rules")
    page.check("#goal-regions")
    page.click("#rules-done")
    visitor.expect_moves(1)
    for name in ("#tab-play", "#pitch", "#directions"):
        expect(page.locator(name)).to_be_hidden()
    assert barriers(page) == []
    page.click("#undo")
    visitor.expect_moves(answer)
    for name in ("#tab-play", "#pitch", "#directions"):
        expect(page.locator(name)).to_be_visible()

    page.click("#redo")
    visitor.expect_moves(1)
    page.click("#new-maze")
    page.click("#tab-play")
    expect(page.locator("#play-moves")).to_be_visible()
    page.click("#my-mazes")
    page.get_by_role("button", name=re.compile("Regions")).click()
    visitor.expect_moves(1)
    expect(page.locator("#tab-map")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#play-moves")).to_be_hidden()


def test_a_part_that_fails_to_load_is_reported_and_asked_for_again(profile):
    visitor = profile()
    held = []
    visitor.page.route("**/floods.json", lambda route: held.append(route))
    visitor.open(fragment=fragment(*ISLANDS))
    expect(visitor.result).to_contain_text("Solving…")
    held[0].abort()
    expect(visitor.error).to_contain_text("could not be loaded")
    expect(visitor.result).to_contain_text("needs tools that could not load")
    visitor.page.unroute("**/floods.json")
    visitor.transform("flip")
    visitor.expect_moves(3)
    expect(visitor.error).to_be_empty()


def test_stored_mazes_and_backups_open_and_outlast_the_choice_of_a_problem(visit):
    visitor = visit()
    stored = json.loads((FROZEN / "storage-v1-goals.json").read_text())
    visitor.page.evaluate("items => Object.assign(localStorage, items)", stored)
    visitor = visitor.new_tab().open()
    page = visitor.page
    visitor.expect_moves(3)
    expect(page.locator("#heading")).to_have_text("Islands")
    expect(page.locator("#maps-help")).to_contain_text("O open, X wall. Paste")
    expect(page.locator("#maps-help")).not_to_contain_text("start")

    visitor.choose_problem("boj-2178")
    visitor.expect_moves(15)
    expect(page.locator("#tab-play")).to_be_visible()
    page.click("#back")
    visitor.expect_rows(["rules: regions", *ISLANDS[1]])
    visitor.expect_problem("")
    visitor.expect_moves(3)

    page.click("#my-mazes")
    page.set_input_files("#mazes-dialog input[type=file]", FROZEN / "backup-v2-goals.json")
    expect(page.locator("#mazes-saved-list canvas")).to_have_count(4)
    page.get_by_role("button", name=re.compile("Three sources.*Spreading")).click()
    visitor.expect_moves(2)
    visitor.reload().expect_moves(2)
    expect(page.locator("#maps-help")).to_contain_text("S source, O open, X wall.")
    visitor.share()
    expect(page.locator("#share-kind")).to_have_text("A link to the maze, with its answer.")
