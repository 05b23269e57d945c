import itertools
import math
import re
from unittest import mock

import pytest
from hypothesis import given

from solver import Maze, solve
from solver.generators import generate
from solver.route import Route, split_at_turns
from solver.route_lines import arrowheads, corners_of
from solver.route_shape import CUT, LANE, LONG, SHORT, route_shape
from tests.mazes import mazes


def assert_lines_follow_the_route(maze):
    route = solve(maze)
    shape = route_shape(route, maze.height, maze.width)
    walked, lanes = [route.start], [set(), set()]
    for (leg, *_), line in zip(shape["pieces"], shape["lines"].split("\n"), strict=True):
        for (x, y), (to_x, to_y) in itertools.pairwise(corners_of(line)):
            assert x == to_x or y == to_y
            while walked[-1] != (to_y // 10, to_x // 10):
                row, column = walked[-1]
                walked.append((row + (to_y > y) - (to_y < y), column + (to_x > x) - (to_x < x)))
                lanes[leg].add((frozenset(walked[-2:]), x if x == to_x else y))
    assert walked == route.cells
    assert not lanes[0] & lanes[1]
    return shape


@given(mazes().map(Maze.from_rows).filter(lambda maze: solve(maze).moves > 0))
def test_the_lines_follow_the_route_and_the_legs_never_share_a_lane(maze):
    assert_lines_follow_the_route(maze)


def test_a_long_route_comes_in_pieces_and_as_a_picture():
    shape = assert_lines_follow_the_route(generate("spiral", 120, 400, seed=0))
    assert 100 < len(shape["pieces"]) < 500
    assert len(shape["overlay"]) == 120 * 400


def tips_of(path):
    """Where each arrowhead's move begins, and how far from there its tip is."""
    return [tuple(map(float, tip)) for tip in re.findall(r"M(\d+),(\d+)m(\S+) (\S+?)l", path)]


def test_arrowheads_point_the_way_the_line_goes():
    tips = tips_of(arrowheads("5,5 25,5 25,25 5,25", before=0, every=2, size=4))
    assert tips == [(15, 5, 7, 0), (25, 15, 0, 7), (15, 25, -7, 0)]


@pytest.mark.parametrize(("kind", "side"), [("backtracker", 61), ("backtracker", 151), ("braid", 301)])
def test_a_twisty_route_has_its_lanes_and_evenly_many_arrowheads_on_its_line(kind, side):
    shape = assert_lines_follow_the_route(generate(kind, side, side, seed=1))
    assert sum(piece[6] for piece in shape["pieces"]) > LONG
    for (*_, before, moves), line in zip(shape["pieces"], shape["lines"].split("\n"), strict=True):
        runs = list(itertools.pairwise(corners_of(line)))
        tips = tips_of(arrowheads(line, before, 30, 2, moves))
        assert abs(len(tips) - moves / 30) <= 1.5
        for x, y, right, down in tips:
            assert any(
                math.dist(first, (x, y)) + math.dist((x, y), last) == math.dist(first, last)
                and (last[0] - first[0]) * right + (last[1] - first[1]) * down > 0
                for first, last in runs
            )


def test_a_twisty_route_with_one_leg_stays_in_the_middle_of_its_cells():
    maze = Maze.from_rows([row.replace("L", "O") for row in generate("backtracker", 101, 101, seed=1).rows()])
    corners = corners_of(assert_lines_follow_the_route(maze)["lines"])
    assert solve(maze).moves > LONG
    assert {(x % 10, y % 10) for x, y in corners} == {(5, 5)}


def test_a_shape_that_reuses_the_last_ones_legs_is_the_same_as_a_fresh_one():
    kept = {}
    for side in (9, 41, 61):
        maze = generate("backtracker", side, side, seed=1)
        for mark, place in itertools.product(("start", "lever", "exit"), solve(maze).cells[1::17]):
            if place not in (maze.start, maze.lever, maze.exit):
                route = solve(maze.with_marks(**{mark: place}))
                assert route_shape(route, side, side, kept) == route_shape(route, side, side)


@pytest.mark.parametrize("cut", ["R", "D", "UL", "LLDD", CUT])
@pytest.mark.parametrize(("kind", "side"), [("backtracker", 61), ("spiral", 41)])
def test_where_the_stretches_are_cut_does_not_show_in_the_lines(monkeypatch, kind, side, cut):
    route = solve(generate(kind, side, side, seed=1))
    assert LONG < route.moves <= SHORT
    monkeypatch.setattr("solver.route_shape.CUT", "RL")  # No shortest leg turns back.
    whole = route_shape(route, side, side)
    monkeypatch.setattr("solver.route_shape.CUT", cut)
    shape = route_shape(route, side, side)
    assert shape["lines"] == whole["lines"]
    for piece, exact in zip(shape["pieces"], whole["pieces"], strict=True):
        assert piece == pytest.approx(exact, abs=LANE)


def reshaped(old, new, side):
    """The stretches that are shaped afresh when one route follows another."""
    kept = {}
    route_shape(old, side, side, kept)
    with mock.patch("solver.route_shape.split_at_turns", wraps=split_at_turns) as split:
        route_shape(new, side, side, kept)
    return [call.args[0] for call in split.call_args_list]


@pytest.mark.parametrize("mark", ["start", "exit"])
def test_moving_an_end_a_little_reshapes_one_stretch(mark):
    maze = generate("backtracker", 101, 101, seed=1)
    route = solve(maze)
    moved = solve(maze.with_marks(**{mark: route.cells[1 if mark == "start" else -2]}))
    assert min(steps.count(CUT) for steps in moved.steps) > 3
    (stretch,) = reshaped(route, moved, 101)
    assert stretch.count(CUT) <= 1


def test_a_shortcut_in_the_middle_of_a_leg_reshapes_one_stretch():
    stairs = CUT * 45
    old, new = (Route((1, 0), [stairs + middle + stairs, "DDD"]) for middle in ("URRD", "RR"))
    assert reshaped(old, new, 400) == [CUT + "RR" + CUT[0]]
