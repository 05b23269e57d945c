"""The table of generators."""

from collections.abc import Callable
from typing import NamedTuple

from solver.generators import lattice, open_ground
from solver.generators.plot import Plot, Progress


class Kind(NamedTuple):
    """A kind of maze: the function that carves it, and what the other steps need to know of it."""

    carve: Callable[[Plot], Progress]
    smallest: int  # The fewest cells on a side.
    is_lattice: bool = True  # It is made of rooms and doors, all joined. Otherwise it is open ground.
    has_forks: bool = True  # Otherwise it is a single corridor.

    def squares_along(self, side: int) -> int:
        """Return how many squares of a shape lie along a side: one for each room, or for each cell."""
        return (side + 1) // 2 if self.is_lattice else side

    def carve_afresh(self, plot: Plot) -> Progress:
        """Carve the plot's next variant, within its outline."""
        plot.fill_with_wall()
        yield from self.carve(plot)
        if not self.is_lattice and plot.inside is not None:
            yield from open_ground.keep_to_shape(plot, plot.inside)


GENERATORS = {
    "backtracker": Kind(lattice.backtracker, 3),
    "prim": Kind(lattice.prim, 3),
    "kruskal": Kind(lattice.kruskal, 3),
    "wilson": Kind(lattice.wilson, 3),
    "division": Kind(lattice.division, 3),
    "braid": Kind(lattice.braid, 3),
    "caves": Kind(open_ground.caves, 8, is_lattice=False),
    "rooms": Kind(open_ground.rooms, 9, is_lattice=False),
    "random": Kind(open_ground.scatter, 2, is_lattice=False),
    "spiral": Kind(lattice.spiral, 3, has_forks=False),
}
