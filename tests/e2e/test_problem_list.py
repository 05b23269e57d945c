"""The list of problems, the suggestion for pasted code, the statement, and the way to the next problem."""

import json

from playwright.sync_api import expect

from solver.problems import problem_named
from tests.e2e.accessibility import barriers
from tests.e2e.checking import CheckDriver
from tests.e2e.my_mazes import FROZEN, open_list
from tests.e2e.visitor import PHONE
from tests.problems import plain_solution

EXAMPLE = ["4 6", "101111", "101010", "101011", "111011", ""]


def row_of(visitor, name):
    return visitor.page.locator(f"#problems-rows [value='{name}']")


def test_a_problem_is_found_and_chosen_by_keys_and_restored_standings_show_in_another_tab(visit):
    visitor = visit()
    page, shown = visitor.page, visitor.page.locator("#problems-rows .problem-row:visible")
    page.click("#problem")
    expect(page.locator("#problems-count")).to_contain_text("0 of")
    other = visitor.new_tab().open()
    open_list(other)
    other.page.set_input_files("#mazes-file", FROZEN / "backup-v2-standings.json")
    expect(other.page.locator("#mazes-news")).to_contain_text("Results added to the list of problems: 3.")
    with other.page.expect_download() as download:
        other.page.click("#mazes-backup")
    frozen = json.loads((FROZEN / "backup-v2-standings.json").read_text("utf-8"))
    assert json.loads(download.value.path().read_bytes()) == frozen
    for name, standing in (("boj-2178", "Passed"), ("boj-7576", "Has a fault"), ("boj-1926", "Untried")):
        expect(row_of(visitor, name)).to_contain_text(standing)
    assert barriers(page) == []

    page.fill("#problems-search", "7569")
    expect(shown).to_contain_text(["My problem is not listed"])
    expect(shown).to_have_count(1)
    page.fill("#problems-search", "1926")
    visitor.press("Enter ArrowDown")
    expect(row_of(visitor, "boj-1926")).to_be_focused()
    page.fill("#problems-search", "미로 탐ㅅ")
    visitor.press("Enter")
    expect(page.locator("#problem")).to_have_text("Baekjoon 2178 · Maze Search")
    expect(page.locator("#problem")).to_be_focused()

    visitor.choose_problem("unlisted")
    expect(page.locator("#problem")).to_have_text("A problem that is not listed")
    visitor.choose_problem("")
    visitor.expect_problem("")


def test_a_link_to_a_problem_opens_its_example_and_keeps_the_maze_that_was_drawn(visit):
    visitor = visit(["SOO", "OOE"])
    visitor.click(0, 1)
    visitor.follow("tab=check&problem=boj-2178")
    for _ in range(2):
        visitor.expect_problem("boj-2178")
        visitor.expect_moves(15)
        expect(visitor.page.locator(".cm-content")).to_be_visible()
        visitor.reload()
    visitor.page.click("#back")
    visitor.expect_rows(["SXO", "OOE"])


def test_code_for_another_problem_is_taken_there_and_what_it_was_pasted_over_comes_back(profile):
    tab = CheckDriver(profile().open(fragment="problem=boj-2178"))
    tab.visitor.expect_problem("boj-2178")
    suggested = tab.page.locator("#check-suggested button:visible")
    tab.write("python", "print(input())  # mine")
    tab.write("python", "# 백준 2206\nprint(input())  # theirs")
    expect(suggested).to_have_text(["Baekjoon 2206 · Break One Wall"])
    tab.visitor.expect_problem("boj-2178")
    suggested.click()
    tab.visitor.expect_problem("boj-2206")
    expect(tab.editor).to_contain_text("theirs")
    expect(suggested).to_have_count(0)
    tab.visitor.choose_problem("boj-2178")
    expect(tab.editor).to_have_text("print(input())  # mine")


def test_on_a_phone_a_fault_and_a_pass_are_noted_and_the_next_problem_is_one_tap_away(profile):
    visitor = profile(**PHONE).open(fragment="tab=check&problem=boj-2178").start_engine()
    visitor.expect_problem("boj-2178")
    tab, page = CheckDriver(visitor), visitor.page
    tab.check("javascript", "require('fs').readFileSync(0); console.log(15);", "failed")
    expect(page.locator("#check-statement-button")).to_be_in_viewport(ratio=1)
    page.tap("#check-statement-button")
    expect(page.locator("#statement-example-input")).to_have_text("\n".join(EXAMPLE))
    expect(page.locator("#statement-example-output")).to_have_text("15")
    expect(page.locator("#statement-lines")).to_contain_text("the number of rows, the number of columns")
    assert barriers(page) == []
    visitor.press("Escape")
    page.tap("#problem")
    expect(row_of(visitor, "boj-2178")).to_contain_text("Has a fault")
    visitor.press("Escape")

    tab.check("python", plain_solution(problem_named("2178")), "passed")
    page.tap("#check-next button")
    visitor.expect_problem("programmers-1844")
    visitor.expect_moves(11)
    expect(tab.editor).to_contain_text("def solution(maps)")
    page.tap("#problem")
    expect(row_of(visitor, "boj-2178")).to_contain_text("Passed")
    row_of(visitor, "boj-2178").tap()
    expect(tab.editor).to_contain_text("deque")
