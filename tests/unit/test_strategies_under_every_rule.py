"""The teaching searches under fire, edge, knight, jumps, spread and regions, against the reference."""

import random
from collections import deque
from heapq import heappop, heappush
from math import inf

import pytest

from solver import Maze, MazeError
from solver.strategies import STRATEGIES, StrategyError, steps
from solver.strategies.grid import Grid
from solver.strategies.run import Run
from solver.strategies.trace import Trace
from tests import ruled
from tests.searches import WALKERS
from tools.listings import listings
from ui.parts.watch.listing import listing_for, shown_indexes

NEW_NAMES = set(ruled.ALL_NAMES) - set(ruled.NAMES)
COMBINATIONS = [names for names in ruled.every_combination() if NEW_NAMES & set(names)]
DECLINED = {
    "bfs": {"jumps"},
    "late-bfs": NEW_NAMES,
    "two-pass": {"jumps"},
    "one-queue": {"jumps"},
    "bidirectional": {"fire", "edge", "jumps"},
    "dfs": {"fire", "jumps"},
    "greedy": {"fire"},
}


def cases(seed, count, combinations):
    chance = random.Random(seed)
    return [ruled.case_under(chance.choice(combinations), chance) for _ in range(count)]


def shown_source(name, maze):
    """Return the lines that Watch shows, and for each `yield` the one that it highlights."""
    listing = listing_for(listings()[name], maze.rulebook)
    lines, shown = listing["lines"]["en"], shown_indexes(listing, maze.rulebook)
    lit = {int(number): lines[index] for number, index in listing["line_of_step"].items() if index in shown}
    return [lines[index] for index in shown], lit


def check(name, rows, rules):
    """Hold a strategy to the reference if it runs on a maze, and return whether it does."""
    maze, answer = Maze.from_rows(rows, rules), ruled.reference_answer(rows, rules)
    try:
        run = Run(STRATEGIES[name], maze)
    except StrategyError:
        return False
    names = {"deque": deque, "heappop": heappop, "heappush": heappush, "inf": inf}
    exec("\n".join(shown_source(name, maze)[0]), names)
    # What the shown source returns by itself, since a run that finds nothing asks the solver why.
    search, is_plain = names[run.strategy.search.__name__], run.strategy.is_plain
    returned = search(rows, Grid(maze).start) if is_plain else search(Grid(maze))
    if "regions" in rules:
        sizes = [ruled.size_of(rows, region) for region in ruled.regions_of(rows, rules)]
        assert (returned, run.finish()) == (sizes, (answer, sorted(sizes))), (rows, rules)
    elif "spread" in rules:
        assert returned == run.finish().cost == answer, (rows, rules)
    elif answer < 0:
        assert (returned, run.finish().cost) == (-1 if is_plain else None, -1), (name, rows, rules)
    else:
        route = run.finish()
        assert returned == (route.moves if is_plain else route.cells), (name, rows, rules)
        assert route.cost == answer if run.strategy.is_shortest else route.cost >= answer, (name, rows, rules)
        ruled.assert_legal(rows, rules, route)
    return True


@pytest.mark.parametrize("rounds", [1, pytest.param(5, marks=pytest.mark.slow)])
def test_under_every_combination_a_strategy_is_right_or_declines(rounds):
    chance = random.Random(rounds)
    for names in COMBINATIONS * rounds:
        rows, rules = ruled.case_under(names, chance, largest=5)
        ran = {name for name in STRATEGIES if check(name, rows, rules)}
        is_flood = "spread" in names or "regions" in names
        assert ran == {"flood"} if is_flood else ran >= {"state", "astar", "dijkstra"}, (rows, rules)


@pytest.mark.parametrize("name", [*WALKERS, "bfs"])
def test_with_few_rules_and_more_room_a_strategy_is_right_too(name):
    few = [names for names in COMBINATIONS if set(names) <= {"fire", "edge", "knight", "jumps", "diagonal"}]
    assert sum(check(name, *case) for case in cases(1, 200, few)) > 10


def test_the_flood_gives_the_references_answer_and_sizes():
    floods = [names for names in COMBINATIONS if {"spread", "regions"} & set(names)]
    assert all(check("flood", *case) for case in cases(2, 300, floods))


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("rule", sorted(NEW_NAMES))
def test_a_strategy_declines_by_name_the_rules_that_the_page_does_not_offer_it_for(name, rule):
    maze = Maze.from_rows(["SOE"]).with_rules(rule + "=1" * (rule == "jumps"))
    is_offered = listing_for(listings()[name], maze.rulebook) is not None
    if rule in ("spread", "regions"):
        assert is_offered == (name == "flood")
    else:
        assert is_offered == (name != "flood" and rule not in DECLINED.get(name, ()))
    if is_offered:
        Run(STRATEGIES[name], maze)
    else:
        words = "flood is for the rules spread and regions" if name == "flood" else f"rules?: {rule}"
        with pytest.raises(StrategyError, match=words):
            Run(STRATEGIES[name], maze)


def test_a_search_that_counts_moves_declines_a_fire_where_they_differ_in_time():
    with pytest.raises(StrategyError, match="cannot tell when the fire comes"):
        Run(STRATEGIES["two-pass"], Maze.from_rows(["FOS5E"], "terrain, fire"))


def test_any_number_of_jumps_is_taken_unless_they_can_be_free():
    assert Run(STRATEGIES["dijkstra"], Maze.from_rows(["SOO", "OOE"], "jumps=9999999")).finish().cost == 1
    with pytest.raises(MazeError, match="Too many states"):
        Run(STRATEGIES["dijkstra"], Maze.from_rows(["SO0", "0OO", "OOE"], "terrain, jumps=9999999"))


def test_an_estimate_is_never_more_than_the_moves_that_are_left():
    level = [
        names for names in COMBINATIONS if not {"terrain", "turn", "fire", "spread", "regions"} & set(names)
    ]
    for rows, rules in cases(4, 200, level):
        grid, answer = Grid(Maze.from_rows(rows, rules)), ruled.reference_answer(rows, rules)
        assert answer < 0 or grid.fewest_moves(grid.first) + ("edge" in rules) <= answer, (rows, rules)


@pytest.mark.parametrize("name", STRATEGIES)
def test_the_source_speaks_of_a_rule_only_under_it_and_each_new_kind_of_step_points_at_its_line(name):
    words = {
        steps.REFUSE: (">= maze.fire_time(", ">= fire[nr][nc]"),
        steps.ARRIVE: ("return", "pulled = True"),
        steps.SEED: ("queue.append(source)", "heappush(heap, (0, source))", "deque([(r, c)])"),
        steps.SCAN: ("in seen:",),
        steps.CLOSE: ("sizes.append(size)",),
        steps.FINISH: ("return",),
    }
    for rows, rules in cases(3, 40, [names for names in COMBINATIONS if len(names) <= 2]):
        maze = Maze.from_rows(rows, rules)
        try:
            trace = Trace(STRATEGIES[name], maze)
        except StrategyError:
            continue
        lines, lit = shown_source(name, maze)
        source = "\n".join(lines)
        assert ("fire_time" in source, "the edge" in source) == ("fire" in rules, "edge" in rules)
        assert "# [" not in source
        trace.record(10**9)
        for number in range(len(trace)):
            line, expected = lit[trace.lines[number]], words.get(trace.step(number)[0], ("",))
            assert any(word in line for word in expected), line
