"""Making mazes. The same kind, size and seed give the same maze on every Python.

>>> generate("spiral", 5, 7, seed=0).rows()
['SOOOOOO', 'XXXXXXO', 'OOOOLXO', 'OXXXXXO', 'OOOOOOE']
"""

from collections.abc import Callable, Generator
from typing import NamedTuple

from solver.errors import MazeError
from solver.generators import lattice, terrain
from solver.generators.plot import Plot, Progress
from solver.maze import Maze, check_size
from solver.messages import load_messages

DEFAULT_DENSITY = 0.3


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


def generate(kind: str, height: int, width: int, seed: int, density: float | None = None) -> Maze:
    """A solvable maze of exactly this size, with its marks well apart."""
    steps = generate_in_steps(kind, height, width, seed, density)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            maze: Maze = end.value
            return maze


def generate_in_steps(
    kind: str, height: int, width: int, seed: int, density: float | None = None
) -> Generator[float, None, Maze]:
    """The same as `generate`, yielding its progress from 0 to 1 as it goes."""
    if kind not in GENERATORS:
        raise GeneratorError("unknown_kind", kind=kind, kinds=", ".join(GENERATORS))
    carve, smallest, joined = GENERATORS[kind]
    check_size(height, width)
    if min(height, width) < smallest:
        raise GeneratorError("too_small_for_kind", kind=kind, height=height, width=width, smallest=smallest)
    if density is not None and kind != "random":
        raise GeneratorError("needless_density")
    if density is not None and not 0 <= density <= 1:
        raise GeneratorError("bad_density", density=density)
    plot = Plot(height, width, seed, DEFAULT_DENSITY if density is None else density)
    yield from carve(plot)
    plot.place_marks()
    if not joined:
        yield from plot.join_marks()
    return plot.maze()
