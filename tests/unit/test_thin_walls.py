import base64
import io
import json
import random
import re
from contextlib import suppress
from xml.etree import ElementTree

import networkx as nx
import pytest
from PIL import Image, ImageDraw

from solver import Maze, MazeError, formats
from solver.drawing.lattice import double_lines
from solver.export import writer_for
from solver.generators import generate
from tests.command_line import maze_escape
from tests.mazes import lattice_rows
from tests.pictures import lines, saved, walled
from tools.project import ROOT

LATTICE_KINDS = ("backtracker", "prim", "kruskal", "wilson", "division", "braid", "spiral")


def thin(name, maze, route=False):
    return writer_for(name, None, thin=True).write(maze, route)


def read_back(data):
    (found,) = formats.read(data).mazes
    return found.maze


def ink_of_png(maze):
    picture = Image.open(io.BytesIO(thin("png", maze))).convert("L")
    return picture.resize([10 * (side + 2) for side in (maze.width, maze.height)], Image.Resampling.NEAREST)


def ink_of_svg(maze):
    svg = ElementTree.fromstring(thin("svg", maze))
    assert svg.get("viewBox") == f"-1 -1 {maze.width + 2} {maze.height + 2}"
    picture = Image.new("L", [10 * (side + 2) for side in (maze.width, maze.height)], 255)
    (walls,) = [group for group in svg if group.get("stroke-linecap") == "square"]
    for x, y, way, length in re.findall(r"M(\S+) ([-.\d]+)([hv])([.\d]+)", walls[0].get("d")):
        x, y, length = 10 * float(x) + 10, 10 * float(y) + 10, 10 * float(length)
        box = (x - 1, y - 1, x + length * (way == "h"), y + length * (way == "v"))
        ImageDraw.Draw(picture).rectangle(box, fill=0)
    return picture


@pytest.mark.parametrize("ink_of", [ink_of_png, ink_of_svg])
@pytest.mark.parametrize("seed", range(30))
def test_paint_poured_between_the_lines_reaches_just_the_cells_that_a_walk_does(ink_of, seed):
    rows = lattice_rows(seed)
    maze = Maze.from_rows(rows)
    picture = ink_of(maze).point(lambda level: 255 * (level > 128))
    graph = nx.grid_2d_graph(maze.height, maze.width)
    graph.remove_nodes_from([(row, column) for row, column in graph if rows[row][column] == "X"])
    for region in nx.connected_components(graph):
        poured, (row, column) = picture.copy(), min(region)
        ImageDraw.floodfill(poured, (10 * column + 15, 10 * row + 15), 100)
        assert {(r, c) for r, c in graph if poured.getpixel((10 * c + 15, 10 * r + 15)) == 100} == region
        assert poured.getpixel((0, 0)) == 255, "it leaked through the outer wall"


@pytest.mark.parametrize("ink_of", [ink_of_png, ink_of_svg])
def test_solid_wall_is_blank_paper_and_a_post_that_stands_alone_is_a_dot(ink_of):
    picture = ink_of(Maze.from_rows(["OOOXXXX", "OXOXXXX", "OOOXXXX", "XXXXXXX", "XXXXXXX"]))
    assert (
        picture.crop((50, 0, 90, 70)).getextrema() == picture.crop((0, 50, 90, 70)).getextrema() == (255, 255)
    )
    assert picture.getpixel((25, 25)) < 128 < min(picture.getpixel((22, 25)), picture.getpixel((25, 28)))


@pytest.mark.parametrize("kind", LATTICE_KINDS)
@pytest.mark.parametrize("size", [(3, 3), (4, 4), (11, 14), (20, 21)])
def test_a_generated_maze_has_no_wall_drawn_twice(kind, size):
    maze = generate(kind, *size, seed=3)
    assert double_lines(maze) == tuple(-1 if side % 2 else side - 3 for side in size)
    assert read_back(thin("png", maze, route=True)) == maze


@pytest.mark.parametrize("route", [False, True])
@pytest.mark.parametrize("side", [5, 20, 91, 251])
def test_a_thin_png_opens_again_also_from_its_pixels_alone(side, route):
    # On the right lie a sealed room and solid ones, which look alike.
    rows = generate("backtracker", side, side | 1, seed=side).rows()
    maze = Maze.from_rows([rows[0] + "XO"] + [row + "XX" for row in rows[1:]])
    png = thin("png", maze, route)
    picture = Image.open(io.BytesIO(png))
    assert read_back(png) == read_back(saved(picture.convert("RGB"))) == maze


def test_a_thin_png_keeps_its_rules():
    maze = generate("prim", 11, 11, seed=1, rules="keys, terrain")
    png = thin("png", maze, route=True)
    assert read_back(png) == maze


@pytest.mark.parametrize("name", ["thin", "openings"])
def test_the_frozen_thin_pngs_open_thin_with_and_without_their_chunk(name):
    sample = json.loads((ROOT / f"tests/frozen/png-v1-{name}.json").read_text())
    png = base64.b64decode(sample["png"])
    for data in (png, saved(Image.open(io.BytesIO(png)).convert("RGB"))):
        (found,) = formats.read(data).mazes
        assert (found.maze.rows(), found.is_thin) == (sample["rows"], True)


def test_a_maze_read_from_a_puzzle_book_can_have_thin_walls_again():
    for kind in LATTICE_KINDS:
        assert double_lines(read_back(saved(lines(walled(6, 8, 1, kind), 3, 24)))) == (-1, -1)


@pytest.mark.parametrize(("size", "cell"), [((9, 9), (5, 3)), ((10, 9), (3, 7)), ((9, 10), (7, 8))])
def test_the_refusal_names_the_cell_that_breaks_the_lattice(size, cell):
    maze = generate("prim", *size, seed=1)
    cells = bytearray(maze.cells)
    cells[cell[0] * maze.width + cell[1]] = ord("O")
    with pytest.raises(MazeError) as refusal:
        thin("svg", Maze(*size, cells))
    assert refusal.value.key == "no_lattice"
    assert (refusal.value.row, refusal.value.column) in (cell, (cell[0], cell[1] - (size[1] % 2 == 0)))


def test_no_maze_is_given_lines_with_a_gap_where_two_walls_touch_by_a_corner():
    chance, accepted = random.Random(1), 0
    for _ in range(3000):
        height, width = chance.randrange(2, 7), chance.randrange(2, 7)
        rows = ["".join(chance.choices("OX", k=width)) for _ in range(height)]
        with suppress(MazeError):
            double_lines(Maze.from_rows(rows))
            accepted += 1
            squares = {
                rows[r][c : c + 2] + rows[r + 1][c : c + 2] for r in range(height - 1) for c in range(width)
            }
            assert not squares & {"OXXO", "XOOX"}, rows
    assert accepted > 300


def test_convert_draws_thin_walls_only_where_it_can(tmp_path):
    maze, file = generate("wilson", 9, 13, seed=2), tmp_path / "maze.png"
    text = "\n".join(maze.rows())
    assert (
        maze_escape("convert", "-", "--to", "png", "--walls", "thin", "-o", file, stdin=text).returncode == 0
    )
    assert file.read_bytes() == thin("png", maze)
    for stdin, form, words in ((text, "csv", "svg and png"), ("SOO\nOOO\nOOE", "png", "(1, 1)")):
        refused = maze_escape("convert", "-", "--to", form, "--walls", "thin", "-o", file, stdin=stdin)
        assert (refused.returncode, words in refused.stderr) == (2, True), refused.stderr
    assert file.read_bytes() == thin("png", maze)
