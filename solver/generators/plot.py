"""The ground that a generator carves, its source of chance, and placing the marks."""

import itertools
import random
from collections.abc import Iterator, MutableSequence, Sequence
from typing import TypeVar

from solver.maze import Maze
from solver.rules.classic import MARKS, OPEN, START, WALL
from solver.search.reach import REACHED, reach

Progress = Iterator[float]
T = TypeVar("T")


def as_mask(cells: bytes | bytearray) -> bytes:
    """1 for each O, and 0 for each X."""
    return bytes(cells.translate(bytes.maketrans(b"OX", b"\1\0")))


class Plot:
    """Starts as solid wall. If it has an `inside`, only the cells where that is 1 may be opened."""

    def __init__(self, height: int, width: int, seed: int, density: float) -> None:
        self.height = height
        self.width = width
        self.density = density
        self.has_lever = True
        self.inside: bytes | None = None
        self.cells = bytearray([WALL]) * (height * width)
        # Python promises the same sequence in every version from random() alone, so all else is built on it.
        self.chance = random.Random(seed).random

    def fill(self) -> None:
        self.cells[:] = bytes([WALL]) * len(self.cells)

    def admits(self, index: int) -> bool:
        return self.inside is None or bool(self.inside[index])

    def trim(self) -> None:
        """Wall up what a generator has opened outside."""
        if self.inside is not None:
            self.cells[:] = bytes(
                cell if is_in else WALL for cell, is_in in zip(self.cells, self.inside, strict=True)
            )

    def below(self, limit: int) -> int:
        return int(self.chance() * limit)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.chance() * len(options))]

    def draw(self, pool: MutableSequence[T]) -> T:
        """Take a random item out of a pool whose order does not matter."""
        at = int(self.chance() * len(pool))
        pool[at], pool[-1] = pool[-1], pool[at]
        return pool.pop()

    def clear(self, top: int, left: int, bottom: int, right: int) -> None:
        """Open a rectangle, its last row and column included."""
        for first in range(top * self.width + left, bottom * self.width + left + 1, self.width):
            self.cells[first : first + right - left + 1] = b"O" * (right - left + 1)

    def maze(self) -> Maze:
        return Maze(self.height, self.width, self.cells)

    def place_marks(self) -> None:
        """Put the marks by three of the corners, unless the generator has placed its own."""
        if START in self.cells:
            return
        corners = list(itertools.product((False, True), repeat=2))
        for mark in MARKS:
            self.cells[self._floor_near(*self.draw(corners))] = mark

    def _floor_near(self, bottom: bool, right: bool) -> int:
        """The floor nearest to a corner, within that corner's ninth of the plot. Failing that, the corner."""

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
        """Where a mark is cut off from the next, dig from the one's region to the other's."""
        for (_, here), (_, there) in itertools.pairwise(self.maze().marks()):
            yield 1
            near = reach(self.maze(), here)
            if near[there[0] * self.width + there[1]] == REACHED[0]:
                continue
            yield 1
            far = reach(self.maze(), there)
            tunnel: list[int] = []
            for index in self._wander(here, there):
                if far[index] == REACHED[0]:
                    break
                if near[index] == REACHED[0]:
                    tunnel.clear()
                elif self.cells[index] == WALL:
                    tunnel.append(index)
            for index in tunnel:
                self.cells[index] = OPEN

    def _wander(self, here: tuple[int, int], there: tuple[int, int]) -> Iterator[int]:
        """The cells of a random walk that gets nearer with every step."""
        row, column = here
        while (row, column) != there:
            down, across = there[0] - row, there[1] - column
            if self.below(abs(down) + abs(across)) < abs(down):
                row += 1 if down > 0 else -1
            else:
                column += 1 if across > 0 else -1
            yield row * self.width + column
