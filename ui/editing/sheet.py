"""The cells being drawn on: the one mutable copy of the maze."""

from solver.rules.classic import MARKS, WALL
from ui.editing.maze_data import MazeData, data_of_rows


class Sheet:
    """Cells by flat index, with the marks' places and the rows that need repainting.

    `data` is not a copy: a job that is given it sees the maze as it is when the job's turn comes.
    """

    def __init__(self, maze: MazeData) -> None:
        self.data = maze.copy()
        self.load(maze)

    @classmethod
    def of_rows(cls, rows: list[str]) -> "Sheet":
        return cls(data_of_rows(rows))

    def load(self, maze: MazeData) -> None:
        self.height, self.width, self.cells = maze["height"], maze["width"], bytearray(maze["cells"])
        self.data.update({"height": self.height, "width": self.width, "cells": self.cells})
        places = [(mark, self.cells.find(bytes([mark]))) for mark in MARKS]
        self.marks = {mark: index for mark, index in places if index >= 0}
        self.stale_rows: set[int] | None = None  # None stands for all of them.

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
