"""Placing the marks for a route of a chosen length."""

from collections.abc import Generator, Sequence
from itertools import compress

from solver.explain.distances import distances
from solver.generators.plot import Plot
from solver.rules.classic import EXIT, LEVER, OPEN, START, WALL
from solver.search.padding import pad

# A mark may fall this far short of the distance wanted, so as to lie better.
LEEWAY = 0.9
# The exit lies on the rim, unless that would cut the route to less than this share.
RIM_SHARE = 0.7


class Placing:
    """The places in a carved plot that the marks can take, as indexes of its fenced grid."""

    def __init__(self, plot: Plot, spots: bytes) -> None:
        """`spots` is 1 for each cell that may hold a mark."""
        self.plot = plot
        self.origin = plot.cells.index(START if START in plot.cells else OPEN)
        plot.cells[:] = plot.cells.translate(bytes.maketrans(b"SLE", b"OOO"))
        self.grid, self.stride, _ = pad(plot.maze())
        self.spots = spots

    def place(self, share: float, off_rim: bool) -> Generator[int, None, None]:
        """The start goes on the rim, at one end of the longest way. Each leg is this share of its longest."""
        plot, grid, stride = self.plot, self.grid, self.stride
        away = yield from distances(grid, stride, self._fenced(self.origin))
        spots = [
            at for at in map(self._fenced, compress(range(len(self.spots)), self.spots)) if away[at] >= 0
        ]
        rim = self._rim(spots)
        start = plot.pick(_about(rim, away, len(grid)))
        spots.remove(start)
        rim.remove(start)
        from_start = yield from distances(grid, stride, start)
        longest = max(from_start[at] for at in spots)
        marks, from_last, wanted = {START: start}, from_start, share * longest
        if plot.has_lever:
            near = _about(spots, from_start, wanted)
            dead_ends = [
                at for at in near if [grid[at + to] for to in (-stride, stride, -1, 1)].count(WALL) == 3
            ]
            marks[LEVER] = self._apart(dead_ends or near, [start])
            spots.remove(marks[LEVER])
            rim = [at for at in rim if at != marks[LEVER]]
            from_last = yield from distances(grid, stride, marks[LEVER])
            # An exit by the start would make the second leg the first one backwards.
            least = min(wanted / 3, max(from_start[at] for at in spots))
            spots, rim = ([at for at in pool if from_start[at] >= least] for pool in (spots, rim))
        on_rim = set(rim)
        wanted = share * max(from_last[at] for at in spots)
        if off_rim or not any(RIM_SHARE * wanted <= from_last[at] <= wanted for at in rim):
            pool = [at for at in spots if at not in on_rim] if off_rim else spots
        else:
            pool = rim
        marks[EXIT] = self._apart(_about(pool or spots, from_last, wanted), list(marks.values()))
        plot.cells[:] = plot.cells.translate(bytes.maketrans(b"SLE", b"OOO"))
        for mark, at in marks.items():
            plot.cells[at - stride - at // stride + 1] = mark

    def _fenced(self, index: int) -> int:
        return index + index // self.plot.width + self.stride

    def _rim(self, spots: list[int]) -> list[int]:
        """The first and the last of each row and of each column."""
        ends: set[int] = set()
        for ordered in (spots, spots[::-1]):
            ends.update({at // self.stride: at for at in ordered}.values())
            ends.update({at % self.stride: at for at in ordered}.values())
        return sorted(ends)

    def _apart(self, pool: list[int], others: list[int]) -> int:
        """The one that lies farthest from the others, as the crow flies."""
        places = [divmod(other, self.stride) for other in others]

        def gap(at: int) -> int:
            row, column = divmod(at, self.stride)
            return min((row - down) ** 2 + (column - across) ** 2 for down, across in places)

        return max(pool, key=gap)


def _about(pool: list[int], away: Sequence[int], wanted: float) -> list[int]:
    """Those that come nearest to a distance without passing it, if any do."""
    best = max((away[at] for at in pool if away[at] <= wanted), default=min(away[at] for at in pool))
    return [at for at in pool if LEEWAY * best <= away[at] <= best]
