"""The problem picker, and how the board, the text, the answer and the tabs follow it."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from solver import Maze, link
from tests.e2e.accessibility import barriers
from tests.e2e.checking import CheckDriver
from tests.e2e.paper import open_print, printed
from tests.e2e.visitor import PHONE, wait_until
from tests.mazes import FIRST
from tests.problems import ANSWERS, EACH_KIND_OF_FORM
from tools.project import ROOT

SAMPLE = "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n"


def pick(visitor, name):
    """Choose a problem, or none by an empty name, and return the visitor."""
    visitor.choose_problem(name)
    expect_problem(visitor, name)
    return visitor


def expect_problem(visitor, name):
    visitor.expect_problem(name)
    expect(
        visitor.page.locator(f"html[data-problem='{name}']" if name else "html:not([data-problem])")
    ).to_be_attached()


def copied(visitor, button=None):
    """Click a button and return the text that it copies. With none, copy the problem's input from Export."""
    visitor.page.evaluate("navigator.clipboard.writeText('')")
    if button:
        visitor.page.click(button)
    else:
        visitor.export_text("copy", "input")
    wait_until(visitor.page, "async () => (await navigator.clipboard.readText()) !== ''", True)
    if not button:
        visitor.press("Escape")
    return visitor.clipboard()


def test_each_form_opens_its_example_with_the_judges_answer_and_needs_no_engine(visit):
    visitor = visit(FIRST)
    for problem in EACH_KIND_OF_FORM:
        case = problem.cases.example(0)
        text, shown = problem.input_text(case), str(ANSWERS[problem.id](problem.write(case[0])))
        size = f"{case[0].height}×{case[0].width}"
        pick(visitor, problem.id).expect_moves(size if problem.scoring.is_grid else " ".join(shown.split()))
        assert visitor.maps.input_value().replace("\n ", "") == text == copied(visitor)
        expect(visitor.page.locator("#problem-judge")).to_have_attribute("href", problem.address)
    pick(visitor, "programmers-1844")
    expect(visitor.result).to_contain_text("11 cells")
    visitor.page.click("#problem-examples button:last-child")
    visitor.expect_moves(-1)
    pick(visitor, "")
    expect(visitor.maps).to_have_value("SXOOO\nOXOXO\nOXOOO\nOOOXX\nXXXXE")


def test_the_problem_goes_with_its_maze_through_a_reload_a_link_undo_and_my_mazes(author):
    pick(author, "boj-2206").click(3, 1)
    edited = SAMPLE.replace("1000\n0000", "1000\n0100")
    expect(author.maps).to_have_value(edited)
    address = author.share()
    for visitor in (
        author.reload(),
        author.new_tab().open(),
        author.new_tab().open(fragment=address.split("#")[1]),
    ):
        expect_problem(visitor, "boj-2206")
        expect(visitor.maps).to_have_value(edited)
        visitor.expect_moves(ANSWERS["boj-2206"](edited))

    author.page.bring_to_front()
    author.paste("\n".join(FIRST))
    expect_problem(author, "")
    expect(author.notice("flash")).to_contain_text("none is chosen now")
    author.page.click("#undo")
    expect_problem(author, "boj-2206")
    author.page.click("#my-mazes")
    expect(author.page.locator(".entry").first).to_be_visible()
    expect(author.page.locator(".entry", has_text="Baekjoon 2206")).to_have_count(1)


def test_frozen_links_and_code_with_a_problem_open(profile):
    frozen = json.loads((ROOT / "tests/frozen/problems-v1.json").read_text("utf-8"))
    visitor = profile().open(FIRST)
    visitor.page.evaluate("items => Object.assign(localStorage, items)", frozen["storage"])
    for sample in frozen["links"]:
        visitor.follow(sample["fragment"])
        visitor.expect_moves(sample["answer"])
        assert copied(visitor) == sample["input"]
    expect(CheckDriver(visitor).editor).to_have_text("print(15)")
    visitor.page.click("#check-show")
    expect(visitor.maps).to_have_value("1 3\n010\n")


