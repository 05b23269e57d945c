"""A screenshot of the board reads back as the maze that it shows."""

import pytest

from solver import MazeError
from solver.formats import read
from solver.generators import generate
from tests.e2e.visitor import PHONE
from tests.mazes import FIRST

BIG = generate("braid", 21, 31, seed=1).rows()
NO_WAY = ["SOXOOO", "OOXOLO", "XXXOOO", "OOOOXE"]


def showing(visitor, rows):
    visitor.open(rows).expect_rows(rows)
    visitor.page.wait_for_selector("#result[data-moves]")
    visitor.next_frame()
    return visitor


def rows_in(screenshot):
    return read(screenshot).mazes[0].maze.rows()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    ("rows", "screen"),
    [(FIRST, {}), (BIG, {}), (NO_WAY, {"device_scale_factor": 1.25}), (FIRST, PHONE)],
    ids=["small", "big", "no way", "phone"],
)
def test_the_window_the_board_and_the_cells_alone_all_give_the_maze(profile, scheme, rows, screen):
    visitor = showing(profile(color_scheme=scheme, **screen), rows)
    left, top, side = visitor.view()
    cells = {"x": left - 4, "y": top - 4, "width": side * len(rows[0]) + 8, "height": side * len(rows) + 8}
    assert rows_in(visitor.page.screenshot()) == rows
    assert rows_in(visitor.page.locator("#board").screenshot()) == rows
    assert rows_in(visitor.page.screenshot(clip=cells)) == rows


def test_the_cursor_and_the_focus_ring_are_no_part_of_the_maze(profile):
    rows = generate("braid", 7, 13, seed=1).rows()
    visitor = showing(profile(color_scheme="dark", device_scale_factor=1.25), rows)
    visitor.page.focus("#board")
    visitor.press("ArrowDown ArrowRight")
    visitor.next_frame()
    assert rows_in(visitor.page.screenshot()) == rows


def test_a_board_that_is_zoomed_in_past_its_edges_is_refused(profile):
    visitor = showing(profile(), BIG)
    visitor.page.focus("#board")
    visitor.press("+ +")
    assert visitor.view()[2] * len(BIG[0]) > visitor.page.locator("#board").bounding_box()["width"]
    with pytest.raises(MazeError, match="cut off"):
        read(visitor.page.screenshot())


def test_a_board_whose_marks_hide_cells_is_refused(profile):
    visitor = showing(profile(), generate("braid", 101, 101, seed=1).rows())
    with pytest.raises(MazeError, match="our own board, but some cells are hidden"):
        read(visitor.page.screenshot())


def test_a_screenshot_of_the_dark_theme_with_pale_walls_still_gives_the_maze(profile):
    visitor = showing(profile(color_scheme="dark"), BIG)
    colours = "--floor:#1d222e; --wall:#69758f; --grid:#9aa6c02b; --leg-1:#7fb0ff; --leg-2:#ffa45c"
    visitor.page.add_style_tag(content=f"html:root[data-theme] {{ {colours} }}")
    visitor.page.evaluate("dispatchEvent(new Event('themechange'))")
    assert visitor.pixels(1, 1, "wall")
    assert rows_in(visitor.page.screenshot()) == BIG
