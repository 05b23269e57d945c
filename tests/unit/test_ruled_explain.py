"""Why a maze with rules has its answer."""

from array import array

import pytest

from solver import Maze
from solver.explain import explain, finish
from solver.messages import message
from tests.ruled import random_mazes, settled
from ui.editing.maze_data import data_of
from ui.parts.explain import jobs


@pytest.mark.parametrize(
    ("rules", "rows", "causes"),
    [
        ("keys", ["SRrE"], ["No exit can be reached.", "The red door's key cannot be reached."]),
        (
            "keys",
            ["SBOE"],
            ["No exit can be reached.", "The blue door is in the way, and the maze has no key for it."],
        ),
        ("keys", ["RSXE"], ["No exit can be reached."]),
        ("keys", ["gSGRE", "XXXXr"], ["No exit can be reached.", "The red door's key cannot be reached."]),
        ("slide", ["SOEO"], ["No slide stops on the exit."]),
        ("slide", ["SLOE"], ["No slide stops on the lever at (0, 1)."]),
        ("slide, keys", ["OrSORE"], ["No slide stops on the exit.", "No slide stops on the red door's key."]),
        ("levers", ["LXSLE"], ["The lever at (0, 0) cannot be reached."]),
        ("break=1", ["SXXE"], ["No exit can be reached by breaking 1 wall."]),
        ("levers, break=1", ["LXSEXL"], ["Each lever can be reached, but no one walk pulls them all."]),
        (
            "break=1",
            ["LXSE"],
            ["The exit can be reached only while it is shut: once it is open, there is no way back to it."],
        ),
    ],
)
def test_the_causes_name_what_cannot_be_reached_and_only_the_doors_to_blame(rules, rows, causes):
    found = explain(Maze.from_rows(rows, rules))
    assert [message(key, "en", values) for key, values in found.causes] == causes


def test_any_maze_with_no_way_out_gets_a_cause_in_both_languages():
    for maze in random_mazes(500):
        found = explain(maze)
        assert bool(found.causes) == (found.moves < 0), maze
        assert all(message(key, "en", values) != message(key, "ko", values) for key, values in found.causes)


def test_the_heat_map_has_the_least_time_to_each_cell():
    for maze in random_mazes(200):
        rows, least = maze.rows(), [-1] * len(maze.cells)
        for cost, (row, column, *_) in reversed(list(settled(rows, maze.rules))):
            least[row * maze.width + column] = -1 if rows[row][column] == "X" else cost
        assert array("i", finish(jobs.heat(data_of(maze), "S"))["distances"]).tolist() == least, maze
