"""Printing, judged by the PDF."""

import re
from itertools import pairwise

import pytest
from PIL import ImageChops, ImageOps, ImageStat
from playwright.sync_api import expect

from solver import Maze, link, solve
from solver.drawing.lattice import double_lines
from solver.drawing.openings import openings_of
from solver.generators import generate
from tests.e2e.accessibility import barriers
from tests.e2e.paper import in_grey, open_print, printed, text_of, texts_of, wait_for_pages
from tests.e2e.qr_codes import qr_codes_in
from tests.e2e.visitor import PHONE
from tests.mazes import FIRST, open_rows, random_rows
from tests.ruled import ADVENTURE, reference_cost

# Where each figure's maze and its whole box lie, in shares of the page's width.
BOXES = """(number) => {
  const page = document.querySelectorAll("#print-pages .page")[number], all = page.getBoundingClientRect();
  const box = (each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return [left - all.left, top - all.top, right - all.left, bottom - all.top].map((at) => at / all.width);
  };
  return [...page.querySelectorAll(".drawing")].map((each) => [box(each), box(each.closest(".figure"))]);
}"""


def figures_on(page, number, paper="A4"):
    """Return each figure's maze and its whole box, cut out of the PDF where the preview has them."""
    picture = in_grey(printed(page, paper)[number])
    boxes = page.evaluate(BOXES, number)
    return [[picture.crop([round(at * picture.width) for at in box]) for box in pair] for pair in boxes]


def inked(picture, darker_than):
    return picture.point(lambda grey: 255 * (grey < darker_than))


def thin_cells(picture, maze):
    """Return a function that gives the darkest grey in a cell's middle, in a picture of thin walls."""
    floor = [divmod(at, maze.width) for at, letter in enumerate(maze.cells) if letter != ord("X")]
    (top, bottom), (left, right) = ((min(axis) - 1, max(axis) + 1) for axis in zip(*floor, strict=True))
    # The ink reaches as far as the arrows do.
    reach = max(1.5, max(maze.height, maze.width) / 15) - 0.1
    for opening in openings_of(maze, double_lines(maze)):
        row, column = (
            opening[at] - 0.5 + reach * opening[way] for at, way in (("y", "down"), ("x", "right"))
        )
        top, bottom, left, right = min(top, row), max(bottom, row), min(left, column), max(right, column)
    x, y, end_x, end_y = inked(picture, 60).getbbox()
    across, down = (end_x - x - 4) / (right - left), (end_y - y - 4) / (bottom - top)

    def grey(row, column):
        middle = round(x + 2 + (column - left) * across), round(y + 2 + (row - top) * down)
        return picture.crop((middle[0] - 2, middle[1] - 2, middle[0] + 3, middle[1] + 3)).getextrema()[0]

    return grey


def assert_is_drawn_thin(picture, maze, route=()):
    """Assert that walls between floors are black, and floors white but for the marks and the route."""
    grey, rows = thin_cells(picture, maze), maze.rows()
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            is_by_mark = any(abs(row - r) + abs(column - c) < 2 for _, (r, c) in maze.marks())
            if letter == "O" and not is_by_mark:
                assert (grey(row, column) < 220) == ((row, column) in route), (row, column)
            elif letters[max(0, column - 1) : column + 2] == "OXO" or (
                "".join(line[column] for line in rows[max(0, row - 1) : row + 2]) == "OXO"
            ):
                assert grey(row, column) < 60, (row, column)


def bring(visitor, rows, rules=""):
    visitor.follow(link.encode(Maze.from_rows(rows, rules)))
    visitor.expect_size(len(rows), len(rows[0]))


