"""Breadth-first distances, on the fenced grid of `solver.search.pad`."""

from array import array
from collections.abc import Sequence

from solver.explain.work import CELLS_PER_PIECE, Work
from solver.rules.classic import OPEN, WALL

UNREACHED = -1


def distances(grid: bytearray, stride: int, origin: int, until: Sequence[int] = ()) -> Work["array[int]"]:
    """The moves from `origin` to each cell. It stops early once it has reached all the cells in `until`."""
    unseen = grid[:]
    unseen[origin] = WALL
    distance = array("i", [UNREACHED]) * len(grid)
    distance[origin] = moves = done = 0
    wanted = list(until)
    layer = [origin]
    while layer and (wanted or not until):
        moves += 1
        further = []
        for cell in layer:
            for near in (cell - stride, cell + stride, cell - 1, cell + 1):
                if unseen[near] == OPEN:
                    unseen[near] = WALL
                    distance[near] = moves
                    further.append(near)
        while wanted and distance[wanted[-1]] != UNREACHED:
            wanted.pop()
        done += len(layer)
        if done >= CELLS_PER_PIECE:
            yield done
            done = 0
        layer = further
    return distance
