"""Which fields of a key are the row and the column. The maze decides: a search spreads along its floor."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from solver.checker.tracing.events import Key
from solver.maze import Maze, Position
from solver.rules.book import ALL_STEPS
from solver.rules.classic import MARKS, WALL

MOST_FIELDS = 7


class Reading(NamedTuple):
    """With a `stride`, one field holds both. `margin` is what a border round the maze adds to each."""

    row: int
    column: int
    margin: int = 0
    stride: int = 0
    shift: int = 0  # What is added to a field that holds both.
    is_swapped: bool = False

    def cell(self, key: Key) -> Position | None:
        """It may be off the board."""
        try:
            row, column = key[self.row], key[self.column]
        except IndexError:
            return None
        if type(row) is not int or type(column) is not int:
            return None
        if self.stride:
            row, column = divmod(row - self.shift, self.stride)
        row, column = row - self.margin, column - self.margin
        return (column, row) if self.is_swapped else (row, column)

    def rest(self, key: Key) -> Key:
        """The other fields, such as the keys held."""
        used = (self.row % len(key), self.column % len(key))
        return tuple([field for at, field in enumerate(key) if at not in used])

    def swapped(self) -> "Reading":
        return self._replace(is_swapped=not self.is_swapped)


class Fit(NamedTuple):
    reading: Reading
    score: float
    share: float  # Of its cells, those that a search could have come to.
    is_on_board: bool
    is_ambiguous: bool  # Rows and columns fit as well the other way round.


class Ground:
    """The maze, as far as telling a search from other numbers needs it."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.height, self.width = maze, maze.height, maze.width
        self.marks = {cell for mark in MARKS for cell in maze.places(mark)}
        self._rules = maze.rulebook
        self._steps = [ALL_STEPS[direction] for direction in self._rules.directions]

    def has(self, cell: Position | None) -> bool:
        return cell is not None and 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def is_floor(self, cell: Position) -> bool:
        return self.has(cell) and self.maze.cells[cell[0] * self.width + cell[1]] != WALL

    def are_neighbours(self, cell: Position, other: Position) -> bool:
        down, right = other[0] - cell[0], other[1] - cell[1]
        return (down == 0) != (right == 0) if self._rules.slides else (down, right) in self._steps

    def fit(
        self, keys: Sequence[tuple[Key, Key | None]], sizes: Sequence[int], prefers_swapped: bool
    ) -> Fit | None:
        """The best reading of keys in the order they came, each with the one it came from if that is known.

        `sizes` are those of a grid's indices.
        """
        readings = self._readings([key for key, _ in keys], sizes, prefers_swapped)
        scores = {reading: self._score(reading, keys) for reading in readings}
        if not scores:
            return None
        best = max(scores, key=lambda reading: scores[reading][0])
        score, share, inside = scores[best]
        is_ambiguous = best.swapped() in scores and scores[best.swapped()][0] == score
        return Fit(best, score, share, inside > 0.5, is_ambiguous)

    def _readings(self, keys: list[Key], sizes: Sequence[int], prefers_swapped: bool) -> list[Reading]:
        """The more usual come first."""
        lengths = {len(key) for key in keys}
        count = min(max(lengths, default=0), MOST_FIELDS)
        fields = [at for at in range(count) if any(at < len(key) and type(key[at]) is int for key in keys)]
        pairs = sorted([pair for pair in permutations(fields, 2) if pair[0] < pair[1]], key=_gap)
        pairs += [(-2, -1)] * (len(lengths) > 1)  # An entry may be a whole path.
        plain = [Reading(*pair, margin) for margin in (0, 1) for pair in pairs]
        for at in fields:
            plain += [Reading(at, at, 0, self.width), Reading(at, at, 1, self.width + 2)]
            plain += [Reading(at, at, 0, self.width + 1, shift) for shift in (0, self.width + 1)]
        turns = (True, False) if prefers_swapped and not sizes else (False, True)
        readings = [reading._replace(is_swapped=turn) for reading in plain for turn in turns]
        readings = [
            each._replace(stride=self.height) if self._is_by_columns(each) else each for each in readings
        ]
        if not sizes:
            return readings
        spare = {reading: self._spare(reading, sizes) for reading in readings}
        return sorted(
            [reading for reading in readings if spare[reading] >= 0], key=lambda each: spare[each] > 0
        )

    def _is_by_columns(self, reading: Reading) -> bool:
        return reading.is_swapped and reading.stride == self.width

    def _spare(self, reading: Reading, sizes: Sequence[int]) -> int:
        """By how much a grid is larger than the maze. One with its sides mixed up is a grid all the same."""
        if not 0 <= reading.row <= reading.column < len(sizes):
            return -1
        if reading.stride:
            return sizes[reading.row] - self.height * self.width
        tall, wide = (sizes[at] - reading.margin for at in (reading.row, reading.column))
        tall, wide = (wide, tall) if reading.is_swapped else (tall, wide)
        if (wide, tall) == (self.height, self.width) != (tall, wide):
            return 1
        return -1 if tall < self.height or wide < self.width else tall - self.height + wide - self.width

    def _score(self, reading: Reading, keys: Sequence[tuple[Key, Key | None]]) -> tuple[float, float, float]:
        seen: set[Position] = set(self.marks)
        judged: set[Position | None] = set()
        score = good = inside = 0.0
        for key, source in keys:
            cell = reading.cell(key)
            if cell in judged:
                continue
            judged.add(cell)
            if cell is None or not self.has(cell):
                score -= 0 if cell and self._adjoins(cell, seen) else 0.5
                continue
            inside += 1
            origin = None if source is None else reading.cell(source)
            if origin is None:
                is_next = self._adjoins(cell, seen)
            else:
                is_next = self._is_passable(origin) and self.are_neighbours(origin, cell)
            if (is_next or cell in self.marks) and self._is_passable(cell):
                good += 1
                score += 1 if self.is_floor(cell) else 0.9
            else:
                score -= 0 if is_next else 1  # Some code tests for a wall only as it takes a cell.
            score += cell in self.marks and len(judged) == 1
            if self._is_passable(cell):
                seen.add(cell)
        return round(score, 2), good / len(judged), inside / len(judged)

    def _is_passable(self, cell: Position) -> bool:
        return self._rules.breaks > 0 or self.is_floor(cell)

    def _adjoins(self, cell: Position, seen: set[Position]) -> bool:
        if self._rules.slides:
            return any(self.are_neighbours(cell, other) for other in seen)
        return any((cell[0] + down, cell[1] + right) in seen for down, right in self._steps)


def _gap(pair: tuple[int, ...]) -> int:
    return pair[1] - pair[0]