def test_a_teacher_prints_four_hard_hearts_with_their_key_and_each_code_opens_its_own_maze(visit, profile):
    teacher = visit(color_scheme="dark").start_engine()
    page = teacher.page
    page.evaluate("window.print = () => { document.title = 'printed' }; null")
    page.evaluate("let draws = 0; Math.random = () => ++draws / 1000; null")
    page.click("#print")
    page.select_option("#print-source", "set")
    page.select_option("#print-difficulty", "hard")
    page.select_option("#print-shape", "heart")
    page.click("#print-go")
    expect(page).to_have_title("printed")

    questions, answers = texts_of(page)
    assert "Name" in questions
    assert "from the start (S) to the exit (E)" in questions
    assert "Answers" in answers
    assert "Answers" not in questions
    expect(page.locator("#print-notes")).to_contain_text("point at this computer")
    mazes, pupil = [], profile(**PHONE)
    for (drawing, whole), (solved, _) in zip(figures_on(page, 0), figures_on(page, 1), strict=True):
        (code,) = qr_codes_in(whole)
        maze = link.decode(code.text)
        mazes.append(maze)
        assert_is_drawn_thin(drawing, maze)
        assert_is_drawn_thin(solved, maze, set(solve(maze).cells))
        pupil.page.goto(code.text)
        pupil.wait_for_page().expect_rows(maze.rows())
        expect(pupil.page.locator("html")).to_have_attribute("data-mode", "play")
        expect(pupil.page.locator("#board")).to_have_attribute("data-thin", "")
    assert len(set(mazes)) == 4
    easy = [generate("backtracker", 29, 29, seed, None, "", "easy", "heart", False) for seed in range(5)]
    assert min(solve(maze).moves for maze in mazes) > max(solve(maze).moves for maze in easy)
    rooms = {
        "".join(row[::2] for row in maze.rows()[::2]).translate({83: "O", 69: "O"}) for maze in mazes + easy
    }
    assert len(rooms) == 1

    # The set stays through other choices, and its codes scan at six a page and 150 dots an inch.
    page.select_option("#print-places", "6")
    codes = qr_codes_in(in_grey(printed(wait_for_pages(page), "Letter")[0], 150))
    assert {link.decode(code.text) for code in codes} == set(mazes)
    page.fill("#print-count", "7")
    page.click("#print-another")
    sheets = printed(wait_for_pages(page))
    assert ["Answers" in text_of(sheet) for sheet in sheets] == [False, False, True]
    assert ["7" in text_of(sheet) for sheet in sheets] == [False, True, True]
    expect(page.locator("#print-status")).to_contain_text("3 pages")
    assert not {link.decode(code.text) for code in qr_codes_in(in_grey(sheets[0]))} & set(mazes)

    page.fill("#print-count", "61")
    page.press("#print-count", "Enter")
    expect(page.locator("#print-status")).to_have_text("A set has from 1 to 60 mazes.")
    for name, number in (("rows", "201"), ("columns", "201"), ("count", "60")):
        page.fill("#print-" + name, number)
        page.press("#print-" + name, "Enter")
    page.click("#print-cancel")
    expect(page.locator("#print-status")).to_have_text("Cancelled.")
    page.keyboard.press("Escape")
    teacher.click(0, 0)
    expect(open_print(page).locator("#print-source")).to_have_value("this")


@pytest.mark.slow
def test_the_sheet_asks_what_its_key_answers(visit):
    visitor = visit(FIRST).start_engine()
    page, notes = visitor.page, visitor.page.locator("#print-notes")
    page.focus("#maps")
    open_print(page).select_option("#print-task", "grid")
    cost = reference_cost(ADVENTURE[1], ADVENTURE[0])
    for rows, rules, asked, answered, noted in (
        (FIRST, "", ["to the lever (L)", "How many moves"], ["takes 16 moves", "dashed"], "this computer"),
        (["SXE"], "", ["(S) to the exit", "write -1"], ["no way out"], "no way out"),
        (*ADVENTURE[::-1], ["every lever", "any order", "A door opens"], [f"takes {cost} s"], ""),
        (["ESXXE"], "exits, break=1", ["any exit", "Up to 1 move may"], ["takes 1 move."], ""),
        (open_rows(700, 150), "", ["to the lever"], ["takes 848 moves"], "too fine"),
        (random_rows(120, 120, 0.1, 1), "", ["to the lever"], ["takes"], "1 QR code left out"),
    ):
        bring(visitor, rows, rules)
        question, answer = texts_of(wait_for_pages(page))
        assert [words for words in asked if words not in question] == []
        assert [words for words in answered if words not in answer] == []
        expect(notes).to_contain_text(noted)
    bring(visitor, ["OXO"])
    assert texts_of(wait_for_pages(page)) == ["Maze Escape Name"]

    bring(visitor, FIRST)
    page.fill("#print-title", "<b>Week 3</b>")
    for name in ("name", "answers", "codes"):
        page.uncheck("#print-" + name)
    page.select_option("#print-places", "4")
    (slips,) = texts_of(wait_for_pages(page))
    assert (slips.count("<b>Week 3</b>"), slips.count("Name"), slips.count("Scan")) == (4, 0, 0)

    bring(visitor, ["OSO", "OXO", "OOE"])
    page.check("#print-answers")
    page.select_option("#print-places", "1")
    for task, search, asked, key in (
        ("distances", None, "fewest moves", "1 0 1 2 2 3 4 3"),
        ("order", "bfs", "up, down, left, right", "2 1 3 4 5 6 7"),
        ("order", "dfs", "added last", "1 2 3 4"),
    ):
        page.select_option("#print-task", task)
        if search:
            page.select_option("#print-search", search)
        question, answer = texts_of(wait_for_pages(page))
        assert asked in question
        in_maze = re.sub(r"Week 3|\(\d, \d\)", "", answer)
        assert sorted(filter(str.isdigit, in_maze)) == sorted(key.split() + list("012" * 2))
    bring(visitor, open_rows(21, 21))
    assert len(printed(wait_for_pages(page))) == 2
    page.select_option("#print-places", "2")
    expect(page.locator("#print-status")).to_contain_text("too small to write in")
    expect(page.locator("#print-go")).to_be_disabled()


