"""The search that is tuned for the classic rules: a shortest walk to the lever, and another to the exit.

It has two ways to find a leg, `corridors` and `detours`, which give the same route.
"""

from collections.abc import Iterable

from solver.flood import flood_fill
from solver.route import Route
from solver.rules.classic import MARKS, OPEN
from solver.rules.course import Course, State
from solver.search.detours import detour_legs, search_leg
from solver.search.exploration import REACHED, Exploration
from solver.stand_ins import IS_MICROPYTHON

# MicroPython's big integers are slow, and `corridors` rests on them.
_HAS_CORRIDORS = not IS_MICROPYTHON
if _HAS_CORRIDORS:
    from solver.search.corridors import corridor_legs


class ClassicSearch(Exploration):
    """A search from the state `first`, under no rule but the classic ones."""

    def __init__(self, course: Course, first: State, _now: int) -> None:
        super().__init__(course)
        self._origin, taken = first[0], first[1][0]
        self._legs: list[str] = []
        self.takings = [taken]
        for leg in shortest_legs(*fenced_with_stops(course, first)):
            if leg is None:
                return
            self._legs.append(leg)
            if not course.is_open(self.takings[-1]):
                self.takings.append(course.all_levers)
        self.has_way_out = True

    def directions(self) -> str:
        return "".join(self._legs) if self.has_way_out else ""

    def reached(self) -> bytes:
        (row, column), width = self._origin, self.course.width
        return bytes(flood_fill(self.course.cells, width, row * width + column, bytes([REACHED])))

    def route(self) -> Route:
        return Route(self._origin, self._legs) if self.has_way_out else super().route()


def shortest_legs(grid: bytearray, stride: int, stops: list[int]) -> Iterable[str | None]:
    """Return the steps from each stop to the next in a fenced grid of O and X, or None where no way is."""
    by_corridors = _HAS_CORRIDORS and corridor_legs(grid, stride, stops, search_leg)
    return by_corridors or detour_legs(grid, stride, stops)


def fenced(cells: bytes, width: int) -> bytearray:
    """Return the cells within a fence of walls, in rows of `width + 1`.

    The fence saves every bounds check, and one column of it serves as both the left and the right side.
    """
    fence = [b"X" * width]
    return bytearray(
        b"X".join(fence + [cells[at : at + width] for at in range(0, len(cells), width)] + fence)
    )


def fenced_with_stops(course: Course, first: State) -> tuple[bytearray, int, list[int]]:
    """Return a fenced grid of only O and X, the length of its rows, and the indexes in it to visit in turn.

    Those are the cell of `first`, the lever if it is yet to be pulled, and the exit.
    """
    (row, column), held = first
    grid, stride = fenced(bytes(course.cells), course.width), course.width + 1
    start, lever, way_out = [grid.find(bytes([mark])) for mark in MARKS]
    for index in (start, lever, way_out):
        if index >= 0:
            grid[index] = OPEN
    here = (row + 1) * stride + column
    return grid, stride, [here, way_out] if course.is_open(held[0]) else [here, lever, way_out]
