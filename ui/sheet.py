"""The cells being drawn on: the one mutable copy of the maze."""

from solver.maze import MARKS, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    # Plain values by name: what goes to the engine and comes back.
    Fields: TypeAlias = dict[str, Any]

# The most cells that the page works on without the engine.
SMALL = 128 * 128


class Sheet:
    """Cells by flat index, with the marks' places and the rows that need repainting."""

    def __init__(self, maze: "Fields") -> None:
        self.load(maze)

    @classmethod
    def of_rows(cls, rows: list[str]) -> "Sheet":
        return cls({"height": len(rows), "width": len(rows[0]), "cells": "".join(rows)})

    def load(self, maze: "Fields") -> None:
        self.height: int = maze["height"]
        self.width: int = maze["width"]
        self.cells = bytearray(maze["cells"].encode())
        # The engine sends these along, which spares the page three passes over a big board.
        places = maze.get("marks") or [self.cells.find(bytes([mark])) for mark in MARKS]
        self.marks = {mark: places[order] for order, mark in enumerate(MARKS) if places[order] >= 0}
        self.stale_rows: set[int] | None = None  # None stands for all of them.

    def fields(self) -> "Fields":
        return {"height": self.height, "width": self.width, "cells": self.cells.decode()}

    def holds(self, maze: "Fields") -> bool:
        size = maze["height"], maze["width"]
        return bool(size == (self.height, self.width) and self.cells.decode() == maze["cells"])

    @property
    def is_small(self) -> bool:
        return len(self.cells) <= SMALL

    def text(self) -> str:
        cells, width = self.cells, self.width
        return "\n".join([cells[at : at + width].decode() for at in range(0, len(cells), width)])

    def index(self, row: int, column: int) -> int | None:
        inside = 0 <= row < self.height and 0 <= column < self.width
        return row * self.width + column if inside else None

    def put(self, index: int, letter: int) -> None:
        old = self.cells[index]
        if self.marks.get(old) == index:
            del self.marks[old]
        if letter in MARKS:
            self.marks[letter] = index
        self.cells[index] = letter
        # A mark is painted over a floor, so only a wall that comes or goes changes a row's pixels.
        if self.stale_rows is not None and WALL in (old, letter):
            self.stale_rows.add(index // self.width)