def test_the_browsers_own_menu_prints_the_maze_as_it_is_now_with_nothing_loaded(visit):
    maze = generate("backtracker", 15, 21, 1)
    visitor = visit(maze.rows(), color_scheme="dark")
    page = visitor.page
    (words,) = texts_of(page)
    assert words.startswith("Maze Escape Name Draw the shortest way")
    assert "Share" not in words
    picture = in_grey(printed(page, print_background=True)[0], 130)
    assert_is_drawn_thin(picture.crop((0, picture.height // 6, *picture.size)), maze)

    # An even side has a line of walls two cells deep, which is drawn once.
    greys = []
    for side in (21, 22):
        bring(visitor, generate("prim", side, side, 1).rows())
        greys.append(255 - ImageStat.Stat(in_grey(printed(page)[0])).mean[0])
    assert greys[1] == pytest.approx(greys[0], rel=0.1)

    # A coarse printer loses no wall of a fine maze.
    bring(visitor, generate("prim", 121, 121, 1).rows())
    fine, coarse = (ImageStat.Stat(in_grey(printed(page)[0], dots)).mean[0] for dots in (400, 60))
    assert 255 - coarse == pytest.approx(255 - fine, rel=0.1)

    bring(visitor, ["SE"])
    pictures = []
    for rows in (["SOO", "OOE"], ["SXO", "OOE"]):
        visitor.maps.fill("\n".join(rows))
        visitor.maps.blur()
        pictures.append(printed(page)[0].render().to_pil().convert("RGB"))
    assert ImageChops.difference(*pictures).getbbox()
    for picture in pictures:
        # The route is in colour.
        assert not any(ImageChops.difference(*pair).getbbox() for pair in pairwise(picture.split()))
        assert ImageOps.grayscale(picture).getpixel((2, 2)) == 255
    visitor.maps.fill("OXO")
    assert texts_of(page) == ["Maze Escape Name"]

    # Also while the dialog waits for its tools.
    page.click("#tab-play")
    page.keyboard.press("ControlOrMeta+P")
    expect(page.locator("#print-status")).to_contain_text("Loading")
    assert texts_of(page) == ["Maze Escape Name"]
    page.keyboard.press("Escape")
    visitor.follow(link.encode(Maze.from_rows(open_rows(300, 300))))
    expect(visitor.notice("wait")).to_be_visible()
    assert "still opening" in texts_of(page)[0]


@pytest.mark.slow
def test_a_phone_has_print_in_reach_and_prints_the_same_pages(visit):
    visitor = visit(FIRST, **PHONE | {"locale": "ko-KR", "color_scheme": "dark"}).start_engine()
    page = visitor.page
    page.tap("#tab-create")
    page.check("#generate-kind-wilson")
    page.tap("#generate")
    visitor.expect_size(21, 21)
    page.tap("#print")
    assert len(texts_of(wait_for_pages(page))) == 2
    expect(page.locator("#paper")).to_contain_text("시작(S)에서 출발해 레버(L)를")
    page.select_option("#print-source", "set")
    wait_for_pages(page)
    assert [page.input_value("#print-" + name) for name in ("kind", "rows")] == ["wilson", "21"]
    for width, height in ((390, 844), (740, 340), (1280, 800), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#print-go")).to_be_in_viewport(ratio=0.99)
        assert page.locator("#print-body").evaluate("(box) => box.scrollWidth <= box.clientWidth")
        assert barriers(page) == []
    page.keyboard.press("Escape")
    page.tap("#tab-map")
    page.tap("#print")
    assert len(qr_codes_in(in_grey(printed(wait_for_pages(page))[0]))) == 4
