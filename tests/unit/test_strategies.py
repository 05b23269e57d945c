"""The teaching searches on classic mazes, in Python and on the command line."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Maze, MazeError, solve
from solver.strategies import STRATEGIES
from solver.strategies.run import Run
from tests.command_line import maze_escape
from tests.mazes import CONTEST, FIRST, find, graph_of, mazes, reference_legs, reference_moves
from tests.searches import WALKERS

SHORTEST = ["two-pass", "one-queue", "state", "astar", "bidirectional", "dijkstra", "zero-one"]
with_or_without_a_lever = st.one_of(mazes(), mazes(marks="SE"))


def route_by(name, rows):
    return Run(STRATEGIES[name], Maze.from_rows(rows)).finish()


def test_only_dfs_and_greedy_do_not_claim_to_be_shortest():
    assert [name for name in WALKERS if STRATEGIES[name].is_shortest] == SHORTEST
    assert set(STRATEGIES) == {*SHORTEST, "bfs", "late-bfs", "dfs", "greedy", "flood"}


@pytest.mark.parametrize("name", SHORTEST)
def test_the_contest_cases_get_their_published_answers(name):
    assert [route_by(name, rows).moves for rows, _ in CONTEST] == [moves for _, moves in CONTEST]


@pytest.mark.parametrize("name", SHORTEST)
@given(rows=with_or_without_a_lever)
def test_the_shortest_ones_agree_with_solve_and_with_networkx(name, rows):
    route = route_by(name, rows)
    assert route.moves == solve(Maze.from_rows(rows)).moves == reference_moves(rows)
    if route.moves >= 0:
        assert [len(leg) for leg in route.steps] == reference_legs(rows)


@pytest.mark.parametrize("name", WALKERS)
@given(rows=with_or_without_a_lever)
def test_a_route_is_a_walk_through_the_marks_and_is_found_whenever_there_is_one(name, rows):
    route, graph = route_by(name, rows), graph_of(rows)
    assert route.failed_leg == solve(Maze.from_rows(rows)).failed_leg
    if route.moves >= 0:
        marks = [find(rows, mark) for mark in "SLE" if find(rows, mark)]
        assert [(leg[0], leg[-1]) for leg in route.legs] == list(pairwise(marks))
        assert all(graph.has_edge(*move) for move in pairwise(route.cells))


@pytest.mark.parametrize("name", WALKERS)
@pytest.mark.parametrize(("rows", "key"), [(["OLE"], "no_start"), (["SLO"], "no_exit")])
def test_a_missing_start_or_exit_is_refused(name, rows, key):
    with pytest.raises(MazeError) as refusal:
        route_by(name, rows)
    assert refusal.value.key == key


def test_the_command_line_runs_a_strategy_by_name():
    done = maze_escape("solve", "-", "--strategy", "state", "--json", stdin="SEL")
    assert json.loads(done.stdout) == {
        "maps": ["SEL"],
        "moves": 3,
        "cells": [[0, 0], [0, 1], [0, 2], [0, 1]],
        "cost": 3,
        "rules": "",
    }
    assert (done.returncode, done.stderr) == (0, "")


def test_the_command_line_says_on_stderr_that_dfs_may_not_be_shortest():
    done = maze_escape("solve", "-", "--strategy", "dfs", stdin="SOO\nOOO\nLOO\nEXX")
    assert (done.returncode, done.stdout) == (0, "7\n")
    assert done.stderr == "note: dfs finds a route, often not the shortest. The shortest here is 3.\n"


def test_an_unknown_strategy_is_refused_with_the_list_of_names():
    done = maze_escape("solve", "-", "--strategy", "luck", stdin="\n".join(FIRST))
    assert (done.returncode, done.stdout) == (2, "")
    assert all(name in done.stderr for name in ["luck", *STRATEGIES])
