"""Joining the separate regions of a grid of O and X by digging tunnels between them."""

from collections.abc import Iterator

from solver.flood import Flood, side_neighbours
from solver.generators.disjoint_sets import DisjointSets
from solver.rules.classic import OPEN
from solver.stand_ins import filled_array

# The cells to deal with between two pauses.
BATCH = 1000


def join_regions(cells: bytearray, width: int, within: bytes | None = None) -> Iterator[None]:
    """Dig short tunnels until all the floor is one region, and only where the mask `within` is 1.

    It yields now and then, so that the work can be called off.
    """
    # The grid is turned upside down, so that of equal bridges between letters the lowest is built.
    turned = bytearray(reversed(cells))
    yield from _dig_tunnels(turned, width, bytes(reversed(within)) if within else b"\1" * len(cells))
    cells[:] = bytes(reversed(turned))


def _dig_tunnels(cells: bytearray, width: int, within: bytes) -> Iterator[None]:
    """Flood from all the floor at once. Where two regions' waters first meet, dig the way back to both."""
    size = len(cells)
    region_of, came_from = filled_array("i", -1, size), filled_array("i", -1, size)
    count = 0
    for region in Flood(cells, width).regions():
        for cell in region:
            region_of[cell] = count
        count += 1
        yield

    joined, tunnels_needed = DisjointSets(count), count - 1
    floor = [cell for cell in range(size) if cells[cell] == OPEN]
    layers = Flood(within, width, b"\1").spread(floor)
    for done, cell in enumerate(cell for layer in layers for cell in layer):
        if tunnels_needed <= 0:
            return
        for neighbour in side_neighbours(cell, width, size):
            own, theirs = region_of[cell], region_of[neighbour]
            if theirs < 0:
                if within[neighbour]:
                    region_of[neighbour], came_from[neighbour] = own, cell
            elif theirs != own and joined.join(theirs, own):
                tunnels_needed -= 1
                for dug in (cell, neighbour):
                    while dug >= 0:
                        cells[dug] = OPEN
                        dug = came_from[dug]
        if done % BATCH == 0:
            yield
