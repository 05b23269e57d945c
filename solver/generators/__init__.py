"""Making mazes. The same kind, size and seed give the same maze on every Python.

>>> generate("spiral", 5, 7, seed=0).rows()
['SOOOOOO', 'XXXXXXO', 'OOOOLXO', 'OXXXXXO', 'OOOOOOE']
"""

from collections.abc import Callable, Generator
from typing import NamedTuple

from solver.errors import MazeError
from solver.generators import lattice, terrain
from solver.generators.furnishing import Furnishing, check_room, is_key_skipped, without_each_rule
from solver.generators.plot import Plot, Progress
from solver.maze import Maze, check_size
from solver.messages import load_messages
from solver.rules import rulebook
from solver.search import solve

DEFAULT_DENSITY = 0.3
# The tries for a maze in which every rule matters are as many as make up this many cells, within limits.
CELLS_TRIED, FEWEST_TRIES, MOST_TRIES = 200_000, 6, 300


class Kind(NamedTuple):
    carve: Callable[[Plot], Progress]
    smallest: int  # Cells a side.
    joined: bool = True  # Whether the marks are sure to be joined without digging.


GENERATORS = {
    "backtracker": Kind(lattice.backtracker, 3),
    "prim": Kind(lattice.prim, 3),
    "kruskal": Kind(lattice.kruskal, 3),
    "wilson": Kind(lattice.wilson, 3),
    "division": Kind(lattice.division, 3),
    "braid": Kind(lattice.braid, 3),
    "caves": Kind(terrain.caves, 8, joined=False),
    "rooms": Kind(terrain.rooms, 9, joined=False),
    "random": Kind(terrain.scatter, 2, joined=False),
    "spiral": Kind(lattice.spiral, 3),
}


class GeneratorError(MazeError):
    messages = load_messages(__file__)


def generate(
    kind: str, height: int, width: int, seed: int, density: float | None = None, rules: str = ""
) -> Maze:
    """A solvable maze of exactly this size, with its marks well apart, in which the rules matter."""
    steps = generate_in_steps(kind, height, width, seed, density, rules)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            maze: Maze = end.value
            return maze


def generate_in_steps(
    kind: str, height: int, width: int, seed: int, density: float | None = None, rules: str = ""
) -> Generator[float, None, Maze]:
    """The same as `generate`, yielding its progress from 0 to 1 as it goes."""
    if kind not in GENERATORS:
        raise GeneratorError("unknown_kind", kind=kind, kinds=", ".join(GENERATORS))
    smallest, rules = GENERATORS[kind].smallest, rulebook(rules).text
    check_size(height, width)
    if min(height, width) < smallest:
        raise GeneratorError("too_small_for_kind", kind=kind, height=height, width=width, smallest=smallest)
    if density is not None and kind != "random":
        raise GeneratorError("needless_density")
    if density is not None and not 0 <= density <= 1:
        raise GeneratorError("bad_density", density=density)
    plot = Plot(height, width, seed, DEFAULT_DENSITY if density is None else density)
    if rules:
        return (yield from _with_rules(GENERATORS[kind], plot, rules))
    yield from _carve(GENERATORS[kind], plot)
    return plot.maze()


def _carve(kind: Kind, plot: Plot) -> Progress:
    yield from kind.carve(plot)
    plot.place_marks()
    if not kind.joined:
        yield from plot.join_marks()


def _with_rules(kind: Kind, plot: Plot, rules: str) -> Generator[float, None, Maze]:
    """The first try in which each rule changes the answer. Failing that, the one in which most do."""
    check_room(plot.height, plot.width, rules)
    tries = max(FEWEST_TRIES, min(MOST_TRIES, CELLS_TRIED // len(plot.cells)))
    best, fewest_idle = None, len(rules)
    for number in range(tries):
        progress = 1 - 0.7**number
        plot.fill()
        yield from (progress for _ in _carve(kind, plot))
        furnishing = Furnishing(plot, rules, insists=number % 3 > 0)
        yield from (progress for _ in furnishing.work())
        maze = furnishing.maze()
        route = solve(maze)
        cost, idle = route.cost, []
        for other in without_each_rule(maze) if cost >= 0 else ():
            yield progress
            idle.append(solve(other).cost == cost)
        idle.append(is_key_skipped(maze, route))
        if cost >= 0 and not any(idle[:1]) and sum(idle) < fewest_idle:
            best, fewest_idle = maze, sum(idle)
            if not fewest_idle:
                break
    if best is None:
        raise GeneratorError("rules_do_not_fit", rules=rules, height=plot.height, width=plot.width)
    return best
