"""SVG and PNG under fire, edge, knight, jumps, spreading and regions."""

import base64
import io
import json
import random
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from solver import Maze
from solver.drawing.drawings import png_drawing, svg_drawing
from solver.drawing.look import COLOURS
from solver.drawing.printed import printed_drawing, without_outside
from solver.drawing.shapes import Outline, Path
from solver.drawing.shown_answer import answer_to_show
from solver.drawing.wall_lines import lines_of
from solver.drawing.wall_look import WallLook
from solver.export import writer_for
from solver.export.polylines import polylines
from solver.pictures import read_picture
from solver.route import Route
from tests import ruled
from tests.pictures import refusal, saved
from tools.project import ROOT

RULES = ["fire", "edge", "knight", "jumps", "spread", "regions"]
SVG = "{http://www.w3.org/2000/svg}"
DRAWINGS = [svg_drawing, png_drawing, printed_drawing]


def export(maze, name="png", with_answer=True):
    return writer_for(name, None).write(maze, with_answer)


def image_of(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def colours_in(image, row, column):
    """Return the names of the colours in a cell of a small maze's PNG."""
    cell = image.crop((48 * column, 48 * row, 48 * column + 48, 48 * row + 48))
    found = {colour for _, colour in cell.getcolors()}
    return {name for name, colour in COLOURS.items() if ImageColor.getrgb(colour) in found}


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("with_answer", [False, True])
def test_a_png_opens_again_with_its_rules_and_is_refused_once_it_has_lost_them(rule, with_answer):
    choices = [names for names in ruled.every_combination() if rule in names]
    for seed in range(3):
        chance = random.Random(seed)
        maze = Maze.from_rows(*ruled.case_under(chance.choice(choices), chance, largest=5))
        png = export(maze, "png", with_answer)
        assert [found.maze for found in read_picture(png).mazes] == [maze]
        assert refusal(saved(image_of(png), "BMP")).key == "picture_lost_rules"
        title = ElementTree.fromstring(export(maze, "svg", with_answer)).find(f"{SVG}title")
        assert title.text.endswith("rules: " + maze.rules)


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        ("regions", ["OOXOO", "OOXOO", "XXXXX", "OOOXO"]),
        ("spread", ["SOOOO", "OXXXO", "OOOXO", "XXOOS"]),
        ("fire", ["FOSOO", "OXXXO", "OOOXO", "XXXXE"]),
        ("knight", ["SOOOO", "OXOXO", "OOOOO", "XXOOE"]),
    ],
)
def test_an_answer_that_is_cropped_from_its_caption_is_not_read_as_a_classic_maze(rules, rows):
    assert ruled.reference_answer(rows, rules) > 0
    image = image_of(export(Maze.from_rows(rows, rules))).crop((0, 0, 48 * 5, 48 * 4))
    assert refusal(saved(image, "BMP")).key.startswith("picture_")


def test_the_frozen_pictures_of_these_rules_open():
    samples = json.loads((ROOT / "tests/frozen/png-v1-goals.json").read_text())
    assert {name for sample in samples for name in ruled.parse(sample["rules"])} >= set(RULES)
    for sample in samples:
        (found,) = read_picture(base64.b64decode(sample["png"])).mazes
        assert found.maze == Maze.from_rows(sample["rows"], sample["rules"])


def test_a_png_has_tints_patterns_and_numbers_only_with_its_answer():
    maze = Maze.from_rows(["SOOXO"], "spread")
    solved, bare = (image_of(export(maze, "png", with_answer)) for with_answer in (True, False))
    for column, names in ((1, {"spread-3", "text"}), (2, {"last", "text"}), (4, {"unreached", "pattern"})):
        assert names <= colours_in(solved, 0, column)
        assert not names & colours_in(bare, 0, column)


