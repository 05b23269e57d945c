"""What a picture shows of regions, spreading and fire, checked against the independent reference."""

import random
import re
from array import array
from itertools import product

import pytest

from solver import Maze
from solver.drawing.blaze import BURNING, CATCHING, Blaze
from solver.drawing.drawings import png_drawing, svg_drawing, texts_of
from solver.drawing.flood_shapes import FloodShapes
from solver.drawing.flood_values import (
    LAST,
    NEVER,
    RAMP,
    WITHIN_REACH,
    number_at,
    region_at,
    regions_values,
)
from solver.drawing.look import THEMES
from solver.drawing.printed import printed_drawing
from solver.drawing.region_tints import MOST_COMPARED, REGION_LETTERS
from solver.drawing.shapes import Numbers, Stamps, Text
from solver.drawing.shown_answer import answer_to_show
from solver.drawing.style import Style
from solver.drawing.wall_look import WallLook
from solver.goals.regions import Regions
from tests import ruled
from tests.interpreters import run_on

ISLANDS = ["OOXOOXO", "XXXOOXO", "OOXXXXO"]


def cases(name, count=60, largest=9):
    """Yield the rows and rules of random mazes under a rule, alone and with terrain or diagonal moves."""
    for seed in range(count):
        others = [[], ["terrain"], ["diagonal"], ["terrain", "diagonal"]][seed % 4]
        yield ruled.case_under([*others, name], random.Random(seed), largest)


def flood_of(rows, rules):
    return answer_to_show(Maze.from_rows(rows, rules))[1]


def tints_of(values):
    return {divmod(cell, values["width"]): chr(tint) for cell, tint in enumerate(values["tints"]) if tint}


def written_by(shapes, width):
    """Return each number that the shapes write, by the position of its cell. Prices are left out."""
    texts = [shape for shape in shapes if isinstance(shape, Text) and shape.words.isdigit()]
    texts += [text for shape in shapes if isinstance(shape, Numbers) for text in texts_of(shape, width)]
    written = {(int(text.y - text.size / 3), int(text.x)): int(text.words) for text in texts}
    assert len(written) == len(texts)
    return written


