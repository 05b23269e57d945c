import pytest

from solver import Maze
from solver.drawing.printed import printed_drawing, without_outside
from solver.drawing.shapes import Icon, Outline
from solver.drawing.wall_lines import lines_of
from solver.errors import MazeError
from solver.explain.work import finish
from solver.sheets.exercises import distance_key
from solver.sheets.picture import can_be_thin, picture_of
from solver.sheets.search_order import SEARCHES, search_order
from tests.mazes import open_rows, random_rows
from tests.pupil import by_the_sheet, written_in
from tests.ruled import random_case, settled
from ui.parts.print.jobs import make_set, open_set


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(
    ("rules", "digits"), [("", ""), ("diagonal", ""), ("terrain", "259"), ("terrain, diagonal", "037")]
)
def test_the_key_to_a_search_is_what_following_the_sheet_gives(search, rules, digits):
    for seed in range(60):
        rows = random_rows(7, 9, 0.28, seed, marks="SLE" if seed % 2 else "SE")
        for digit in digits:
            rows = [row.replace("OO", "O" + digit, 1) for row in rows]
        assert search_order(Maze.from_rows(rows, rules), search).numbers == by_the_sheet(
            rows, rules, search
        ), rows


def test_the_key_to_the_distances_is_right_under_any_rules():
    for seed in range(300):
        rows, rules = random_case(seed)
        cells = [(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter != "X"]
        least = {state[:2]: str(cost) for cost, state in reversed(list(settled(rows, rules)))}
        assert distance_key(Maze.from_rows(rows, rules)) == {cell: least.get(cell, "×") for cell in cells}


@pytest.mark.parametrize(
    ("rows", "rules", "words"),
    [
        (["SrRE"], "keys", "cell by cell"),
        (["SXE"], "break=1", "cell by cell"),
        (["SOE"], "turn=2", "cell by cell"),
        (["SOE"], "slide", "cell by cell"),
        (["LSLE"], "levers", "one lever"),
        (["ESE"], "exits", "one exit"),
        (["SOO"], "", "no exit"),
        (open_rows(31, 5), "", "too small to write in"),
    ],
)
def test_a_maze_whose_cells_cannot_be_numbered_is_told_why(rows, rules, words):
    with pytest.raises(MazeError, match=words):
        search_order(Maze.from_rows(rows, rules), "bfs")


def test_outside_a_shape_the_paper_is_blank_but_solid_wall_inside_it_is_not():
    ring = ["SOOOOXXX", "OXXXOXXX", "OXXXOXXX", "OXXXOXXX", "OOOOEXXX"]
    assert without_outside(Maze.from_rows(ring)) == "".join(row[:6] + "  " for row in ring).encode()
    assert without_outside(Maze.from_rows(ring, "break=1")) == "".join(ring).encode()
    assert sorted(lines_of(Outline(b"SX ", "SX", 0.1), 3)) == [
        (0, 0, 0, 1),
        (0, 0, 2, 0),
        (0, 1, 2, 1),
        (2, 0, 2, 1),
    ]


def test_a_mark_is_not_enlarged_over_a_price_beside_it():
    shapes = printed_drawing(Maze.from_rows(["S7OOE"], "terrain"), thin=True).shapes
    assert {shape.letter: shape.side for shape in shapes if isinstance(shape, Icon)} == {"S": 1, "E": 1.7}


def test_walls_that_are_broken_jumped_or_counted_as_cells_are_never_thin():
    every = ("", "fire", "break=1", "knight", "jumps=1", "spread", "regions")
    assert [rules for rules in every if can_be_thin(Maze.from_rows(["OXO"], rules))] == ["", "fire"]


def test_each_number_of_a_key_is_in_its_own_cell_and_the_rows_and_columns_are_numbered_from_0():
    maze = Maze.from_rows(["SOX", "XOE"])
    written = written_in(picture_of(maze, numbers=distance_key(maze)).data)
    axes = {(-1, 0): "0", (-1, 1): "1", (-1, 2): "2", (0, -1): "0", (1, -1): "1"}
    assert written == {(0, 0): "0", (0, 1): "1", (1, 1): "2", (1, 2): "3"} | axes


def test_a_set_has_no_two_mazes_alike_or_says_that_it_cannot():
    recipe = {"kind": "prim", "height": 5, "width": 5, "lever": False, "ends": None, "pixels": None}
    recipe |= {"difficulty": "", "shape": "", "word": "", "density": None, "rules": "", "problem": ""}
    assert len({bytes(maze["cells"]) for maze in finish(make_set(recipe, 30, 0))["mazes"]}) == 30
    for side, error in ((3, "set_too_alike"), (500, "set_too_big")):
        with pytest.raises(MazeError) as refusal:
            finish(make_set(recipe | {"height": side, "width": side}, 60, 0))
        assert refusal.value.key == error


@pytest.mark.parametrize(("rules", "problem"), [("keys, terrain", ""), ("break=1", "boj-2206")])
def test_a_set_has_its_recipes_rules_and_problem_and_opens_again_from_its_links(rules, problem):
    recipe = {
        "kind": "prim",
        "height": 11,
        "width": 11,
        "lever": True,
        "ends": None,
        "pixels": None,
        "density": None,
    }
    recipe |= {"difficulty": "", "shape": "", "word": "", "rules": rules, "problem": problem}
    made = finish(make_set(recipe, 3, 0))
    assert [(maze["rules"], maze["problem"]) for maze in made["mazes"]] == [(rules, problem)] * 3
    assert open_set(made["links"]) == made
