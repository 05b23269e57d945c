"""The plot: the cells that a generator carves, and its source of chance."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, pairwise
from typing import TypeAlias, TypeVar

from solver.drawing.openings import way_outside
from solver.flood import flood_fill
from solver.maze import Maze, Position
from solver.rules.classic import MARKS, OPEN, WALL
from solver.search.exploration import REACHED
from solver.stand_ins import translated, translation_table

# Work that yields how far it has come, from 0 to 1.
Progress: TypeAlias = Iterator[float]
T = TypeVar("T")

# Whether each corner is at the bottom, and whether on the right.
_CORNERS = ((False, False), (False, True), (True, False), (True, True))


class Plot:
    """A maze in the making, which starts as solid wall. `chance` gives its random numbers, from 0 to 1.

    If it has the mask `inside`, only the cells where that is 1 may be opened.
    """

    def __init__(self, height: int, width: int, chance: Callable[[], float], density: float) -> None:
        self.height = height
        self.width = width
        self.density = density
        self.has_lever = True
        self.has_ends_on_rim = False  # Whether the start and every exit are to lie on the rim.
        self.inside: bytes | None = None
        self.cells = bytearray(b"X" * (height * width))
        self.chance = chance

    def fill_with_wall(self) -> None:
        self.cells[:] = bytes([WALL]) * len(self.cells)

    def remove_marks(self) -> None:
        self.cells[:] = translated(self.cells, translation_table(b"SLE", b"OOO"))

    def is_inside(self, index: int) -> bool:
        """Whether a cell lies inside the outline, so that it may be opened."""
        return self.inside is None or bool(self.inside[index])

    def wall_up_outside(self) -> None:
        """Turn every cell outside the mask `inside` back into wall."""
        if self.inside is not None:
            self.cells[:] = bytes(
                cell if is_in else WALL for cell, is_in in zip(self.cells, self.inside, strict=True)
            )

    def suits_an_end(self, index: int) -> bool:
        """Whether the start or an exit may lie on a cell."""
        return not self.has_ends_on_rim or way_outside(self.cells, self.width, index) is not None

    def below(self, limit: int) -> int:
        """Return a random whole number from 0 to `limit` - 1."""
        return int(self.chance() * limit)

    def pick(self, options: Sequence[T]) -> T:
        """Return a random one of the options."""
        return options[int(self.chance() * len(options))]

    def take_any(self, pool: list[T]) -> T:
        """Remove and return a random item of a pool whose order does not matter."""
        at = int(self.chance() * len(pool))
        pool[at], pool[-1] = pool[-1], pool[at]
        return pool.pop()

    def floor(self, allowed: bytes | None) -> list[int]:
        """Return the cells of plain floor, in reading order. Given a mask, keep to where it is 1."""
        cells, indexes = self.cells, range(len(self.cells))
        return [at for at in compress(indexes, allowed or cells) if cells[at] == OPEN]

    def squared_gap(self, cell: int, others: Iterable[int]) -> int:
        """Return the square of the straight distance from a cell to the nearest of some others."""
        row, column = divmod(cell, self.width)
        return min((row - at // self.width) ** 2 + (column - at % self.width) ** 2 for at in others)

    def is_apart(self, cell: int, others: Iterable[int]) -> bool:
        """Whether a cell is a third of the plot's shorter side from all the others, and not beside one."""
        return self.squared_gap(cell, others) >= max(2, min(self.height, self.width) // 3) ** 2

    def farthest_from(self, others: Sequence[int], candidates: Iterable[int]) -> int:
        """Return the candidate that lies farthest from the other cells, in a straight line."""
        return max(candidates, key=lambda cell: self.squared_gap(cell, others))

    def open_rectangle(self, top: int, left: int, bottom: int, right: int) -> None:
        """Open a rectangle, its last row and column included."""
        for first in range(top * self.width + left, bottom * self.width + left + 1, self.width):
            self.cells[first : first + right - left + 1] = b"O" * (right - left + 1)

    def maze(self) -> Maze:
        """Return the cells so far as a classic maze."""
        return Maze(self.height, self.width, self.cells)

    def place_marks_by_corners(self) -> None:
        """Put the marks by three of the corners, unless the generator has placed its own."""
        if b"S" in self.cells:
            return
        corners = list(_CORNERS)
        for mark in MARKS:
            self.cells[self._floor_near(*self.take_any(corners))] = mark

    def _floor_near(self, bottom: bool, right: bool) -> int:
        """Return the floor cell nearest to a corner within that corner's ninth of the plot, or the corner."""

        def index(down: int, across: int) -> int:
            row = self.height - 1 - down if bottom else down
            return row * self.width + (self.width - 1 - across if right else across)

        tall, wide = max(1, self.height // 3), max(1, self.width // 3)
        for distance in range(tall + wide - 1):
            for down in range(max(0, distance - wide + 1), min(distance + 1, tall)):
                if self.cells[index(down, distance - down)] == OPEN:
                    return index(down, distance - down)
        return index(0, 0)

    def join_marks(self) -> Progress:
        """Wherever a mark is cut off from the next, dig a tunnel between their two regions."""
        for (_, here), (_, there) in pairwise(self.maze().marks()):
            yield from self._join(here, there)

    def join_to_corners(self, cell: int) -> Progress:
        """Dig whatever tunnels it takes to join a cell to the floor by each of the four corners."""
        for corner in _CORNERS:
            end = self._floor_near(*corner)
            if self.cells[end] == WALL:
                self.cells[end] = OPEN
            yield from self._join(divmod(cell, self.width), divmod(end, self.width))

    def _join(self, here: Position, there: Position) -> Progress:
        """Dig a tunnel between the regions of two open cells, unless they are the same."""
        yield 1
        near = self._reach(here)
        if near[there[0] * self.width + there[1]] == REACHED:
            return
        yield 1
        far = self._reach(there)
        tunnel: list[int] = []
        for index in self._wander(here, there):
            if far[index] == REACHED:
                break
            if near[index] == REACHED:
                tunnel.clear()
            elif self.cells[index] == WALL:
                tunnel.append(index)
        for index in tunnel:
            self.cells[index] = OPEN

    def _reach(self, origin: Position) -> bytearray:
        """Return the cells, with REACHED on each that can be walked to from the origin."""
        return flood_fill(self.cells, self.width, origin[0] * self.width + origin[1], bytes([REACHED]))

    def _wander(self, here: Position, there: Position) -> Iterator[int]:
        """Yield the cells of a random walk between two cells, which gets nearer with every step."""
        row, column = here
        while (row, column) != there:
            down, across = there[0] - row, there[1] - column
            if self.below(abs(down) + abs(across)) < abs(down):
                row += 1 if down > 0 else -1
            else:
                column += 1 if across > 0 else -1
            yield row * self.width + column
