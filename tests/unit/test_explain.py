"""Counting the shortest routes and the fewest walls to remove, against NetworkX and brute force."""

import itertools
import json
import math
import sys
import tracemalloc

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Maze, MazeError, solve
from solver.explain import explain
from solver.stand_ins import AllDigits
from tests.command_line import maze_escape
from tests.engine import SteppedEngine
from tests.mazes import CONTEST, FIRST, SECOND, find, graph_of, mazes, random_rows, reference_moves
from tests.rings import chain_of_rings
from ui.editing.maze_data import data_of_rows
from ui.parts.explain import HEAT_BANDS, jobs

with_or_without_lever = st.sampled_from(["SLE", "SLE", "SE"])


def explained(rows):
    return explain(Maze.from_rows(rows))


def without_walls(rows, walls):
    return ["".join("O" if (r, c) in walls else x for c, x in enumerate(row)) for r, row in enumerate(rows)]


def stops_of(rows):
    return [find(rows, mark) for mark in "SLE" if find(rows, mark)]


def are_joined(floors, stops):
    seen = [stops[0]]
    for r, c in seen:
        seen += [
            near for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if near in floors - {*seen}
        ]
    return set(stops) <= set(seen)


def fewest_by_trying_every_set(rows):
    floors, stops = set(graph_of(rows)), stops_of(rows)
    walls = [(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter == "X"]
    sets = (chosen for count in itertools.count() for chosen in itertools.combinations(walls, count))
    return next(len(chosen) for chosen in sets if are_joined(floors | set(chosen), stops))


def reply_of(work, rows, *more):
    engine, replies, progress = SteppedEngine(), [], []
    engine.call_in_slices(work, data_of_rows(rows), *more).then(replies.append).on_progress = progress.append
    engine.work()
    assert all(0 <= share <= 1 for share in progress)
    return replies[0]


def test_a_wall_that_serves_both_legs_counts_once():
    found = explained(["SXL", "XEX"])
    assert (found.moves, found.failed_leg, found.shortest_routes) == (-1, "lever", 0)
    assert found.walls_to_remove == [(0, 1)]


def test_three_ways_may_meet_in_the_middle_of_the_walls():
    star = ["XXXSXXX", "XXXXXXX", "XXXXXXX", "LXXXXXE"]
    assert explained(star).walls_to_remove == [(1, 3), (2, 3), (3, 1), (3, 2), (3, 3), (3, 4), (3, 5)]


def test_the_way_round_the_outside_is_not_a_way():
    assert explained(["SXXXXLXXXXE"]).walls_to_remove == [(0, c) for c in (1, 2, 3, 4, 6, 7, 8, 9)]
    assert explained(["OOXS", "EXOO"]).walls_to_remove in ([(0, 2)], [(1, 1)])


@settings(max_examples=300)
@given(
    st.integers(1, 4),
    st.integers(3, 5),
    st.sampled_from([0.4, 0.6, 0.8]),
    st.integers(0),
    with_or_without_lever,
)
def test_no_smaller_set_of_walls_would_do(height, width, density, seed, marks):
    rows = random_rows(height, width, density, seed, marks)
    walls = explained(rows).walls_to_remove
    assert all(rows[r][c] == "X" for r, c in walls)
    assert reference_moves(without_walls(rows, walls)) >= 0
    assert len(walls) == fewest_by_trying_every_set(rows)


@settings(max_examples=150)
@given(st.integers(5, 16), st.integers(5, 16), st.sampled_from([0.5, 0.7, 0.9]), st.integers(0))
def test_ending_the_searches_early_loses_nothing_against_three_whole_dijkstras(height, width, density, seed):
    rows = random_rows(height, width, density, seed)
    board = networkx.grid_2d_graph(height, width).to_directed()
    wall = {(r, c): int(rows[r][c] == "X") for r, c in board}
    costs = [
        networkx.shortest_path_length(board, stop, weight=lambda _, to, __: wall[to])
        for stop in stops_of(rows)
    ]
    walls = explained(rows).walls_to_remove
    assert len(walls) == min(sum(cost[cell] for cost in costs) - 2 * wall[cell] for cell in board)
    assert reference_moves(without_walls(rows, walls)) >= 0


@given(with_or_without_lever.flatmap(lambda marks: mazes(marks=marks)))
def test_the_answer_and_the_failing_leg_are_those_of_solve(rows):
    found, route = explained(rows), solve(Maze.from_rows(rows))
    assert (found.moves, found.failed_leg) == (route.moves, route.failed_leg)
    assert bool(found.walls_to_remove) == (found.shortest_routes == 0) == (route.moves == -1)


@settings(max_examples=200)
@given(with_or_without_lever.flatmap(lambda marks: mazes((1, 7), (1, 7), marks)))
def test_the_count_and_the_cells_are_those_of_listing_every_shortest_route(rows):
    found = explained(rows)
    if reference_moves(rows) < 0:
        assert (found.shortest_routes, found.cells_on_routes) == (0, 0)
        return
    graph = graph_of(rows)
    legs = [list(networkx.all_shortest_paths(graph, *ends)) for ends in itertools.pairwise(stops_of(rows))]
    assert found.leg_routes == [len(ways) for ways in legs]
    assert found.shortest_routes == math.prod(len(ways) for ways in legs)
    for leg, ways in enumerate(legs):
        marked = {divmod(at, len(rows[0])) for at, bits in enumerate(found.on_routes) if bits >> leg & 1}
        assert marked == {cell for way in ways for cell in way}


def test_an_open_board_has_a_binomial_count_without_a_number_kept_for_each_cell():
    side = 200
    maze = Maze.from_rows(["SE" + "O" * (side - 2)] + ["O" * side] * (side - 2) + ["O" * (side - 1) + "L"])
    tracemalloc.start()
    found = explain(maze)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found.leg_routes == [math.comb(2 * side - 2, side - 1), math.comb(2 * side - 3, side - 1)]
    assert peak < 16 * side * side


@pytest.mark.parametrize(("rows", "key"), [(["OLE"], "no_start"), (["SLO"], "no_exit")])
def test_a_missing_mark_is_refused(rows, key):
    with pytest.raises(MazeError) as refusal:
        explained(rows)
    assert refusal.value.key == key


def test_the_contests_cases_get_their_answers():
    assert [explained(rows).moves for rows, _ in CONTEST] == [moves for _, moves in CONTEST]


def test_the_command_prints_the_four_fields_as_json():
    solved = maze_escape("explain", "-", "--json", stdin="\n".join(FIRST))
    assert json.loads(solved.stdout) == {
        "moves": 16,
        "failed_leg": None,
        "walls_to_remove": [],
        "shortest_routes": 1,
    }
    blocked = maze_escape("explain", "-", "--json", stdin="SLXE")
    assert (blocked.returncode, blocked.stderr) == (0, "")
    assert json.loads(blocked.stdout) == {
        "moves": -1,
        "failed_leg": "exit",
        "walls_to_remove": [[0, 2]],
        "shortest_routes": 0,
    }


def test_the_command_explains_in_words():
    assert maze_escape("explain", "-", stdin="SOO\nOOL\nXXE").stdout.splitlines() == [
        "Moves: 4 = 3 to the lever + 1 to the exit",
        "Shortest routes: 3 = 3 to the lever x 1 to the exit",
        "Cells on a shortest route: 7",
    ]
    assert maze_escape("explain", "-", stdin="\n".join(SECOND)).stdout.splitlines()[:2] == [
        "Moves: -1 (no way from the start to the lever)",
        "Fewest walls to remove: 1",
    ]
    no_lever = maze_escape("explain", "-", stdin="SXE")
    assert no_lever.stdout.startswith("Moves: -1 (no way from the start to the exit)")
    assert "no lever" in no_lever.stderr


def test_the_command_refuses_a_maze_without_an_exit():
    done = maze_escape("explain", "-", stdin="SOL")
    assert (done.returncode, done.stdout, done.stderr) == (2, "", "maze-escape: The maze has no exit (E).\n")


def test_a_count_past_pythons_limit_on_digits_is_written_in_full():
    rows, limit = chain_of_rings(rings=150, bands=100), sys.get_int_max_str_digits()
    with AllDigits():
        digits = str(2**15_000)
    assert len(digits) > limit == sys.get_int_max_str_digits()
    assert maze_escape("explain", "-", "--json", stdin="\n".join(rows)).stdout.endswith(f": {digits}}}\n")
    reply = reply_of(jobs.reasons, rows)
    assert (reply["digits"].decode(), reply["routes"]) == (digits, "2.82×10⁴⁵¹⁵")


@given(mazes(), st.sampled_from("SLE"))
def test_the_heat_map_holds_every_cells_distance_in_bands_that_rise_with_it(rows, origin):
    reply = reply_of(jobs.heat, rows, origin)
    reached = networkx.shortest_path_length(graph_of(rows), find(rows, origin))
    expected = [reached.get((r, c), -1) for r in range(len(rows)) for c in range(len(rows[0]))]
    assert list(memoryview(reply["distances"]).cast("i")) == expected
    assert reply["farthest"] == max(expected)
    assert reply["to_marks"] == [reached.get(find(rows, mark), -1) for mark in "SLE"]
    assert reply["has_unreached"] == (len(reached) < len(graph_of(rows)))
    bands = [
        HEAT_BANDS.find(chr(letter)) for _, letter in sorted(zip(expected, reply["overlay"], strict=True))
    ]
    assert bands == sorted(bands)
    assert bands.count(-1) == expected.count(-1)