def test_a_link_that_does_not_fit_its_problem_keeps_its_maze(profile):
    visitor = profile().open(fragment="problem=boj-2206&" + link.encode(Maze.from_rows(FIRST)))
    visitor.expect_moves(16)
    expect_problem(visitor, "")
    visitor.follow("problem=no-such&maps=SOE")
    visitor.expect_moves(2)
    visitor.expect_rows(["SOE"])
    visitor.follow("problem=no-such")
    expect(visitor.error).to_contain_text("There is no problem")


def test_edits_keep_to_the_input_form_and_other_rules_leave_the_problem(visit):
    visitor = pick(visit(), "boj-2178")
    before = visitor.maps.input_value()
    visitor.drag((0, 0), (1, 1))
    expect(visitor.notice("flash")).to_contain_text("always runs from the top left")
    expect(visitor.maps).to_have_value(before)
    visitor.resize(2, 3)
    expect(visitor.maps).to_have_value("2 3\n101\n101\n")
    expect(visitor.notice("limit")).to_contain_text("promises that there is a route")
    visitor.click(0, 1)
    visitor.expect_moves(4)
    expect(visitor.notice("limit")).to_be_hidden()

    pick(visitor, "boj-1261")  # The person's own maze stays.
    expect(visitor.maps).to_have_value("3 2\n000\n010\n")
    visitor.click(0, 1)
    visitor.expect_moves(1)
    assert visitor.pixels(0, 1, "wall") > 0
    visitor.click(1, 1)
    expect(visitor.maps).to_have_value("3 2\n010\n000\n")
    visitor.transform("invert")
    expect(visitor.maps).to_have_value("3 2\n001\n110\n")

    pick(visitor, "leetcode-1293").page.click("#rules")
    visitor.page.fill("#rule-break-number", "3")
    visitor.page.press("#rule-break-number", "Tab")
    expect(visitor.maps).to_have_value(re.compile(r"\]\], 3$"))
    visitor.page.click("#rule-diagonal")
    expect_problem(visitor, "")
    visitor.page.click("#rules-done")
    visitor.page.click("#undo")
    expect_problem(visitor, "leetcode-1293")


