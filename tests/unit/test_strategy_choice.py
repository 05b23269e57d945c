"""Which strategies Watch offers for a maze, and which it shows."""

import pytest

from solver import Maze
from solver.strategies import STRATEGIES, StrategyError
from tests import ruled
from tools.listings import listings
from ui.parts.watch.choice import MazeTraits, StrategyChoice

NO_LEVER, LEVER = "SOE", "SLE"


@pytest.fixture
def choice():
    return StrategyChoice(listings(), list(STRATEGIES))


def chosen_on(choice, row, rules=""):
    maze = Maze.from_rows([row], rules)
    choice.suit(MazeTraits(maze.rulebook, maze.cells))
    return choice.chosen


@pytest.mark.parametrize(
    ("row", "rules", "usual", "offered"),
    [
        (NO_LEVER, "", "bfs", "bfs astar bidirectional dfs dijkstra greedy"),
        (LEVER, "", "two-pass", "two-pass one-queue state astar bidirectional dfs dijkstra greedy"),
        (NO_LEVER, "diagonal", "bfs", "bfs astar bidirectional dfs dijkstra greedy"),
        ("ESE", "exits", "bfs", "bfs astar dijkstra greedy"),
        ("FSO", "fire, edge", "bfs", "bfs astar dijkstra"),
        ("S0E", "terrain", "dijkstra", "bfs state astar bidirectional dfs dijkstra greedy zero-one"),
        ("SrRE", "keys", "state", "state astar dijkstra greedy"),
        ("SXE", "break=1", "state", "state astar dijkstra greedy"),
        ("SOO", "spread", "flood", "flood"),
    ],
)
def test_a_maze_is_offered_the_strategies_that_mean_something_for_it(choice, row, rules, usual, offered):
    assert chosen_on(choice, row, rules) == [usual]
    assert choice.offered == offered.split()


def test_the_usual_strategy_is_always_right_and_no_search_over_cells_is_offered_that_would_refuse(choice):
    for seed in range(300):
        maze = Maze.from_rows(*ruled.random_case(seed, 4, ruled.ALL_NAMES[:-2]))
        choice.suit(MazeTraits(maze.rulebook, maze.cells))
        assert STRATEGIES[choice.chosen[0]].on(maze).is_shortest
        for name in ("bfs", "bidirectional", "dfs"):
            try:
                runs = bool(STRATEGIES[name].on(maze))
            except StrategyError:
                runs = False
            assert (name in choice.offered) == runs, (name, maze)


def test_a_bfs_follows_the_lever_as_it_comes_and_goes(choice):
    choice.ask_for(["one-queue", "dfs"])
    assert chosen_on(choice, NO_LEVER) == ["bfs", "dfs"]
    assert chosen_on(choice, LEVER) == ["one-queue", "dfs"]
    choice.ask_for(["astar", "bfs"])
    assert chosen_on(choice, LEVER) == ["astar", "two-pass"]
    choice.ask_for(["two-pass", "state"])
    assert chosen_on(choice, NO_LEVER) == ["bfs"]


@pytest.mark.parametrize("name", ["two-pass", "one-queue", "state", "zero-one", "late-bfs"])
def test_a_link_opens_the_strategy_that_it_names_and_another_maze_drops_it(choice, name):
    choice.insist_on([name])
    assert chosen_on(choice, NO_LEVER) == [name]
    choice.stop_insisting()
    assert chosen_on(choice, NO_LEVER) == ["bfs"]
    assert name not in choice.offered


def test_a_link_is_told_of_a_strategy_that_cannot_run_and_has_no_stand_in(choice):
    choice.insist_on(["bfs", "late-bfs"])
    assert (chosen_on(choice, LEVER), choice.left_out) == (["two-pass"], ["late-bfs"])
    choice.insist_on(["astar", "dfs"])
    assert (chosen_on(choice, "SOEF", "fire"), choice.left_out) == (["astar"], ["dfs"])
