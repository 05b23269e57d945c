"""Mazes in the shape of a figure, a word or a picture."""

import math
import string

import networkx
import pytest
from PIL import Image, ImageChops, ImageDraw

from solver import MazeError
from solver.generators import generate
from solver.generators.kinds import GENERATORS
from solver.generators.shapes import written
from solver.generators.tracing import traced
from tests.command_line import maze_escape
from tests.interpreters import run_on
from tests.mazes import graph_of
from tests.ruled import reference_cost

LATTICES = [name for name, kind in GENERATORS.items() if kind.is_lattice]
ISLANDS = ["OOOXXXOOO", "OOOXXXOOO", "OOOXXXOOO", "OOOXXXXXX", "OOOOOOXXX", "OOOOOOXXX"]
SHADE = Image.linear_gradient("L").resize((240, 180)).point(lambda level: 150 + level // 3)


def rooms_of(maze):
    return ["".join("X" if cell == "X" else "O" for cell in row[::2]) for row in maze.rows()[::2]]


def islands(paper="white", ink="black", margin=30):
    image = Image.new("RGBA", (180 + 2 * margin, 120 + 2 * margin), paper)
    cells = bytes(255 * (cell == "O") for cell in "".join(ISLANDS))
    image.paste(ink, (margin, margin), Image.frombytes("L", (9, 6), cells).resize((180, 120), Image.NEAREST))
    return image


def trace(image):
    return traced(*image.size, image.convert("RGBA").tobytes())


def drawn_on(image, method, *arguments, **options):
    getattr(ImageDraw.Draw(image), method)(*arguments, **options)
    return image


@pytest.mark.parametrize("kind", GENERATORS)
@pytest.mark.parametrize("rules", ["", "keys, break=1", "slide"])
def test_a_circle_is_solvable_and_has_no_floor_outside_it(kind, rules):
    rows = generate(kind, 25, 35, 2, rules=rules, shape="circle").rows()
    floor = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "X"]
    middle = 12, (min(x for _, x in floor) + max(x for _, x in floor)) / 2
    assert 11.5 < max(math.dist(cell, middle) for cell in floor) < 13.2
    assert reference_cost(rows, rules) > 0


@pytest.mark.parametrize("kind", GENERATORS)
@pytest.mark.parametrize(("shape", "height", "width"), [("heart", 22, 21), ("star", 25, 26), ("I 8", 23, 61)])
def test_all_the_floor_of_a_shape_is_joined_and_a_perfect_kind_stays_perfect(kind, shape, height, width):
    for seed in range(3):
        graph = graph_of(generate(kind, height, width, seed, shape=shape).rows())
        assert networkx.is_connected(graph)
        assert networkx.is_tree(graph) or kind not in LATTICES or kind == "braid"


@pytest.mark.parametrize("kind", LATTICES)
def test_a_heart_has_all_its_rooms_and_every_post_is_a_wall(kind):
    maze = generate(kind, 21, 21, 4, difficulty="hard", shape="heart")
    assert rooms_of(maze) == [
        "XOOOXXXOOOX",
        "OOOOOXOOOOO",
        "OOOOOOOOOOO",
        "OOOOOOOOOOO",
        "OOOOOOOOOOO",
        "XOOOOOOOOOX",
        "XOOOOOOOOOX",
        "XXOOOOOOOXX",
        "XXXOOOOOXXX",
        "XXXXOOOXXXX",
        "XXXXXOXXXXX",
    ]
    assert {cell for row in maze.rows()[1::2] for cell in row[1::2]} == {"X"}


def test_islands_are_joined_by_one_shortest_bridge():
    rooms = "".join(rooms_of(generate("prim", 23, 35, 1, shape=trace(islands()))))
    wanted = "".join(2 * "".join(2 * cell for cell in row) for row in ISLANDS)
    changes = [pair for pair in zip(wanted, rooms, strict=True) if pair[0] != pair[1]]
    assert changes == [("X", "O")] * 3


