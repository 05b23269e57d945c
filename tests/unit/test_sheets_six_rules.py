"""The keys of the exercises under fire, edge, knight, jumps, spread and regions."""

import random

import pytest

from solver import Maze
from solver.errors import MazeError
from solver.explain.work import finish
from solver.sheets.exercises import distance_key, time_key
from solver.sheets.search_order import SEARCHES, search_order
from tests import ruled
from tests.pupil import by_the_sheet
from tests.ruled import ALL_NAMES, case_under, open_cells, random_case
from ui.editing.maze_data import data_of
from ui.parts.print.jobs import draw, make_set

CHOICES = {"search": "bfs", "thin": False, "answers": True, "page": "", "is_small": False, "most_squares": 99}


def cases(*names, count=40):
    return [case_under(names, random.Random(seed)) for seed in range(count)]


def written(rows, times):
    return {cell: str(times.get(cell, "×")) for cell in open_cells(rows)}


@pytest.mark.parametrize("others", [(), ("diagonal",), ("terrain",), ("terrain", "diagonal")])
def test_the_keys_to_the_times_are_those_of_the_reference(others):
    for rows, rules in cases("spread", *others):
        assert time_key(Maze.from_rows(rows, rules)) == written(rows, ruled.spreading_times(rows, rules))
    for rows, rules in cases("fire", "keys", *others):
        assert time_key(Maze.from_rows(rows, rules)) == written(rows, ruled.catch_times(rows))


def test_the_key_to_the_distances_is_right_under_the_new_ways_of_walking():
    for seed in range(200):
        rows, rules = random_case(seed, names=["fire", "edge", "knight", "jumps", "terrain", "break"])
        least = {state[:2]: cost for cost, state in reversed(list(ruled.settled(rows, rules)))}
        assert distance_key(Maze.from_rows(rows, rules)) == written(rows, least)


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("names", ["knight", "knight terrain", "edge", "edge diagonal", "edge terrain"])
def test_the_key_to_a_search_for_the_way_out_is_what_following_the_sheet_gives(search, names):
    for rows, rules in cases(*names.split(), count=80):
        assert search_order(Maze.from_rows(rows, rules), search).numbers == by_the_sheet(
            rows, rules, search
        ), rows


@pytest.mark.parametrize("others", [(), ("diagonal",), ("terrain",), ("terrain", "diagonal")])
@pytest.mark.parametrize("goal", ["spread", "regions"])
def test_the_key_to_a_flood_is_what_following_the_sheet_gives(goal, others):
    search = "dijkstra" if goal == "spread" and "terrain" in others else "bfs"
    for rows, rules in cases(goal, *others):
        assert search_order(Maze.from_rows(rows, rules), "dfs").numbers == by_the_sheet(
            rows, rules, search
        ), rows


@pytest.mark.parametrize("rules", ["fire", "jumps=1"])
def test_a_search_that_depends_on_more_than_the_cell_is_not_numbered(rules):
    with pytest.raises(MazeError, match="cell by cell"):
        search_order(Maze.from_rows(["SOE"], rules), "bfs")


def test_the_answer_beside_each_key_is_that_of_the_reference():
    for seed in range(150):
        rows, rules = random_case(seed, names=ALL_NAMES)
        maze = Maze.from_rows(rows, rules)
        task = maze.rulebook.goal.replace("way_out", "route")
        (figure,) = finish(draw([data_of(maze)], CHOICES | {"task": task}))["figures"]
        assert figure["cost"] == ruled.reference_answer(rows, rules)
        assert figure["answer"].startswith(figure["question"][:4])


@pytest.mark.parametrize(
    ("row", "has_times"), [("FOSOE", True), ("OOSOE", False), ("FOS" + "O" * 60 + "E", False)]
)
def test_the_key_to_a_route_has_the_fires_times_where_they_fit_and_is_plain_otherwise(row, has_times):
    data, choices = data_of(Maze.from_rows([row], "fire")), CHOICES | {"task": "route", "is_small": True}
    (figure,) = finish(draw([data], choices))["figures"]
    assert figure["has_times"] == (b">1</text>" in figure["answer"]) == has_times


@pytest.mark.parametrize("rules", ["fire", "fire, edge", "edge", "knight", "jumps=2", "spread", "regions"])
def test_each_maze_of_a_set_has_its_rules_and_an_answer(rules):
    recipe = {"kind": "backtracker", "height": 13, "width": 13, "lever": False, "ends": None, "pixels": None}
    recipe |= {"difficulty": "", "shape": "", "word": "", "density": None, "rules": rules, "problem": ""}
    for data in finish(make_set(recipe, 3, 0))["mazes"]:
        rows = [data["cells"][at : at + 13].decode() for at in range(0, 169, 13)]
        assert data["rules"] == rules
        assert ruled.reference_answer(rows, rules) > 1
