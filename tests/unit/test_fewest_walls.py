"""The fewest walls to remove, under every rule that asks for a way out."""

import json
import random
from itertools import combinations

import pytest

from solver import Maze, solve
from solver.explain import explain
from solver.generators import generate
from tests.command_line import maze_escape
from tests.ruled import WALKING_NAMES, case_under, do_combine, reference_cost

RULE_CHOICES = [
    list(names) for count in (1, 2) for names in combinations(WALKING_NAMES, count) if do_combine(names)
]


def opened(rows, walls):
    return [
        "".join("O" if (row, column) in walls else letter for column, letter in enumerate(letters))
        for row, letters in enumerate(rows)
    ]


def fewest_by_trying_all(rows, rules):
    """Return the size of the smallest set of walls that opens a way, or None if no set does."""
    walls = [(r, c) for r, letters in enumerate(rows) for c, letter in enumerate(letters) if letter == "X"]
    for count in range(len(walls) + 1):
        if any(reference_cost(opened(rows, chosen), rules) >= 0 for chosen in combinations(walls, count)):
            return count
    return None


def blocked_cases(names, count):
    """Yield small mazes with no way out under these rules, each with few enough walls to try every set."""
    chance = random.Random(" ".join(names))
    for _ in range(60 * count):
        rows, rules = case_under(names, chance, largest=5)
        rows = [
            "".join("X" if each == "O" and chance.random() < 0.5 else each for each in row) for row in rows
        ]
        if count and 0 < "".join(rows).count("X") <= 9 and reference_cost(rows, rules) < 0:
            count -= 1
            yield rows, rules


@pytest.mark.parametrize("count", [4, pytest.param(40, marks=pytest.mark.slow)])
def test_the_walls_are_the_fewest_under_each_rule_and_each_pair_of_rules(count):
    seen = set()
    for names in RULE_CHOICES:
        for rows, rules in blocked_cases(names, count):
            removal = explain(Maze.from_rows(rows, rules)).removal
            assert removal.is_certain, (rows, rules)
            assert (len(removal.walls) or None) == fewest_by_trying_all(rows, rules), (rows, rules)
            assert not removal.walls or reference_cost(opened(rows, removal.walls), rules) >= 0
            seen.add(len(removal.walls))
    assert seen >= {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("rules", "rows", "walls"),
    [
        ("keys", ["SOXOE"], [(0, 2)]),
        # The wall to the key is passed twice, and counts once.
        ("keys", ["rXSRE", "XXXXX"], [(0, 1)]),
        ("break=1", ["LXSXE"], [(0, 1)]),
        # The start and the lever each have an exit, and yet are not joined.
        ("exits", ["ESXXLE"], [(0, 2), (0, 3)]),
        ("edge", ["XXXXX", "XXXXX", "XOSXX", "XXXXX", "XXXXX"], [(2, 0)]),
        # The slide needs the second wall to stop at.
        ("slide", ["SXEXO"], [(0, 1)]),
        ("slide", ["SXEO"], None),
        ("keys", ["SXRE"], None),
        ("knight", ["SXX", "XEX", "XXX"], None),
        # The fire would come through the gap first.
        ("fire", ["SOXE", "XXFX"], None),
    ],
)
def test_what_to_remove(rules, rows, walls):
    found = explain(Maze.from_rows(rows, rules))
    assert (found.walls_to_remove, found.removal.is_certain) == (walls, True)


@pytest.mark.parametrize("rules", ["keys", "levers", "keys, levers, terrain", "fire", "jumps=1", "break=1"])
def test_a_generated_maze_with_its_route_walled_up_has_a_certain_answer(rules):
    maze = generate("backtracker", 21, 21, 1, rules=rules)
    chance, cells = random.Random(1), bytearray(maze.cells)
    while (route := solve(Maze(21, 21, cells, rules))).cost >= 0:
        floor = [row * 21 + column for row, column in route.cells if cells[row * 21 + column] == ord("O")]
        cells[chance.choice(floor)] = ord("X")
    blocked = Maze(21, 21, cells, rules)
    assert reference_cost(opened(blocked.rows(), explain(blocked).walls_to_remove), rules) >= 0


def test_a_large_maze_with_a_lever_needs_no_limit_where_its_marks_only_have_to_be_joined():
    rows = ["X" * 301] * 301
    rows[100], rows[200] = ("X" * 100 + mark + "X" * 200 for mark in "SL")
    assert len(explain(Maze.from_rows(rows, "edge, diagonal")).walls_to_remove) == 149


@pytest.mark.slow
def test_where_the_fewest_are_out_of_reach_it_says_so_and_gives_walls_that_are_enough():
    chance, cells = random.Random(2), ["X"] * 900
    for letter, at in zip("SLLLLLE", chance.sample(range(900), 7), strict=True):
        cells[at] = letter
    rows = ["".join(cells[at : at + 30]) for at in range(0, 900, 30)]
    found = explain(Maze.from_rows(rows, "levers"))
    assert found.walls_to_remove is None
    assert found.removal.caveat() == ("why.walls_enough", {"count": len(found.removal.walls)})
    assert reference_cost(opened(rows, found.removal.walls), "levers") >= 0


def test_the_command_lists_the_walls_or_says_that_none_help():
    def explained(text, *flags):
        return maze_escape("explain", "-", "--rules", "keys", *flags, stdin=text).stdout

    assert explained("SOXOE").endswith("Fewest walls to remove: 1\n  row 0, column 2\n")
    assert explained("SXRE").endswith("Removing walls would not help, however many.\n")
    fields = [json.loads(explained(text, "--json")) for text in ("SOXOE", "SOE", "SXRE")]
    assert [each["walls_to_remove"] for each in fields] == [[[0, 2]], [], None]
    assert fields[2]["remarks"] == ["Removing walls would not help, however many."]