@pytest.mark.parametrize("shape", ["heart", "star", "circle", "MAZE"])
def test_a_shape_too_fine_names_the_least_size_that_does(shape):
    with pytest.raises(MazeError, match="too fine for 7 by 7") as refusal:
        generate("prim", 7, 7, 1, shape=shape)
    rows, columns = refusal.value.values["rows"], refusal.value.values["columns"]
    assert generate("prim", rows, columns, 1, shape=shape).height == rows
    for smaller in ((rows - 1, columns), (rows, columns - 1)):
        with pytest.raises(MazeError, match=f"{rows} rows by {columns} columns"):
            generate("prim", *smaller, 1, shape=shape)


def test_every_letter_and_digit_has_a_look_of_its_own():
    letters = string.ascii_uppercase + string.digits[1:]
    assert len({b"".join(written(letter, 41, 41).rows) for letter in letters}) == len(letters)


@pytest.mark.parametrize(
    "image",
    [
        pytest.param(islands(), id="dark on light"),
        pytest.param(islands("navy", "yellow"), id="light on dark"),
        pytest.param(islands("white", "yellow"), id="as light as its paper"),
        pytest.param(islands("#fff", "#ddd"), id="faint"),
        pytest.param(islands("#fff0", "white"), id="white on clear"),
        pytest.param(islands("#0000", "black"), id="black on clear"),
        pytest.param(ImageChops.multiply(islands().convert("L"), SHADE), id="in shade"),
        pytest.param(islands(margin=0), id="with no margin"),
        pytest.param(islands().resize((1440, 1080)), id="large"),
        pytest.param(islands().crop((-9, -9, 249, 189)), id="on a card"),
        pytest.param(
            drawn_on(islands(), "rectangle", (0, 0, 239, 179), outline="black", width=3), id="framed"
        ),
        pytest.param(drawn_on(islands(), "rectangle", (3, 3, 5, 5), fill="black"), id="with a speck"),
    ],
)
def test_a_picture_gives_its_silhouette(image):
    assert trace(image).fitted(6, 9).decode() == "".join(ISLANDS)


def test_an_outline_is_filled_and_a_thick_ring_keeps_its_hole():
    for width, middle in ((3, "O"), (30, "X")):
        ring = drawn_on(Image.new("L", (160, 160), 255), "ellipse", (9, 9, 150, 150), outline=0, width=width)
        assert chr(trace(ring).fitted(9, 9)[40]) == middle


def test_the_command_takes_a_picture_and_says_when_it_takes_a_word(tmp_path):
    islands().convert("RGB").save(tmp_path / "islands.bmp")
    for text, shape in ((tmp_path / "islands.bmp", trace(islands())), ("Heart", "heart"), ("haert", "HAERT")):
        done = maze_escape("generate", "prim", "--size", "25x99", "--seed", 1, "--shape", text)
        assert done.stdout.split() == generate("prim", 25, 99, 1, shape=shape).rows()
        assert ("the maze spells it" in done.stderr) is (text == "haert")


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("haert.png", "haert.png: No such file"),
        ("pictures/cat", "pictures/cat: No such file"),
        ("README.md", "README.md: a shape's file is a PNG"),
        ("미로", "not '미' (U+BBF8)"),
        (" ", "1 to 40 characters"),
        ("LABYRINTH", "too fine for 21 by 21"),
        ("BLANK", "No shape stands out"),
    ],
)
def test_the_command_refuses_a_shape_that_it_cannot_make(shape, message, tmp_path):
    Image.new("RGB", (9, 9)).save(blank := tmp_path / "blank.png")
    done = maze_escape("generate", "prim", "--size", "21x21", "--shape", blank if shape == "BLANK" else shape)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.not_quick
def test_a_seed_gives_the_same_difficulty_and_shape_on_pyodide():
    shapes = [None, "heart", "star", "circle", "Q7"] * 2
    asked = [
        [kind, 23, 36, 7, None, "", "hard", shape] for kind, shape in zip(GENERATORS, shapes, strict=True)
    ]
    code = (
        "from solver.generators import generate\nprint(json.dumps([generate(*each).rows() for each in data]))"
    )
    assert run_on("pyodide", code, asked) == [generate(*each).rows() for each in asked]