def test_typing_pasting_and_opening_read_the_judges_form_and_offer_a_better_fit(visit):
    visitor = pick(visit(), "boj-2206")
    visitor.maps.fill("1 1\n0")
    visitor.expect_moves(1)
    visitor.maps.press_sequentially("0")
    expect(visitor.error).to_contain_text("Line 2: This row has 2 cells")
    expect(visitor.maps).to_have_value("1 1\n00")

    visitor.paste("Input: grid = [[1,0,0],[1,1,0],[1,1,0]]\nOutput: -1")
    expect(visitor.error).to_contain_text("not the input form of boj-2206")
    visitor.page.get_by_role("button", name="LeetCode 1091").click()
    expect_problem(visitor, "leetcode-1091")
    expect(visitor.result).to_contain_text("The first or the last cell is a wall")
    expect(visitor.error).to_be_empty()

    pick(visitor, "").paste("1 7\nf0.F..1\n")
    visitor.page.get_by_role("button", name="Baekjoon 1194").click()
    visitor.start_engine().expect_moves(7)

    pick(visitor, "boj-2206")
    for text, answer in (("2 2\r\n01\r\n10\r\n", 3), ("400 400\n" + ("0" * 400 + "\n") * 400, 799)):
        visitor.page.set_input_files(
            "#open", {"name": "input.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        )
        visitor.expect_moves(answer)
        assert copied(visitor) == text.replace("\r", "")


def test_the_other_tabs_work_on_a_problems_mazes(visit):
    visitor = pick(visit().start_engine(), "boj-2206")
    page = visitor.page
    page.click("#tab-create")
    page.check("#generate-kind-caves")
    page.click("#generate-form .primary")
    visitor.expect_size(21, 21)
    expect_problem(visitor, "boj-2206")
    visitor.expect_moves(ANSWERS["boj-2206"](visitor.maps.input_value()))
    assert visitor.result.get_attribute("data-moves") != "-1"

    visitor.paste("1 3\n010")
    page.click("#tab-explain")
    expect(page.locator("#panel-explain")).to_contain_text("The shortest way takes 2 moves")
    expect(page.locator("#explain-remarks")).to_contain_text("The judge's answer is 2 + 1 = 3.")
    page.click("#tab-watch")
    expect(page.locator("#watch-boards")).to_contain_text("1 wall broken")
    page.click("#watch-last")
    expect(page.locator(".watch-sentence").first).to_contain_text("the answer is 2 + 1 = 3.")
    page.click("#tab-play")
    expect(page.locator("#panel-play")).to_contain_text("Hint")
    expect(page.locator("#play-news")).to_have_text("Go to the exit.")
    page.focus("#board")
    visitor.press("ArrowRight ArrowRight")
    expect(page.locator("main")).to_contain_text("You are out")
    expect(page.locator("#play-judged")).to_have_text("The judge's answer is 2 + 1 = 3.")
    page.click("#tab-map")
    assert len(printed(open_print(page))) == 2
    expect(page.locator("#paper")).to_contain_text("also give the judge's answer: that number + 1.")
    expect(page.locator("#paper")).to_contain_text("takes 2 moves. The judge's answer is 2 + 1 = 3.")
    page.keyboard.press("Escape")
    visitor.paste("1 1\n0")
    page.click("#tab-explain")
    expect(page.locator("#panel-explain")).to_contain_text("There is nothing to search")

    page.click("#tab-map")
    page.click("#export")
    page.select_option("#export-format", "python")
    expect(page.locator("#export-text")).to_contain_text('expect_moves(["1 1", "0"], 1)')


def test_a_table_opened_as_a_problem_keeps_all_its_inputs_and_their_verdicts(visit):
    visitor = visit().start_engine()
    visitor.paste("maps\tanswer\n[[1,1,0],[0,1,1]]\t4\n[[1,0],[0,1]]\t3")
    visitor.page.get_by_role("button", name="Programmers 1844").click()
    expect_problem(visitor, "programmers-1844")
    entries = visitor.page.locator("#import-picker .entry")
    expect(entries).to_have_text(["1 · 2×3✓ 4 agrees", "2 · 2×2✗ -1, not 3"])
    entries.nth(1).click()
    visitor.expect_moves(-1)
    expect_problem(visitor, "programmers-1844")
    expect(visitor.page.locator("#import-verdict")).to_contain_text("is 3, but ours is -1")

    pick(visitor, "boj-2206").paste("입력 1\n1 2\n00\n출력 1\n2\n입력 2\n1 3\n010\n출력 2\n3")
    expect(entries).to_have_text(["1 · 1×2✓ 2 agrees", "2 · 1×3✓ 3 agrees"])


@pytest.mark.parametrize("options", [{}, {"color_scheme": "dark", "locale": "ko-KR", **PHONE}])
def test_the_picker_the_card_and_an_offer_have_no_barriers(visit, options):
    visitor = pick(visit(**options), "boj-1194")
    visitor.paste(SAMPLE)
    expect(visitor.page.locator("#problem-offer")).to_be_visible()
    assert barriers(visitor.page) == []
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_a_full_size_input_is_pasted_shared_and_pasted_again_as_a_link(visit):
    visitor, chance = pick(visit().start_engine(), "boj-2206"), Random(1)
    rows = ["0" + "".join(chance.choices("0001", k=998)) + "0" for _ in range(1000)]
    text = "\n".join(["1000 1000", *rows, ""])
    visitor.paste(text)
    visitor.expect_moves(1999)
    address = visitor.share()
    pick(visitor, "boj-2178").paste(address)
    expect_problem(visitor, "boj-2206")
    visitor.expect_moves(1999)
    assert copied(visitor) == text
