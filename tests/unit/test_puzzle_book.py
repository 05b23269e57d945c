"""Mazes as a puzzle book has them: ends on the rim, gaps with arrows, phrases, and rising sets."""

import io
import random

import pytest
from PIL import Image, ImageDraw

from solver import Maze, MazeError, formats, solve
from solver.explain.work import finish
from solver.export import writer_for
from solver.generators import generate
from solver.generators.difficulty import measure
from solver.generators.kinds import GENERATORS
from solver.generators.lost_detail import lost_detail
from solver.generators.shapes import SHAPES
from solver.generators.tracing import traced
from solver.phrases import broken_into_lines
from tests.command_line import maze_escape
from tests.mazes import lattice_rows
from tests.pictures import assert_exact_or_refused, saved
from ui.parts.print.sets import new_mazes

LATTICES = [name for name, kind in GENERATORS.items() if kind.is_lattice]
WALL_INK = (0x30, 0x3B, 0x54)


def thin_png(maze, route=False, **look):
    return writer_for("png", None, thin=True, **look).write(maze, route)


def cells_reached_from_outside(maze):
    """Pour paint on the paper around a maze's walls, and return the open cells that it runs into."""
    picture = Image.open(io.BytesIO(thin_png(maze))).convert("RGB")
    margin = (picture.width // 48 - maze.width) // 2
    small = picture.resize((picture.width // 6, picture.height // 6), Image.Resampling.NEAREST)
    walls = Image.new("L", small.size)
    walls.putdata([255 * (pixel == WALL_INK) for pixel in zip(*[iter(small.tobytes())] * 3, strict=True)])
    ImageDraw.floodfill(walls, (0, 0), 100)
    floor = [divmod(at, maze.width) for at, letter in enumerate(maze.cells) if letter != ord("X")]
    return {(r, c) for r, c in floor if walls.getpixel((8 * (c + margin) + 4, 8 * (r + margin) + 4)) == 100}


@pytest.mark.parametrize("kind", LATTICES)
@pytest.mark.parametrize(("size", "shape"), [((5, 7), None), ((12, 14), None), ((26, 25), "heart")])
def test_each_end_on_the_rim_opens_the_outer_wall_by_itself(kind, size, shape):
    maze = generate(kind, *size, seed=2, shape=shape, lever=False, ends="rim")
    for other in b"SE":
        one_end = Maze(*size, maze.cells.replace(bytes([other]), b"O"))
        assert len(cells_reached_from_outside(one_end)) == len(maze.cells) - maze.cells.count(b"X")


@pytest.mark.parametrize(
    ("rows", "rules", "is_open"),
    [
        (["OOOOO", "OXOXO", "OOSOO", "OXOXO", "OOOOO"], "", False),
        (["LOO", "OXO", "OOO"], "", False),
        (["XXXXX", "XSOOX", "XXXXX"], "", True),
        (["XSXXX", "XOOOX", "XXXXX"], "", True),
        (["XXXXX", "XSOOX", "XXXXX"], "edge", False),
        (["SOO", "OXO", "OOO"], "spread", False),
    ],
)
def test_only_a_start_or_an_exit_on_the_rim_opens_the_wall(rows, rules, is_open):
    assert bool(cells_reached_from_outside(Maze.from_rows(rows, rules))) == is_open


@pytest.mark.parametrize("seed", range(40))
def test_a_png_with_gaps_opens_thin_with_its_chunk_and_from_its_pixels(seed):
    cells = bytearray("".join(rows := lattice_rows(seed)).encode())
    floor = [at for at, letter in enumerate(cells) if letter == ord("O")]
    for mark, at in zip(b"SE", random.Random(seed).sample(floor, 2), strict=True):
        cells[at] = mark
    maze = Maze(len(rows), len(rows[0]), cells)
    png = thin_png(maze, route=seed % 2, line_width=(None, 0.05, 0.8)[seed % 3])
    for data in (png, saved(Image.open(io.BytesIO(png)).convert("RGB"))):
        (found,) = formats.read(data).mazes
        assert (found.maze, found.is_thin) == (maze, True)


@pytest.mark.parametrize("thin", [False, True])
@pytest.mark.parametrize("colour", ["#a51d2d", "#000000", "#99c1f1", "#1b2233"])
def test_a_png_in_another_colour_opens_and_a_copy_of_it_is_never_misread(thin, colour):
    maze = generate("prim", 9, 11, 1, ends="rim")
    png = writer_for("png", None, thin=thin, wall_colour=colour).write(maze, False)
    (found,) = formats.read(png).mazes
    assert (found.maze, found.is_thin) == (maze, thin)
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    assert tuple(bytes.fromhex(colour[1:])) in [each for _, each in picture.getcolors()]
    assert_exact_or_refused(saved(picture), maze.rows())


def test_convert_takes_a_wall_colour_and_a_line_width_and_names_what_is_wrong_with_them():
    def convert(*flags):
        return maze_escape("convert", "-", "--to", "svg", *flags, stdin="SOO\nXXO\nEOO")

    done = convert("--walls", "thin", "--wall-colour", "#A51D2D", "--line-width", "0.4")
    assert 'stroke="#A51D2D" stroke-width="0.4"' in done.stdout
    for flags, words in (
        (["--wall-colour", '"><script>'], "#rrggbb"),
        (["--line-width", "0.4"], "Only thin walls"),
        (["--walls", "thin", "--line-width", "nan"], "0.05 to 0.8"),
    ):
        refused = convert(*flags)
        assert (refused.returncode, words in refused.stderr) == (2, True), refused.stderr


def lies_on_rim(maze, row, column):
    """Tell whether nothing but wall lies between a cell and one of the board's edges."""
    across, down = maze.rows()[row], "".join(letters[column] for letters in maze.rows())
    return not all(
        side.strip("X") for side in (across[:column], across[column + 1 :], down[:row], down[row + 1 :])
    )


@pytest.mark.parametrize("rules", ["", "exits", "keys", "slide", "break=1", "knight", "fire", "fire, exits"])
@pytest.mark.parametrize("lever", [False, True])
def test_the_ends_lie_on_the_rim_of_every_kind_under_other_rules_too(rules, lever):
    for kind in GENERATORS:
        maze = generate(
            kind, 21, 20, 5, rules=rules, shape="circle" if lever else None, lever=lever, ends="rim"
        )
        assert (solve(maze).cost > 0, maze.lever is not None) == (True, lever)
        assert all(lies_on_rim(maze, *cell) for mark in b"SE" for cell in maze.places(mark)), kind


def test_the_command_puts_the_ends_on_the_rim_unless_there_is_no_exit():
    flags = ("generate", "wilson", "--size", "15x15", "--seed", "3", "--no-lever", "--ends", "rim")
    assert maze_escape(*flags).stdout.split() == generate("wilson", 15, 15, 3, lever=False, ends="rim").rows()
    refused = maze_escape(*flags, "--rules", "edge")
    assert (refused.returncode, "no exit to put on the rim" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("size", "lines"),
    [((10, 200), ["HAPPY BIRTHDAY MINA"]), ((40, 130), ["HAPPY", "BIRTHDAY MINA"]), ((9, 9), None)],
)
def test_a_phrase_breaks_into_the_lines_with_the_largest_letters(size, lines):
    words = ["HAPPY", "BIRTHDAY", "MINA"]
    assert broken_into_lines(words, len, 2, *size) == (lines or words)


@pytest.mark.parametrize(
    "phrase", ["HAPPY BIRTHDAY MINA", "I LOVE YOU", "A B C D E F G H I J K L M N O P Q R S T"]
)
def test_the_size_that_is_offered_for_a_phrase_holds_it_and_suits_a_printed_set(phrase):
    with pytest.raises(MazeError) as refusal:
        generate("prim", 29, 29, 1, shape=phrase)
    rows, columns = refusal.value.details["rows"], refusal.value.details["columns"]
    assert max(rows, columns) <= min(201, 2 * min(rows, columns))
    assert solve(generate("prim", rows, columns, 1, shape=phrase)).cost > 0


def silhouette_with(draw):
    picture = Image.new("RGBA", (300, 300), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((10, 10, 200, 200), fill="black")
    draw(pen)
    return traced(300, 300, picture.tobytes())


@pytest.mark.parametrize(
    ("draw", "place"),
    [
        (lambda pen: pen.line((105, 190, 105, 290), fill="black", width=8), "bottom"),
        (lambda pen: pen.line((190, 105, 290, 105), fill="black", width=8), "right"),
        (lambda pen: pen.ellipse((98, 98, 110, 110), fill="white"), "middle"),
    ],
)
def test_a_lost_detail_is_placed_and_shows_at_the_size_that_is_named(draw, place):
    shape = silhouette_with(draw)
    key, values = lost_detail("prim", 17, 17, "", shape)
    assert (key, values["place"]) == ("shape.lost_until", place)
    assert lost_detail("prim", values["rows"], values["columns"], "", shape) is None
    assert lost_detail("prim", 17, 17, "", shape, largest=18) == ("shape.lost", {"place": place})


@pytest.mark.parametrize("shape", SHAPES)
def test_the_named_shapes_lose_nothing(shape):
    assert [side for side in range(15, 62, 2) if lost_detail("prim", side, side, "", shape)] == []


@pytest.mark.parametrize(("rules", "shape"), [("", ""), ("", "heart"), ("keys", ""), ("regions", "")])
def test_a_rising_set_rises(rules, shape):
    recipe = {"kind": "backtracker", "height": 25, "width": 31, "difficulty": "rising", "rules": rules}
    recipe |= {"shape": shape, "word": "", "pixels": None, "density": None, "problem": ""}
    mazes = finish(new_mazes(recipe | {"lever": False, "ends": None}, 6, 1))
    scores = [solve(maze).cost if rules == "regions" else measure(maze).score for maze in mazes]
    assert scores == sorted(scores)
    assert scores[-1] > 2 * scores[0]
    sizes = sorted((maze.height, maze.width) for maze in mazes)
    assert (sizes[0], sizes[-1]) == ((25, 31) if shape else (13, 15), (25, 31))
