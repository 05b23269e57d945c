"""The Explain tab: counted routes, walls to remove, and distances."""

import math

import pytest
from playwright.sync_api import expect

from solver import Maze, link
from tests.e2e.accessibility import barriers
from tests.e2e.visitor import PHONE, fragment_of
from tests.markers import slow
from tests.mazes import open_rows

ROOMS = ["SOOXO", "OOLXO", "OXOXX", "OOEOO"]


def expect_state(visitor, state):
    expect(visitor.page.locator(f"#explain[aria-busy=false][data-state={state}]")).to_be_attached()


def explain(visitor, rows, state):
    visitor.follow("tab=explain&" + fragment_of(rows))
    visitor.expect_size(len(rows), len(rows[0]))
    expect_state(visitor, state)


def test_a_maze_of_many_states_waits_for_the_engine_and_the_wait_can_be_called_off(profile):
    rows = ["SrRgGbByYpPcC" + "O" * 77] + ["O" * 90] * 88 + ["O" * 89 + "E"]
    visitor = profile().open(fragment=link.encode(Maze.from_rows(rows, "keys, turn=1")))
    page = visitor.page
    page.click("#tab-explain")
    expect(page.locator("#explain-note")).to_contain_text("Loading more tools")
    page.click("#explain-cancel")
    expect_state(visitor, "stopped")
    page.click("#explain-again")
    visitor.start_engine()
    expect_state(visitor, "routes")


def test_a_blocked_maze_has_its_walls_marked_and_removed(visit):
    visitor = visit(["SXL", "XEX"]).start_engine()
    page = visitor.page
    page.click("#tab-explain")
    expect_state(visitor, "blocked")
    expect(page.locator("#explain-leg")).to_contain_text("The lever cannot be reached")
    expect(page.locator("#explain-walls")).to_contain_text("(0, 1)")
    assert visitor.pixels(0, 1, "remove") > 0 == visitor.pixels(1, 0, "remove")

    page.press("#explain-remove", "Enter")
    visitor.expect_moves(4)
    expect(page.locator("#explain-count")).to_have_text("1 shortest route")
    expect(page.locator("#explain")).to_be_focused()
    page.click("#undo")
    expect_state(visitor, "blocked")
    page.click("#tab-map")
    visitor.expect_rows(["SXL", "XEX"])
    assert visitor.pixels(0, 1, "remove") == 0

    explain(visitor, ["SLXXE"], "blocked")
    expect(page.locator("#explain-leg")).to_contain_text("but not the exit")
    expect(page.locator("#explain-fewest")).to_contain_text("Removing 2 walls")
    explain(visitor, ["SXE"], "blocked")
    expect(page.locator("#explain-leg")).to_have_text("The exit cannot be reached.")
    explain(visitor, ["SOOL"], "note")
    expect(page.locator("#explain-note")).to_contain_text("Place the exit")


def test_a_solvable_maze_has_its_routes_counted_and_tinted_and_a_heat_map(visit):
    visitor = visit().start_engine()
    page = visitor.page
    explain(visitor, ROOMS, "routes")
    expect(page.locator("#explain-count")).to_have_text("3 shortest routes")
    expect(page.locator("#explain-legs")).to_have_text("= 3 to the lever × 1 to the exit")
    expect(page.locator("#explain-cells")).to_contain_text("The 8 tinted cells")
    assert visitor.pixels(1, 0, "on-leg-1") > 0 == visitor.pixels(2, 0, "on-leg-1")
    assert visitor.pixels(2, 2, "on-leg-2") > 0
    visitor.click(1, 0)
    expect(page.locator("#explain-count")).to_have_text("2 shortest routes")

    page.get_by_role("button", name="Distance from S").click()
    expect_state(visitor, "heat")
    expect(page.locator("#explain-farthest")).to_have_text("8")
    expect(page.locator("#explain-to-marks li")).to_have_text(["Lever: 3", "Exit: 5"])
    expect(page.locator("#explain-unreached")).to_be_visible()
    assert visitor.pixels(2, 0, "heat-b") > 0 < visitor.pixels(2, 0, "text")
    assert visitor.pixels(0, 4, "floor") > 0 == visitor.pixels(0, 4, "text")
    page.get_by_role("button", name="Distance from L").click()
    expect(page.locator("#explain-farthest")).to_have_text("5")

    explain(visitor, ["SO", "OE"], "routes")
    expect(page.locator("#explain-legs")).to_be_hidden()
    expect(page.get_by_role("button", name="Distance from L")).to_be_hidden()

    explain(visitor, ["S" + "O" * 299] + ["O" * 300] * 298 + ["O" * 299 + "E"], "routes")
    expect(page.locator("#explain-count")).to_have_text("About 3.38×10¹⁷⁸ shortest routes")
    page.get_by_text("The exact number (179 digits)").click()
    expect(page.locator("#explain-digits")).to_have_value(str(math.comb(598, 299)))
    page.click("#explain-copy")
    expect(visitor.notice("flash")).to_have_text("Copied.")
    assert visitor.clipboard() == str(math.comb(598, 299))
    page.click("#language")
    expect(page.locator("#explain-count")).to_have_text("최단 경로 약 3.38×10¹⁷⁸가지")


@pytest.mark.parametrize("options", [{"color_scheme": "light"}, slow(PHONE | {"color_scheme": "dark"})])
def test_explain_has_no_barriers(visit, options):
    visitor = visit(**options).start_engine()
    explain(visitor, ["SXL", "XEX"], "blocked")
    assert barriers(visitor.page) == []
    explain(visitor, ["SE" + "O" * 38] + open_rows(40, 40)[1:-1] + ["O" * 39 + "L"], "routes")
    visitor.page.click("#explain-length")
    assert barriers(visitor.page) == []
    visitor.page.get_by_role("button", name="Distance from L").click()
    expect_state(visitor, "heat")
    assert barriers(visitor.page) == []


def test_the_way_is_not_said_to_be_open_once_it_is_shut_again(visit):
    visitor = visit(["SXLE"]).start_engine()
    visitor.page.click("#tab-explain")
    visitor.page.click("#explain-remove")
    expect(visitor.notice("flash")).to_contain_text("The way is open")
    visitor.page.click("#undo")
    assert visitor.notice("flash").count() == 0


def test_walls_are_removed_under_other_rules_or_it_says_that_none_help(profile):
    visitor = profile().open(fragment="tab=explain&rules=keys&maps=SOXOE")
    page = visitor.page
    expect(page.locator("#explain-fewest")).to_contain_text("Removing 1 wall")
    assert visitor.pixels(0, 2, "remove") > 0
    page.click("#explain-remove")
    visitor.expect_moves(4)
    expect(page.locator("#explain-verdict")).to_have_text("The shortest way takes 4 moves")
    expect(page.locator("#explain-remove")).to_be_hidden()

    visitor.follow("tab=explain&rules=fire&maps=SOXE,XXFX")
    expect(page.locator("#explain-fewest")).to_have_text("Removing walls would not help, however many.")
    expect(page.locator("#explain-remove")).to_be_hidden()
