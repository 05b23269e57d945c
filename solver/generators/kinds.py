"""The table of generators."""

from collections.abc import Callable
from typing import NamedTuple

from solver.generators import lattice, terrain
from solver.generators.plot import Plot, Progress


class Kind(NamedTuple):
    carve: Callable[[Plot], Progress]
    smallest: int  # Cells a side.
    is_lattice: bool = True  # Of rooms and doors, all joined. Otherwise it is open ground.
    has_forks: bool = True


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
    "spiral": Kind(lattice.spiral, 3, has_forks=False),
}
