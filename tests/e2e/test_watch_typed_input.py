"""Watch my code on a typed input, and on a short phone."""

import pytest
from playwright.sync_api import expect

from solver.problems import problem_named
from tests.e2e.accessibility import barriers
from tests.e2e.test_watch_my_code import ROWS, TraceDriver
from tests.e2e.visitor import PHONE
from tests.problems import plain_solution
from tests.typed_watching import SOLUTIONS


def watch(view, name, typed, expected=""):
    view.tab.write("python", SOLUTIONS[name])
    view.page.fill("#check-typed-input", typed)
    view.page.fill("#check-typed-output", expected)
    view.tab.press("#check-watch")
    view.go_to_end()


def test_the_grids_of_a_typed_input_take_the_board_in_turn_and_the_maze_comes_back(visit):
    visitor = visit(ROWS).start_engine()
    view, page, caption = TraceDriver(visitor), visitor.page, visitor.page.locator("#trace-caption")
    visitor.follow("tab=check&unlisted=1")
    watch(view, "boj-4963 recursion_x_first", "1 1\n0\n3 2\n0 0 1\n1 0 1\n0 0", "0\n3")
    expect(caption).to_have_text("Grid 2 of 2 in your input, 2×3")
    expect(view.report).to_have_text(
        "The code prints 0 / 2, which differs from the output that you expect, 0 / 3."
    )
    for part in ("#result", "#toolbar"):
        expect(page.locator(part)).to_be_hidden()
    visitor.click(0, 0)
    assert [visitor.pixels(row, 0, "watch-visited") > 0 for row in (0, 1)] == [False, True]
    page.keyboard.press("ArrowDown")
    expect(page.locator("#spoken")).to_have_text("1, row 1, column 0. Marked in “seen”")
    assert barriers(page) == []
    page.click("#trace-first")
    expect(caption).to_have_text("Grid 1 of 2 in your input, 1×1")

    view.leave()
    visitor.expect_moves(18)
    visitor.expect_rows(ROWS)
    assert visitor.pixels(4, 4, "lever") > 0


@pytest.mark.slow
def test_on_a_short_phone_a_finding_its_button_and_the_hint_are_in_sight_with_the_board(visit):
    visitor = visit(**PHONE | {"viewport": {"width": 320, "height": 568}}, locale="ko-KR").start_engine()
    visitor.choose_problem("boj-2178")
    view, page = TraceDriver(visitor), visitor.page
    view.tab.check("python", plain_solution(problem_named("2178")).replace("popleft()", "pop()"), "failed")
    page.tap("#check-watch-fault")
    view.expect_step(0)
    for part in ("#board", "#trace-play", ".trace-finding", ".trace-hint"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