def written_of(values, smallest_font=0.0):
    style = Style((0, 0, len(values["tints"]) // values["width"], values["width"]))
    style.smallest_font = smallest_font
    return written_by(FloodShapes(values).numbers(style), values["width"])


def scattered(side, seed):
    chance = random.Random(seed)
    return ["".join(chance.choices("OX", k=side)) for _ in range(side)]


def redrawn(rows, before):
    maze = Maze.from_rows(rows, "regions")
    return regions_values(maze, Regions(maze), before["tints"])


def test_each_region_has_one_tint_and_its_size_written_on_it_once():
    for rows, rules in [*cases("regions"), (scattered(40, 1), "regions")]:
        values = flood_of(rows, rules)
        tints, written = tints_of(values), written_of(values)
        regions = ruled.regions_of(rows, rules)
        assert tints.keys() == ruled.open_cells(rows).keys()
        assert len(written) == len(regions)
        for label, region in enumerate(regions, 1):
            size, cells = ruled.size_of(rows, region), [row * len(rows[0]) + column for row, column in region]
            assert len({tints[cell] for cell in region}) == 1
            assert [written[cell] for cell in region if cell in written] == [size]
            assert {(region_at(values, cell), number_at(values, cell)) for cell in cells} == {(label, size)}


@pytest.mark.parametrize("rules", ["regions", "diagonal, regions"])
def test_regions_that_meet_at_a_corner_or_across_a_wall_have_different_tints(rules):
    for seed in range(6):
        rows = scattered(24, seed)
        tints = tints_of(flood_of(rows, rules))
        labels = {cell: at for at, region in enumerate(ruled.regions_of(rows, rules)) for cell in region}
        for (row, column), (down, right) in product(labels, [(0, 2), (2, 0), (1, 1), (1, -1)]):
            cell, near = (row, column), (row + down, column + right)
            assert labels.get(near, labels[cell]) == labels[cell] or tints[near] != tints[cell]


def test_each_tint_of_a_region_has_a_pattern_of_its_own():
    shapes = FloodShapes(flood_of(["OX" * 8], "regions")).tints(Style((0, 0, 1, 16)))
    (stamps,) = [shape for shape in shapes if isinstance(shape, Stamps)]
    assert set(stamps.letters) == {0, *REGION_LETTERS.encode()}
    assert len({stamps.figures[letter].outline for letter in REGION_LETTERS}) == len(REGION_LETTERS)


def test_regions_keep_their_tints_while_another_is_drawn_or_grows():
    before = flood_of(["XXXXXXX", "XXXXXXX", *ISLANDS], "regions")
    for top in (["OXXXXXX", "XXXXXXX"], ["OOOOOOO", "XXXXXXX"], ["OOOOOXO", "XXXXXXO"]):
        after = redrawn([*top, *ISLANDS], before)
        assert after["tints"][14:] == before["tints"][14:]
        assert len(set(tints_of(after).values())) == 5
        before = after


def test_the_larger_half_of_a_split_region_keeps_its_tint():
    before = flood_of(["OOOOOO"], "regions")
    tints = redrawn(["OXOOOO"], before)["tints"]
    assert tints[2] == before["tints"][2] != tints[0]


def test_more_regions_than_can_be_compared_still_differ_from_those_at_their_corners():
    values = flood_of(["OX" * 224, "XO" * 224] * 224, "regions")
    tints = tints_of(values)
    assert len(tints) > MOST_COMPARED
    for (row, column), tint in tints.items():
        assert tint not in [tints.get((row + 1, column + right)) for right in (-1, 1)]


def test_spreading_shows_each_time_the_last_cells_and_those_never_reached():
    for rows, rules in cases("spread"):
        values, times = flood_of(rows, rules), ruled.spreading_times(rows, rules)
        tints, cells, latest = tints_of(values), ruled.open_cells(rows), max(times.values(), default=0)
        assert written_of(values) == {cell: time for cell, time in times.items() if cells[cell] != "S"}
        assert tints.keys() == cells.keys()
        for cell, tint in tints.items():
            assert (tint == NEVER, tint == LAST) == (cell not in times, times.get(cell) == latest > 0)
        in_order = [tints[cell] for cell in sorted(times, key=times.get) if tints[cell] in RAMP]
        assert in_order == sorted(in_order)


def test_where_cells_are_too_small_for_numbers_the_last_time_and_the_large_sizes_stay():
    assert written_of(flood_of(["S" + "O" * 30], "spread"), smallest_font=3) == {(0, 30): 30}
    assert written_of(flood_of(["O" * 21 + "XO"], "regions"), smallest_font=3) == {(0, 10): 21}


def test_fire_shows_when_each_cell_catches_and_with_no_way_out_what_can_be_reached():
    trapped = 0
    for rows, rules in cases("fire"):
        route, values = answer_to_show(Maze.from_rows(rows, rules))
        assert written_of(values) == {cell: time for cell, time in ruled.catch_times(rows).items() if time}
        reached = {cell for cell, tint in tints_of(values).items() if tint == WITHIN_REACH}
        assert (route is None) == bool(reached) == (ruled.reference_answer(rows, rules) < 0)
        trapped += route is None
    assert 10 < trapped < 50


def test_a_blaze_has_the_burning_cells_of_any_time_in_any_order():
    for seed, (rows, rules) in enumerate(cases("fire", 30)):
        maze, times = Maze.from_rows(rows, rules), ruled.catch_times(rows)
        blaze = Blaze(maze.cells, maze.width)
        for now in random.Random(seed).choices(range(14), k=12):
            letters = tints_of({"tints": blaze.letters_at(now), "width": maze.width})
            caught = {cell: time for cell, time in times.items() if time <= now + 1}
            assert letters == {cell: CATCHING if time > now else BURNING for cell, time in caught.items()}


@pytest.mark.parametrize("drawing_of", [svg_drawing, png_drawing, printed_drawing])
@pytest.mark.parametrize("thin", [False, True])
def test_every_picture_has_the_times_only_with_its_answer(drawing_of, thin):
    maze = Maze.from_rows(["SOO", "XXO", "OOO"], "spread")
    times = {(0, 1): 1, (0, 2): 2, (1, 2): 3, (2, 2): 4, (2, 1): 5, (2, 0): 6}
    look = thin if drawing_of is printed_drawing else WallLook(thin)
    assert written_by(drawing_of(maze, None, look, flood=answer_to_show(maze)[1]).shapes, 3) == times
    assert written_by(drawing_of(maze, None, look).shapes, 3) == {}


def luminance(colour):
    red, green, blue = (((level / 255 + 0.055) / 1.055) ** 2.4 for level in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@pytest.mark.parametrize(("theme", "text"), [(0, "#1b2233"), (1, "#e7eaf1")], ids=["light", "dark"])
def test_numbers_can_be_read_on_every_tint(theme, text):
    names = [name for name in THEMES if name.startswith(("region-", "spread-", "fire-", "last"))]
    assert len(names) == 29
    for name in names:
        darker, lighter = sorted(map(luminance, (THEMES[name][theme], text)))
        assert lighter / darker >= 4.5, name


def test_the_pages_interpreter_makes_the_same_values():
    mazes = [case for name in ("regions", "spread", "fire") for case in cases(name, 8)]
    mazes.append((scattered(40, 2), "regions"))
    code = """
from solver.drawing import flood_values
from solver.goals.regions import Regions
from solver.goals.spreading import Spreading
from solver.maze import Maze
results = []
for rows, rules in data:
    maze = Maze.from_rows(rows, rules)
    if "regions" in rules:
        before = flood_values.regions_values(maze, Regions(maze))["tints"]
        values = flood_values.regions_values(maze, Regions(maze), before)
    elif "spread" in rules:
        values = flood_values.spreading_values(maze, Spreading(maze))
    else:
        values = flood_values.fire_values(maze)
    numbers = [flood_values.number_at(values, cell) for cell in range(len(maze.cells))]
    results.append([list(values["tints"]), list(values["written"]), values["badges"], numbers])
"""
    here = {"data": mazes}
    exec(code, here)
    assert run_on("micropython", code + "print(json.dumps(results))", mazes, "floods") == here["results"]
    assert max(array("i", bytes(here["results"][-1][1]))) > 0  # Some sizes have no badge.


def test_a_size_on_the_rim_stays_inside_the_picture():
    maze = Maze.from_rows(["OOXX9", "XXXX9", "O5XX9"], "terrain, regions")
    drawing = svg_drawing(maze, None, flood=answer_to_show(maze)[1])
    (plates,) = [shape for shape in drawing.shapes if getattr(shape, "stroke", "") == "plate"]
    ends = [float(x) + float(length) for x, length in re.findall(r"M(\S+) \S+?h([\d.]+)", plates.outline)]
    assert len(ends) == 3
    assert max(ends) + plates.width / 2 <= maze.width + 0.01


@pytest.mark.parametrize("theme", [0, 1])
@pytest.mark.parametrize("name", ["wall", "start", "lever", "exit", "leg-1", "leg-2"])
def test_walls_marks_and_routes_stand_out_from_the_floor_by_three_to_one(theme, name):
    darker, lighter = sorted(luminance(THEMES[each][theme]) for each in (name, "floor"))
    assert lighter / darker >= 3
