"""Printing under fire, edge, knight, jumps, spread and regions, judged by the PDF."""

import pytest
from playwright.sync_api import expect

from solver import Maze, link
from tests.e2e.paper import open_print, printed, text_of, wait_for_pages

ISLANDS = ["OOXXO", "XXXXO", "OXXXX"]
BURNING = ["XXXXX", "OOSOO", "XXXFX"]


def bring(visitor, rows, rules, answer):
    visitor.follow(link.encode(Maze.from_rows(rows, rules)))
    visitor.expect_moves(answer)


def pages_of(page):
    return [text_of(sheet) for sheet in printed(page)]


def test_the_browsers_own_menu_asks_the_question_of_each_goal(visit):
    visitor = visit()
    for rows, rules, answer, asked in (
        (ISLANDS, "diagonal, regions", 3, ["Count the regions", "a side or a corner"]),
        (["SOOOS"], "spread", 2, ["from every source (S)", "up, down, left and right"]),
        (BURNING, "fire, edge", 3, ["(S) off the board", "the same second is too late", "on its rim"]),
        (["SXX", "XXE"], "knight", 1, ["How many moves does it take?", "Every move is a chess knight's"]),
    ):
        bring(visitor, rows, rules, answer)
        (words,) = pages_of(visitor.page)
        assert [each for each in asked if each not in words] == []


@pytest.mark.slow
def test_a_teacher_gets_only_the_tasks_that_suit_the_rules_each_with_its_key(visit):
    visitor = visit().start_engine()
    page, tasks = visitor.page, visitor.page.locator("#print-task option")
    bring(visitor, ISLANDS, "regions", 3)
    open_print(page)
    expect(tasks).to_have_text(["Count the regions", "Number a search's order"])
    for switch in ("thin", "codes"):
        expect(page.locator("#print-" + switch)).to_be_hidden()
    question, key = pages_of(page)
    assert "Count the regions" in question
    assert "3 regions" in key

    # The sheet and its key count the islands, and the dialog says that the judge asks for something else.
    bring(visitor, BURNING, "fire, edge", 3)
    visitor.follow("problem=boj-2146&maps=OXX,XXX,XXO")
    expect(tasks.first).to_have_text("Count the regions")  # The problem's code has come, with its rules.
    expect(page.locator("#print-notes")).to_contain_text("not the question of")
    question, key = pages_of(wait_for_pages(page))
    assert "Count the regions" in question
    assert "2 regions" in key

    bring(visitor, BURNING, "fire, edge", 3)
    expect(tasks).to_have_text(
        ["Find the way", "Find it on a grid, and count", "Fill in the distances", "Fill in the times"]
    )
    _, key = pages_of(wait_for_pages(page))
    assert "It takes 3 moves" in key
    assert "small number" in key
    bring(visitor, ["FOS" + "O" * 150 + "E"], "fire", 151)
    assert "small number" not in pages_of(wait_for_pages(page))[1]
    bring(visitor, BURNING, "fire, edge", 3)
    page.select_option("#print-task", "times")
    question, key = pages_of(wait_for_pages(page))
    assert "the second at which it catches fire" in question
    assert sorted(filter(str.isdigit, key)) == sorted("012234" + "012" + "01234")  # With rows and columns.

    # The task outlasts a change of goal, if the new one has it too.
    bring(visitor, ["SOOXO"], "spread", -1)
    expect(page.locator("#print-notes")).to_contain_text("never reached")
    question, key = pages_of(wait_for_pages(page))
    assert "Water spreads" in question
    assert "×" in key
    assert "the answer is -1" in key

    page.select_option("#print-source", "set")
    page.select_option("#print-set-rules", label="Spreading")
    page.select_option("#print-task", "times")
    # A set of this size has room for the times only with one maze a page.
    for name in ("rows", "columns"):
        page.fill("#print-" + name, "21")
        page.press("#print-" + name, "Enter")
    expect(page.locator("#print-places")).to_have_value("1")
    expect(wait_for_pages(page).locator("#print-status")).to_contain_text("5 pages")
    page.select_option("#print-places", "4")
    expect(page.locator("#print-status")).to_contain_text("too small to write in")
    page.select_option("#print-set-rules", label="Regions")
    expect(page.locator("#print-task")).to_have_value("regions")
    before = pages_of(wait_for_pages(page))
    assert " ".join(before).count("regions.") == 4
    page.keyboard.press("Escape")
    visitor.reload().start_engine()
    assert pages_of(open_print(page)) == before
