"""A copy of an exported picture, which looks like the board, opens as its maze or not at all."""

import base64
import io
import json

import pytest
from PIL import Image

from solver import Maze, link, solve
from solver.export import writer_for
from solver.pictures.own_pixels import read_own_pixels
from tests.mazes import FIRST
from tests.pictures import (
    MAZE,
    blocks,
    refusal,
    rows_in,
    saved,
    with_margins,
    write,
    zoomed,
)
from tools.project import ROOT

ROWS = ["SOOOOOO", "XXXXXXO", "OOOLOOO", "OXXXXXO", "OOOOOOE"]
COPIES = {
    "margins": lambda image: saved(with_margins(image, "white"), "BMP"),
    "shrunk": lambda image: saved(zoomed(image, 0.55), "BMP"),
    "jpeg": lambda image: saved(image, "JPEG", quality=85),
}


def exported(rows, rules="", route=True, thin=False):
    png = writer_for("png", None, thin=thin).write(Maze.from_rows(rows, rules=rules), route)
    return Image.open(io.BytesIO(png)).convert("RGB")


def without_caption(rows, rules, route=True):
    return exported(rows, rules, route).crop((0, 0, 48 * len(rows[0]), 48 * len(rows)))


def placed(letter, row, column):
    return [
        line[:column] + letter + line[column + 1 :] if at == row else line for at, line in enumerate(ROWS)
    ]


@pytest.mark.parametrize("copy", ["margins", "shrunk"])
@pytest.mark.parametrize("rows", [FIRST, ROWS])
def test_a_copy_of_an_exported_picture_keeps_its_marks(rows, copy):
    assert rows_in(COPIES[copy](exported(rows))) == rows


@pytest.mark.parametrize("place", [(0, 3), (3, 0)], ids=["on the route", "off it"])
@pytest.mark.parametrize(("rules", "letters"), [("keys", "rgbypcRGBYPC"), ("terrain", "0123456789")])
def test_a_cell_with_any_other_piece_is_refused_with_its_place(rules, letters, place):
    for letter in letters:
        error = refusal(saved(without_caption(placed(letter, *place), rules), "BMP"))
        assert (error.key, error.row, error.column) == ("picture_board_cell", *place), letter


def test_a_cell_with_something_drawn_on_it_is_refused_with_its_place():
    image = exported(ROWS)
    write(image, (48 * 2 + 24, 48 * 4 + 24), "K", 30, "grey")
    error = refusal(saved(image, "BMP"))
    assert (error.key, error.row, error.column) == ("picture_board_cell", 4, 2)


@pytest.mark.parametrize(("rules", "mark", "place"), [("levers", "L", (2, 4)), ("exits", "E", (3, 5))])
def test_two_marks_of_a_kind_are_not_taken_for_one(rules, mark, place):
    error = refusal(saved(without_caption(placed(mark, *place), rules, route=False), "BMP"))
    assert (error.key, error.values["mark"]) == ("picture_board_marks", mark)


@pytest.mark.parametrize(
    ("rules", "key"), [("diagonal", "board_route"), ("break=1", "board_cell"), ("slide", "board_cell")]
)
def test_a_route_that_only_rules_explain_is_refused(rules, key):
    rows = ["SOOOOOO", "XXXXXXO", "OOOOOOO", "OXXXXXX", "OOOOOOE"]
    assert refusal(saved(without_caption(rows, rules), "BMP")).key == "picture_" + key


def test_a_route_as_short_as_the_classic_one_is_refused_if_a_rule_chose_it():
    rows = ["OSOX", "XOOE", "OXOO", "OOOO", "XOXO"]
    classic, ruled = (solve(Maze.from_rows(rows, rules)) for rules in ("", "turn=1"))
    assert (classic.moves, ruled.moves, ruled.cost) == (3, 3, 4)
    assert refusal(saved(without_caption(rows, "turn=1"), "BMP")).key == "picture_board_route"


def test_numbered_legs_show_a_rule_that_leaves_the_route_as_it_is():
    assert refusal(saved(without_caption(FIRST, "turn=2"), "BMP")).key == "picture_board_numbered"


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("thin", [False, True])
def test_a_copy_that_names_rules_in_its_caption_is_refused(thin, copy):
    assert refusal(COPIES[copy](exported(ROWS, "turn=2", False, thin))).key == "picture_lost_rules"


@pytest.mark.parametrize("copy", COPIES)
def test_a_copy_with_thin_walls_does_not_lose_its_marks_and_gain_a_border(copy):
    assert "thin" in str(refusal(COPIES[copy](exported(ROWS, thin=True))))


def test_walls_that_happen_to_have_our_colour_are_read_like_any_others():
    assert rows_in(saved(with_margins(blocks(MAZE, 3, 20, "#303b54"), "white"))) == MAZE


@pytest.mark.parametrize(
    "rows",
    [
        [*ROWS, "1111111"],
        [row + "0" for row in ROWS],
        ["9" * 9, *(f"9{row}9" for row in ROWS), "9" * 9],
    ],
    ids=["below", "beside", "all round"],
)
def test_terrain_along_an_edge_is_not_taken_for_a_margin(rows):
    image = with_margins(without_caption(rows, "terrain", route=False), "#f3f4f7")
    assert refusal(saved(image, "BMP")).key == "picture_board_goes_on"


def test_a_row_of_any_other_tint_is_not_taken_for_a_margin():
    image = with_margins(exported(ROWS, route=False), "#fc6", 0, 0, 0, 48)
    assert refusal(saved(with_margins(image, "#f3f4f7"), "BMP")).key == "picture_board_goes_on"


def read_exactly(image):
    found = read_own_pixels(*image.size, image.convert("RGBA").tobytes())
    return found and found.maze


def test_frozen_exports_of_every_scale_open_from_their_pixels_alone():
    samples = json.loads((ROOT / "tests/frozen/png-v1-scales.json").read_text())
    assert len(samples) == 10
    for sample in samples:
        image = Image.open(io.BytesIO(base64.b64decode(sample["png"])))
        assert read_exactly(image) == link.decode(sample["link"]), image.size


def test_an_export_that_was_cropped_or_painted_on_is_not_taken_for_an_unchanged_one():
    blocks_image, thin_image = exported(ROWS), exported(ROWS, thin=True)
    assert read_exactly(blocks_image).rows() == read_exactly(thin_image).rows() == ROWS
    assert read_exactly(blocks_image.crop((0, 0, 48 * 7, 48 * 4))) is None
    assert read_exactly(exported(ROWS, route=False).crop((5, 0, 48 * 6 + 5, 48 * 5))) is None
    blocks_image.paste("white", (48 * 2, 48, 48 * 3, 48 * 2))
    thin_image.paste("white", (48 * 3 + 8, 48 * 2, 48 * 4 - 8, 48 * 3))
    assert read_exactly(blocks_image) is None
    assert read_exactly(thin_image) is None


def test_reading_imports_nothing_that_exports():
    for source in (ROOT / "solver/pictures").glob("*.py"):
        assert "solver.export" not in source.read_text(), source
