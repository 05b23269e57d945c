"""Making a seed's variants, one after another, and choosing among them."""

from collections.abc import Generator
from typing import NamedTuple

from solver.generators import terrain
from solver.generators.difficulty import keeps_to_edges, measure_along
from solver.generators.errors import GeneratorError
from solver.generators.furnishing import Furnishing, is_key_skipped, without_each_rule
from solver.generators.kinds import Kind
from solver.generators.marks import Placing
from solver.generators.plot import Plot, Progress
from solver.maze import Maze
from solver.search import solve

# The tries for a maze in which every rule matters are as many as make up this many cells, within limits.
CELLS_TRIED, FEWEST_TRIES, MOST_TRIES = 200_000, 6, 300
# A difficulty chooses among as many of the seed's variants as make up that many cells, up to this many.
MOST_VARIANTS = 12


class Level(NamedTuple):
    reach: float  # Each leg's length, as a share of the longest that the walls allow.
    rank: float  # Which variant is taken, from 0 for the lowest score to 1 for the highest.


DIFFICULTIES = {"easy": Level(0.48, 0), "medium": Level(0.74, 0.5), "hard": Level(1, 1)}


def choose_variant(
    kind: Kind, plot: Plot, spots: bytes | None, rules: str, level: Level | None
) -> Generator[float, None, Maze]:
    """One of the seed's variants, from among the first in which each rule changes the answer, or most do."""
    if level and rules and plot.has_lever and not kind.has_forks:
        # In one corridor, any piece that lies off the route lengthens it by much.
        level = level._replace(reach=level.reach * level.reach)
    affordable = CELLS_TRIED // len(plot.cells)
    wanted = max(1, min(MOST_VARIANTS, affordable)) if level else 1
    tries = max(FEWEST_TRIES, min(MOST_TRIES, affordable)) if rules else wanted
    found: list[Maze] = []
    fewest_idle = len(rules)
    for number in range(tries):
        for progress in _carve(kind, plot, spots, level):
            yield 1 - 0.7**number if rules else (number + progress) / tries
        maze, idle = plot.maze(), 0
        if rules:
            furnishing = Furnishing(plot, rules, number % 3 > 0, level.reach if level else None)
            maze, idle = yield from _furnished(furnishing, 1 - 0.7**number)
        if 0 <= idle <= fewest_idle:
            found, fewest_idle = [*found, maze] if idle == fewest_idle else [maze], idle
        if len(found) == wanted and not fewest_idle:
            break
    if not found:
        raise GeneratorError("rules_do_not_fit", rules=rules, height=plot.height, width=plot.width)
    return _ranked(found, level) if level and len(found) > 1 else found[0]


def _ranked(mazes: list[Maze], level: Level) -> Maze:
    solved = [(maze, solve(maze)) for maze in mazes]
    solved = [each for each in solved if not keeps_to_edges(*each)] or solved
    solved.sort(key=lambda each: measure_along(*each).score)
    # Slides often get stuck near the start, and such a variant is no puzzle at any level.
    rank = (2 + level.rank) / 3 if mazes[0].rulebook.slides else level.rank
    return solved[round(rank * (len(solved) - 1))][0]


def _carve(kind: Kind, plot: Plot, spots: bytes | None, level: Level | None) -> Progress:
    """A variant with its marks: by the corners if there are no `spots`, and otherwise by distance."""
    plot.fill()
    yield from kind.carve(plot)
    if not kind.is_lattice and plot.inside is not None:
        yield from terrain.keep_to_shape(plot, plot.inside)
    elif plot.inside is None:
        plot.place_marks()
        if not kind.is_lattice:
            yield from plot.join_marks()
    if spots is not None:
        placing, reach = Placing(plot, spots), level.reach if level else 1
        yield from (1 for _ in placing.place(reach, off_rim=False))
        if reach == 1 and keeps_to_edges(plot.maze(), solve(plot.maze())):
            yield from (1 for _ in placing.place(reach, off_rim=True))
        yield 1


def _furnished(furnishing: Furnishing, progress: float) -> Generator[float, None, tuple[Maze, int]]:
    """The maze, and how many of its rules change nothing: -1 if it has no route, or together they do not."""
    yield from (progress for _ in furnishing.work())
    maze = furnishing.maze()
    route = solve(maze)
    idle = []
    for other in without_each_rule(maze) if route.cost >= 0 else ():
        yield progress
        idle.append(solve(other).cost == route.cost)
    idle.append(is_key_skipped(maze, route))
    return maze, -1 if route.cost < 0 or idle[0] else sum(idle)
