"""Counting the shortest ways between two cells, exactly."""

from collections.abc import Sequence
from math import prod

from solver.explain.work import CELLS_PER_SLICE, Work
from solver.flood import side_neighbours


def count_routes(distance: Sequence[int], width: int, end: int, passed: bytearray, bit: int) -> Work[int]:
    """Return how many shortest ways lead from `end` to where `distance` is 0.

    It sets `bit` in `passed` for each cell on one of them. A shortest way gets one nearer with each move, so
    the ways into a cell are the sum of those into its neighbours that are one further. Only two layers of
    counts are ever held: on an open board each count has hundreds of digits, and one for every cell would
    take gigabytes.
    """
    size = len(distance)
    layer = {end: 1}  # The ways from `end` to each cell of the current distance.
    passed[end] |= bit
    factors = [1]
    done = 0
    for moves in range(distance[end] - 1, -1, -1):
        nearer: dict[int, int] = {}
        for cell, ways in layer.items():
            for near in side_neighbours(cell, width, size):
                if distance[near] == moves:
                    if near in nearer:
                        nearer[near] += ways
                    else:
                        nearer[near] = ways
                        passed[near] |= bit
        layer = nearer
        if len(layer) == 1:
            # Every way passes this cell. Counting afresh from it keeps the sums short in a chain of rooms.
            [(cell, ways)] = layer.items()
            if ways > 1:
                factors.append(ways)
                layer[cell] = 1
        done += len(layer)
        if done >= CELLS_PER_SLICE:
            yield done
            done = 0
    # Multiply in pairs, because multiplying a growing number by one small factor after another is quadratic.
    while len(factors) > 1:
        factors = [prod(factors[at : at + 2]) for at in range(0, len(factors), 2)]
        yield 0
    return factors[0]
