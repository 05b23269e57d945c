"""A maze is drawn or typed, solved, painted and shared."""

import json
import re

import pytest
from playwright.sync_api import expect

from solver import solution
from tests.mazes import CONTEST, FIRST, SECOND, find, open_rows, reference_moves

WHITE = (255, 255, 255)


def draw(visitor, rows):
    visitor.page.click("#clear")
    visitor.resize(len(rows), len(rows[0]))
    visitor.expect_rows(["O" * len(rows[0])] * len(rows))
    expect(visitor.result).not_to_have_attribute("data-moves", re.compile(""))
    for number, row in enumerate(rows):
        for wall in re.finditer("X+", row):
            visitor.drag((number, wall.start()), (number, wall.end() - 1))
    for tool, letter in (("start", "S"), ("lever", "L"), ("exit", "E")):
        visitor.choose(tool)
        visitor.click(*find(rows, letter))
    visitor.expect_rows(rows)


def test_the_first_example_is_drawn_solved_painted_and_shared(visit, profile):
    author = visit().start_engine()
    draw(author, FIRST)
    author.expect_moves(16)
    expect(author.result).to_have_text(
        "Shortest way 16 moves = 4 to the lever + 12 to the exit", use_inner_text=True
    )
    plain = [(row, column) for row in range(5) for column in range(5) if FIRST[row][column] in "OX"]
    painted = {leg: {cell for cell in plain if author.pixels(*cell, leg)} for leg in ("leg-1", "leg-2")}
    assert painted["leg-1"] == {(0, 1), (0, 2), (0, 3)}
    assert painted["leg-2"] == {(row, column) for row, column in plain if row and FIRST[row][column] == "O"}

    friend = profile()
    friend.page.goto(author.share())
    friend.expect_moves(16)
    friend.expect_rows(FIRST)


def test_the_second_example_is_drawn_explained_tinted_and_shared(visit, profile):
    author = visit().start_engine()
    draw(author, SECOND)
    author.expect_moves(-1)
    expect(author.result).to_contain_text("No way from the start to the lever")
    red, green, _ = author.colour_at(0, 4, 0.9, 0.1)
    assert green > red + 10
    assert author.colour_at(2, 2) == WHITE
    assert not any(author.pixels(row, 1, leg) for row in range(5) for leg in ("leg-1", "leg-2"))

    friend = profile()
    friend.page.goto(author.share())
    friend.expect_moves(-1)
    friend.expect_rows(SECOND)


def test_every_contest_case_is_answered_before_the_engine_is_up_and_after(visit):
    visitor = visit()
    for state in ("loading", "ready"):
        visitor.expect_engine(state)
        for rows, answer in CONTEST:
            visitor.maps.fill(json.dumps(rows))
            visitor.expect_moves(answer)
            visitor.expect_size(len(rows), len(rows[0]))
        visitor.release_engine()


def test_a_first_visit_shows_a_solved_example(visit):
    visitor = visit()
    assert reference_moves(visitor.rows()) > 20
    visitor.expect_moves(reference_moves(visitor.rows()))
    assert visitor.stored() == {}


def test_a_long_route_in_small_cells_is_painted_in_both_colours_and_follows_an_edit(visit):
    rows = ["S" + "O" * 99] + ["X" * 99 + "O", "O" * 100, "O" + "X" * 99, "O" * 100] * 24
    rows[48], rows[-1] = "O" * 99 + "L", "O" * 99 + "E"
    visitor = visit(rows).start_engine()

    def painted(row):
        """Whether the bluest pixel down a few cells is leg 1's blue, and whether the reddest is leg 2's."""
        cells = [(column, down / 6) for column in (20, 21) for down in range(6)]
        blueness = [blue - red for red, _, blue in (visitor.colour_at(row, *cell) for cell in cells)]
        return max(blueness) > 120, min(blueness) < -120

    assert [painted(2), painted(60)] == [(True, False), (False, True)]
    visitor.click(3, 99)
    visitor.expect_moves(solution(visitor.rows()))
    assert [painted(2), painted(60)] == [(False, False), (False, True)]


def test_the_legs_run_in_two_lanes_and_the_second_is_dashed(visit):
    visitor = visit(["SEOOOOL"])
    lower = {visitor.colour_at(0, 3, 0.7, tenth / 10) for tenth in range(10)}
    upper = {visitor.colour_at(0, 3, 0.3, tenth / 10) for tenth in range(10)}
    assert lower == {(0x24, 0x57, 0xD6)}
    assert {(0xC2, 0x50, 0x0A), WHITE} <= upper


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["SLXE"], "No way from the lever to the exit"),
        (["SOE"], "From the start (S) to the exit (E)"),
        (["SLO"], "Place the exit"),
    ],
)
def test_the_answer_says_what_is_missing(visit, rows, words):
    expect(visit(rows).result).to_contain_text(words)


def test_half_typed_text_shows_a_message_and_keeps_the_last_good_maze(visit):
    visitor = visit(["SOL", "XXO", "OOE"])
    visitor.maps.press("ControlOrMeta+End")
    visitor.page.keyboard.type("\nxo")
    expect(visitor.error).to_contain_text("Line 4 has 2 cells, the others have 3.")
    visitor.expect_moves(4)
    visitor.expect_size(3, 3)
    visitor.page.keyboard.type("x")
    expect(visitor.error).to_be_empty()
    visitor.expect_size(4, 3)
    visitor.expect_rows(["SOL", "XXO", "OOE", "xox"])
    visitor.click(2, 0)
    visitor.expect_rows(["SOL", "XXO", "XOE", "XOX"])


def test_markup_in_a_message_stays_text(visit):
    visitor = visit(FIRST)
    visitor.maps.fill("SOOOL\nXX<XO")
    expect(visitor.error).to_contain_text("Unknown letter '<' at row 1, column 2")


def test_a_size_out_of_range_is_refused(visit):
    visitor = visit(FIRST)
    visitor.resize(5, 2049)
    expect(visitor.error).to_contain_text("from 1 to 2048")
    visitor.expect_size(5, 5)


def test_a_big_maze_is_pasted_summarised_copied_and_downloaded(visit):
    visitor, text = visit().start_engine(), "\n".join(open_rows(300, 400)) + "\n"
    visitor.paste(text, into="#maps")
    visitor.expect_moves(698)
    expect(visitor.maps).to_have_value("")
    expect(visitor.maps).to_have_attribute("placeholder", re.compile("300×400"))
    visitor.page.evaluate("navigator.clipboard.writeText('')")
    visitor.export_text("copy")
    expect(visitor.page.locator("#export-status")).to_have_text("Copied.")
    assert visitor.clipboard() == text
    with visitor.page.expect_download() as download:
        visitor.page.click("#export-download")
    assert download.value.path().read_text() == text


def test_the_language_follows_the_browser_and_then_the_switch(visit):
    visitor = visit(FIRST, locale="ko-KR")
    expect(visitor.result).to_contain_text("이동 16회")
    visitor.maps.fill("SOOOL\nXXXO\nOOOOE")
    expect(visitor.error).to_contain_text("2번째 줄은 4칸")
    visitor.page.click("#language")
    expect(visitor.error).to_contain_text("Line 2 has 4 cells")
    expect(visitor.page.get_by_role("button", name="Undo")).to_be_visible()
    expect(visitor.reload().result).to_contain_text("16 moves")