def test_a_price_has_a_tab_of_its_terrain_beside_the_time():
    image = image_of(export(Maze.from_rows(["S7O"], "terrain, spread")))
    assert image.getpixel((48 + 2, 2)) == ImageColor.getrgb(COLOURS["under-terrain-7"])
    assert image.getpixel((48 + 2, 46)) == ImageColor.getrgb(COLOURS["spread-7"])


def test_an_svg_repeats_a_pattern_on_each_cell_of_its_region():
    svg = ElementTree.fromstring(export(Maze.from_rows(["XOO"], "regions"), "svg"))
    (pattern,) = [path for path in svg.iter(f"{SVG}path") if path.get("stroke") == COLOURS["pattern"]]
    level_lines = [[(left, y), (left + 12, y)] for left in (12, 24) for y in (3, 9)]
    assert polylines(pattern.get("d")) == level_lines


@pytest.mark.parametrize(
    ("rules", "rows", "outside"),
    [
        ("edge", ["XOX", "XSX", "XXX"], (-1, 1)),
        ("edge", ["XXX", "XSX", "XOX"], (3, 1)),
        ("edge", ["XXX", "SXX", "XXX"], (1, -1)),
        ("edge, jumps=1", ["XXXX", "XSXX", "XXXO", "XXXX"], (2, 4)),
    ],
)
def test_the_route_leaves_the_board_and_every_picture_has_room_for_that(rules, rows, outside):
    maze = Maze.from_rows(rows, rules)
    image = image_of(export(maze))
    margin = [(row, column) for row in range(-1, len(rows) + 1) for column in range(-1, len(rows) + 1)]
    margin = [cell for cell in margin if min(cell) < 0 or max(cell) == len(rows)]
    assert [cell for cell in margin if "leg-1" in colours_in(image, cell[0] + 1, cell[1] + 1)] == [outside]
    for drawing_of in DRAWINGS:
        drawing = drawing_of(maze, answer_to_show(maze)[0])
        assert max(drawing.left, drawing.top) <= -1
        assert min(drawing.right, drawing.bottom) >= len(rows) + 1


@pytest.mark.parametrize("drawing_of", DRAWINGS)
def test_thin_walls_leave_the_ways_off_the_board_open(drawing_of):
    look = True if drawing_of is printed_drawing else WallLook(is_thin=True)
    shapes = drawing_of(Maze.from_rows(["XOX", "XSX", "XXX"], "edge"), None, look).shapes
    (outline,) = [shape for shape in shapes if isinstance(shape, Outline)]
    assert sorted(lines_of(outline, 3)) == [(0.5, 0, 0.5, 2.5), (0.5, 2.5, 2.5, 2.5), (2.5, 0, 2.5, 2.5)]


@pytest.mark.parametrize("rules", ["edge", "spread", "regions", "knight", "jumps=1"])
def test_paper_leaves_no_wall_blank_that_would_pass_for_floor_or_can_be_jumped(rules):
    maze = Maze.from_rows(["OXXXX", "XXXXX", "XXXXX"], rules)
    assert without_outside(maze) == maze.cells


def test_a_jump_that_two_legs_make_has_two_arcs():
    maze = Maze.from_rows(["SOO", "OOE"], "knight")
    route = Route((0, 0), ["JJ", "J"], cells=[(0, 0), (1, 2), (0, 0), (1, 2)])
    paths = [shape for shape in svg_drawing(maze, route).shapes if isinstance(shape, Path) and shape.dashes]
    middles = [line[len(line) // 2] for path in paths for line in polylines(path.outline)]
    assert len(set(middles)) == len(middles) == 3


def test_on_a_big_maze_every_source_has_a_halo():
    maze = Maze.from_rows(["S" + "O" * 98 + "S"], "spread")
    discs = [shape for shape in svg_drawing(maze, None).shapes if shape.opacity < 1]
    assert [polylines(disc.outline)[0][0] for disc in discs] == [(0.5, 0.5), (99.5, 0.5)]
