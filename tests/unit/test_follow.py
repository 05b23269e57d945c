import heapq
import random
from unittest import mock

import pytest

from solver import Maze, search, solve
from solver.follow import Follower, differences
from solver.generators import generate


def edited(maze, chance):
    """With a few walls turned, or a mark moved, or the lever taken away."""
    cells = bytearray(maze.cells)
    plain = [at for at, letter in enumerate(cells) if letter in b"OX"]
    if chance.random() < 0.8:
        for at in chance.sample(plain, chance.randint(1, 3)):
            cells[at] = ord("X") if chance.random() < 0.3 else ord("O")
    else:
        mark = chance.choice([b"S", b"L", b"E"])
        cells = cells.replace(mark, b"O")
        if mark != b"L" or chance.random() < 0.7:
            cells[chance.choice(plain)] = mark[0]
    return Maze(maze.height, maze.width, cells)


@pytest.mark.parametrize("kind", ["random", "braid", "backtracker", "caves"])
@pytest.mark.parametrize("seed", range(3))
def test_through_any_edits_it_gives_the_route_of_a_fresh_search(kind, seed):
    follower, maze, chance = Follower(), generate(kind, 14, 17, seed), random.Random(seed)
    earlier = []
    for _ in range(500):
        assert follower.solve(maze) == solve(maze)
        earlier.append(maze)
        maze = edited(maze if chance.random() < 0.7 else chance.choice(earlier[-4:]), chance)


def test_it_searches_only_for_the_legs_that_an_edit_could_change():
    follower = Follower()

    def searches(*rows):
        with mock.patch("solver.search._search", wraps=search._search) as searched:
            follower.solve(Maze.from_rows(rows))
        return searched.call_count

    assert searches("SOOL", "OOOO", "OOOO", "OOOE") == 2
    assert searches("SOOL", "OOOO", "XOOO", "OOOE") == 0
    assert searches("SOOL", "OOOX", "XOOO", "OOOE") == 1
    assert searches("OSOL", "OOOX", "XOOO", "OOOE") == 1
    assert searches("SOOL", "OOOO", "XOOO", "OOOE") == 0
    assert searches("OSOLOOOX", "XOOOOOOE") == 2


@pytest.mark.parametrize("mark", ["start", "exit"])
def test_among_corridors_it_explores_no_further_than_the_mark_that_moved(mark):
    follower, maze = Follower(), generate("backtracker", 41, 41, seed=1)
    first, second = follower.solve(maze).legs
    nearer = maze.with_marks(**{mark: first[-4] if mark == "start" else second[3]})
    with mock.patch("solver.corridors.heappop", wraps=heapq.heappop) as taken:
        route = follower.solve(nearer)
    assert route == solve(nearer)
    assert 0 < taken.call_count <= 5


@pytest.mark.parametrize("seed", range(20))
def test_differences_are_the_cells_that_differ_in_order_unless_there_are_too_many(seed):
    chance = random.Random(seed)
    old = new = generate("random", chance.randint(3, 40), chance.randint(3, 40), seed)
    for _ in range(15):
        changed = [at for at, letter in enumerate(old.cells) if letter != new.cells[at]]
        assert differences(old, new, len(changed)) == changed
        if changed:
            assert differences(old, new, len(changed) - 1) is None
        new = edited(new, chance)
