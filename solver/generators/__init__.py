"""Making mazes. The same kind, size and seed give the same maze on every Python.

>>> generate("spiral", 5, 7, seed=0).rows()
['SOOOOOO', 'XXXXXXO', 'OOOOLXO', 'OXXXXXO', 'OOOOOOE']
"""

from collections.abc import Callable, Generator
from typing import NamedTuple

from solver.errors import MazeError
from solver.generators import lattice, terrain
from solver.generators.difficulty import keeps_to_edges, measure
from solver.generators.errors import GeneratorError
from solver.generators.furnishing import Furnishing, check_room, is_key_skipped, without_each_rule
from solver.generators.marks import Placing
from solver.generators.parts import join_parts
from solver.generators.plot import Plot, Progress, as_mask
from solver.generators.shapes import silhouette_of
from solver.generators.silhouette import Silhouette
from solver.maze import MAX_SIDE, Maze, check_size
from solver.rules import rulebook
from solver.search import solve

__all__ = [
    "DEFAULT_DENSITY",
    "DIFFICULTIES",
    "GENERATORS",
    "GeneratorError",
    "MazeError",
    "generate",
    "generate_in_steps",
]

DEFAULT_DENSITY = 0.3
# The tries for a maze in which every rule matters are as many as make up this many cells, within limits.
CELLS_TRIED, FEWEST_TRIES, MOST_TRIES = 200_000, 6, 300
# A difficulty chooses among as many of the seed's variants as make up that many cells, up to this many.
MOST_VARIANTS = 12


class Kind(NamedTuple):
    carve: Callable[[Plot], Progress]
    smallest: int  # Cells a side.
    is_lattice: bool = True  # Of rooms and doors, all joined. Otherwise it is open ground.


GENERATORS = {
    "backtracker": Kind(lattice.backtracker, 3),
    "prim": Kind(lattice.prim, 3),
    "kruskal": Kind(lattice.kruskal, 3),
    "wilson": Kind(lattice.wilson, 3),
    "division": Kind(lattice.division, 3),
    "braid": Kind(lattice.braid, 3),
    "caves": Kind(terrain.caves, 8, is_lattice=False),
    "rooms": Kind(terrain.rooms, 9, is_lattice=False),
    "random": Kind(terrain.scatter, 2, is_lattice=False),
    "spiral": Kind(lattice.spiral, 3),
}


class Level(NamedTuple):
    reach: float  # Each leg's length, as a share of the longest that the walls allow.
    rank: float  # Which variant is taken, from 0 for the lowest score to 1 for the highest.


DIFFICULTIES = {"easy": Level(0.48, 0), "medium": Level(0.74, 0.5), "hard": Level(1, 1)}


def generate(
    kind: str,
    height: int,
    width: int,
    seed: int,
    density: float | None = None,
    rules: str = "",
    difficulty: str | None = None,
    shape: str | Silhouette | None = None,
    lever: bool = True,
) -> Maze:
    """A solvable maze of exactly this size, with its marks well apart, in which the rules matter.

    `difficulty` is one of `DIFFICULTIES`. `shape` is "circle", "heart", "star", any other word, or a
    picture's silhouette from `solver.generators.tracing.traced`.
    """
    steps = generate_in_steps(kind, height, width, seed, density, rules, difficulty, shape, lever)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            maze: Maze = end.value
            return maze


def generate_in_steps(
    kind: str,
    height: int,
    width: int,
    seed: int,
    density: float | None = None,
    rules: str = "",
    difficulty: str | None = None,
    shape: str | Silhouette | None = None,
    lever: bool = True,
) -> Generator[float, None, Maze]:
    """The same as `generate`, yielding its progress from 0 to 1 as it goes."""
    if kind not in GENERATORS:
        raise GeneratorError("unknown_kind", kind=kind, kinds=", ".join(GENERATORS))
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise GeneratorError("unknown_difficulty", difficulty=difficulty, choices=", ".join(DIFFICULTIES))
    chosen, book = GENERATORS[kind], rulebook(rules)
    check_size(height, width)
    if min(height, width) < chosen.smallest:
        raise GeneratorError(
            "too_small_for_kind", kind=kind, height=height, width=width, smallest=chosen.smallest
        )
    if density is not None and kind != "random":
        raise GeneratorError("needless_density")
    if density is not None and not 0 <= density <= 1:
        raise GeneratorError("bad_density", density=density)
    if not lever and "levers" in book.numbers:
        raise GeneratorError("levers_without_lever")
    if book.text:
        check_room(height, width, book.text)
    plot = Plot(height, width, seed, DEFAULT_DENSITY if density is None else density)
    plot.has_lever = lever
    spots = None
    if difficulty or shape is not None or not lever:
        spots = yield from _lay_out(chosen, plot, None if shape is None else silhouette_of(shape))
    return (yield from _choose(chosen, plot, spots, book.text, DIFFICULTIES.get(difficulty or "")))


def _lay_out(kind: Kind, plot: Plot, shape: Silhouette | None) -> Generator[float, None, bytes]:
    """Give the plot its inside. Returns 1 for each cell that may hold a mark."""
    rows, columns = ((side + 1) // 2 if kind.is_lattice else side for side in (plot.height, plot.width))
    squares = bytearray(b"O" * (rows * columns))
    if shape:
        _check_fit(shape, plot)
        squares = shape.fitted(rows, columns)
        if squares.count(b"O") < 3:
            raise GeneratorError("shape_is_blank")
        yield from (0 for _ in join_parts(squares, columns))
    if kind.is_lattice:
        return lattice.lay_out(plot, squares)
    plot.inside = as_mask(squares) if shape else None
    return as_mask(squares)


def _check_fit(shape: Silhouette, plot: Plot) -> None:
    """A shape is judged by rooms, two cells apart, for every kind: open ground needs walls too."""
    tall, wide = (2 * squares - 1 for squares in shape.fewest_squares())
    if max(tall, wide) > MAX_SIDE:
        raise GeneratorError("shape_far_too_fine", limit=MAX_SIDE)
    if plot.height < tall or plot.width < wide:
        rows, columns = max(tall, plot.height), max(wide, plot.width)
        raise GeneratorError(
            "shape_too_fine", height=plot.height, width=plot.width, rows=rows, columns=columns
        )


def _choose(
    kind: Kind, plot: Plot, spots: bytes | None, rules: str, level: Level | None
) -> Generator[float, None, Maze]:
    """One of the seed's variants, from among the first in which each rule changes the answer, or most do."""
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
    if level and len(found) > 1:
        found.sort(key=_hardness)
        return found[round(level.rank * (len(found) - 1))]
    return found[0]


def _hardness(maze: Maze) -> tuple[bool, int]:
    route = solve(maze)
    measured = measure(maze, route)
    assert measured is not None
    return not keeps_to_edges(maze, route), measured.score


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
