"""Placing the start, the lever and the exit so that the route has a chosen length."""

from collections.abc import Sequence

from solver.explain.distances import distances
from solver.explain.work import Work
from solver.flood import Flood, side_neighbours
from solver.generators.plot import Plot
from solver.rules.classic import EXIT, LEVER, START, WALL

# A mark may lie at only this share of the distance wanted, if that gives it a better place.
LEEWAY = 0.9
# The exit lies on the rim, unless that would cut the route to less than this share.
RIM_SHARE = 0.7
# With both ends on the rim, the square of the straight way between them is at least this share of its most.
ACROSS_SHARE = 0.55


class MarkPlacer:
    """Puts the marks on a carved plot, by their distances from each other.

    A cell is its index. The mask `allowed` is 1 for each cell that may hold a mark, if not all may.
    """

    def __init__(self, plot: Plot, allowed: bytes | None) -> None:
        self._plot, self._allowed = plot, allowed
        # The marks go in the region of this cell.
        self._origin = plot.cells.index(b"S" if b"S" in plot.cells else b"O")

    def place(self, share: float, exit_off_rim: bool) -> Work[None]:
        """Place the marks afresh, so that each leg is this share of the longest that it could be.

        The start goes on the rim, at one end of the longest way.
        """
        plot = self._plot
        plot.remove_marks()
        from_origin = yield from self._distances_from(self._origin)
        free = [cell for cell in plot.floor(self._allowed) if from_origin[cell] >= 0]
        rim = self._rim_of(free)
        start = plot.pick(_at_about(len(plot.cells), rim, from_origin))
        free.remove(start)
        rim.remove(start)
        marks = {START: start}
        from_last_mark = from_start = yield from self._distances_from(start)

        if plot.has_lever:
            wanted = share * max(from_start[cell] for cell in free)
            marks[LEVER] = lever = self._lever_cell(start, _at_about(wanted, free, from_start))
            free.remove(lever)
            from_last_mark = yield from self._distances_from(lever)
            # An exit by the start would make the second leg the first one backwards.
            least = min(wanted / 3, max(from_start[cell] for cell in free))
            free = [cell for cell in free if from_start[cell] >= least]
            rim = [cell for cell in rim if from_start[cell] >= least and cell != lever]

        wanted = share * max(from_last_mark[cell] for cell in free)
        if exit_off_rim:
            on_rim = set(rim)
            pool = [cell for cell in free if cell not in on_rim] or free
        elif any(RIM_SHARE * wanted <= from_last_mark[cell] <= wanted for cell in rim):
            pool = rim
        else:
            pool = free
        marks[EXIT] = plot.farthest_from(list(marks.values()), _at_about(wanted, pool, from_last_mark))
        for mark, cell in marks.items():
            plot.cells[cell] = mark

    def place_with_ends_on_rim(self, share: float, is_across: bool) -> Work[None]:
        """Place the marks afresh, with the start and the exit on the rim. If that has no room, place none.

        With `is_across`, those two lie on opposite sides, as in a puzzle book.
        """
        plot = self._plot
        plot.remove_marks()
        from_origin = yield from self._distances_from(self._origin)
        free = [cell for cell in plot.floor(self._allowed) if from_origin[cell] >= 0]
        rim = [cell for cell in self._rim_of(free) if plot.suits_an_end(cell)]
        if len(rim) < 2 or len(free) < 2 + plot.has_lever:
            return
        start = plot.pick(_at_about(len(plot.cells), rim, from_origin))
        from_start = yield from self._distances_from(start)
        least_gap = ACROSS_SHARE * max(plot.squared_gap(cell, [start]) for cell in rim) if is_across else 1
        across = [cell for cell in rim if plot.squared_gap(cell, [start]) >= least_gap]
        wanted = share * max(from_start[cell] for cell in across)
        way_out = plot.farthest_from([start], _at_about(wanted, across, from_start))
        # A book's maze is walked from the top left, and without a lever the way is the same in reverse.
        if (
            is_across
            and not plot.has_lever
            and sum(divmod(start, plot.width)) > sum(divmod(way_out, plot.width))
        ):
            start, way_out = way_out, start
        plot.cells[start], plot.cells[way_out] = START, EXIT
        if plot.has_lever:
            free = [cell for cell in free if cell not in (start, way_out)]
            wanted = share * max(from_start[cell] for cell in free)
            plot.cells[self._lever_cell(start, _at_about(wanted, free, from_start))] = LEVER

    def place_lever(self, share: float) -> Work[None]:
        """Keep the start where it is, and put a lever at this share of the longest way from it."""
        plot = self._plot
        from_start = yield from self._distances_from(self._origin)
        free = [cell for cell in plot.floor(self._allowed) if from_start[cell] >= 0]
        if free:
            wanted = share * max(from_start[cell] for cell in free)
            plot.cells[self._lever_cell(self._origin, _at_about(wanted, free, from_start))] = LEVER

    def _lever_cell(self, start: int, candidates: list[int]) -> int:
        """Return the candidate that suits a lever best: in a dead end, and far from the start."""
        dead_ends = [cell for cell in candidates if self._is_dead_end(cell)]
        return self._plot.farthest_from([start], dead_ends or candidates)

    def _distances_from(self, cell: int) -> Work[Sequence[int]]:
        return distances(Flood(self._plot.cells, self._plot.width), [cell])

    def _is_dead_end(self, cell: int) -> bool:
        cells = self._plot.cells
        return sum(cells[near] != WALL for near in side_neighbours(cell, self._plot.width, len(cells))) == 1

    def _rim_of(self, cells: list[int]) -> list[int]:
        """Return the cells that are the first or the last of the given ones in their row or their column."""
        width = self._plot.width
        ends: set[int] = set()
        for ordered in (cells, cells[::-1]):
            ends.update({cell // width: cell for cell in ordered}.values())
            ends.update({cell % width: cell for cell in ordered}.values())
        return [cell for cell in cells if cell in ends]


def _at_about(wanted: float, cells: list[int], distance: Sequence[int]) -> list[int]:
    """Return the cells whose distance comes closest to the one wanted without passing it, or the nearest."""
    nearest = min(distance[cell] for cell in cells)
    best = max((distance[cell] for cell in cells if distance[cell] <= wanted), default=nearest)
    return [cell for cell in cells if LEEWAY * best <= distance[cell] <= best]
