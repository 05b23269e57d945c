"""Which fields of a queue's entry, or of a grid's indices, are the row and the column.

Either is called a key here.
"""

from typing import NamedTuple

from solver.checker.tracing.events import Key
from solver.maze import Position


class KeyLayout(NamedTuple):
    """Where a queue's entry, or the indices of a grid, set or dict, have the row and the column.

    With a `stride`, one field holds both, as `row * stride + column`. `margin` is what a border round the
    maze adds to each. With a `level_height`, the field `level` picks one of several grids of that height,
    which lie one below another on the board.
    """

    row: int
    column: int
    margin: int = 0
    stride: int = 0
    shift: int = 0  # What is added to a field that holds both.
    is_swapped: bool = False
    flipped_height: int = 0  # The board's height, if rows are counted from the bottom.
    level: int = 0
    level_height: int = 0

    def cell(self, key: Key) -> Position | None:
        """Return the cell that a key stands for, which may be off the board."""
        try:
            row, column, level = key[self.row], key[self.column], key[self.level]
        except IndexError:
            return None
        if type(row) is not int or type(column) is not int:
            return None
        if self.level_height:
            is_on_level = type(level) is int and 0 <= row < self.level_height
            return (level * self.level_height + row, column) if is_on_level else None
        if self.stride:
            row, column = divmod(row - self.shift, self.stride)
        row, column = row - self.margin, column - self.margin
        if self.is_swapped:
            row, column = column, row
        return (self.flipped_height - 1 - row, column) if self.flipped_height else (row, column)

    def rest(self, key: Key) -> Key:
        """Return the key's other fields, such as the count of walls broken."""
        used = (self.row % len(key), self.column % len(key), self.level if self.level_height else None)
        return tuple([field for at, field in enumerate(key) if at not in used])

    def swapped(self) -> "KeyLayout":
        return self._replace(is_swapped=not self.is_swapped)


class LayoutFit(NamedTuple):
    """The best `KeyLayout` of a variable, and how well it fits the maze."""

    layout: KeyLayout
    score: float
    share: float  # The share of its cells that a search could have come to.
    tried_share: float  # The same, with the walls and places off the board that it could have tried.
    is_on_board: bool
    is_ambiguous: bool  # Rows and columns fit as well the other way round.
