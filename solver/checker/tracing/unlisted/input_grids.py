"""Finds the grids in a typed input. Their symbols are kept as they are, since their meaning is unknown."""

from collections.abc import Iterator, Sequence
from itertools import combinations, takewhile
from typing import Any, NamedTuple, TypeAlias

from solver.maze import MAX_SIDE

Row: TypeAlias = tuple[str, ...]

# How many lines before a grid may give its size, and how many numbers such a line has at most.
HEADER_LINES, MOST_HEADER_NUMBERS = 2, 6
# Narrower lines of numbers are more likely a list of points or edges, unless a header gives their width.
LEAST_UNANNOUNCED_WIDTH = 4


class InputGrid(NamedTuple):
    """A rectangle of symbols. `first_line` is the place of its first row among the input's `lines`."""

    first_line: int
    rows: tuple[Row, ...]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def is_uniform(self) -> bool:
        return len(set(self.rows[0])) == 1 and len(set(self.rows)) == 1

    @property
    def lines(self) -> range:
        return range(self.first_line, self.first_line + self.height)


class TypedGrids:
    """An input's `lines`, each with the ways to read it as a row, and the `grids` that they seem to make."""

    def __init__(self, lines: list[list[Row]], grids: list[InputGrid]) -> None:
        self.lines, self.grids = lines, grids
        self._places: dict[Row, list[int]] = {}
        for at, readings in enumerate(lines):
            for row in readings:
                self._places.setdefault(row, []).append(at)

    def stretches_like(self, rows: tuple[Row, ...]) -> list[InputGrid]:
        """Return each stretch of lines that reads as these rows, whether or not it looks like a grid."""
        return [
            InputGrid(first, rows)
            for first in self._places.get(rows[0], ())
            if first + len(rows) <= len(self.lines)
            and all(row in self.lines[at] for at, row in enumerate(rows, first))
        ]


def grids_in_text(text: str) -> TypedGrids:
    """Return the grids in a program's input.

    >>> [(grid.height, grid.width) for grid in grids_in_text("2 2\\n0 1\\n1 0\\n3 1\\n#.#\\n0 0").grids]
    [(2, 2), (1, 3)]
    """
    texts = [line for line in text.split("\n") if line.strip()]
    lines = [_readings(line) for line in texts]
    grids: list[InputGrid] = []
    at = after_last = 0
    while at < len(lines):
        header = _header_before(texts, at, after_last)
        grid = _announced_grid(lines, at, header)
        # In "2 / 2 2 / 0 1 / 1 0" the first line counts the cases, and the second is the header.
        if grid and len(header) == 1 and grid.width <= 2 and at + grid.height < len(lines):
            grid = None if _announced_grid(lines, at + 1, _numbers_in([texts[at]])) else grid
        if grid:
            grids.append(grid)
            after_last = at + grid.height
        at = max(at + 1, after_last)
    blocks = list(_unannounced_grids(lines))
    # The first row of a bare grid may pass for a header, but then it leaves rows over.
    is_bare = bool(blocks) and blocks[0].height == len(lines) > sum(grid.height + 1 for grid in grids)
    return TypedGrids(lines, blocks if is_bare or not grids else grids)


def grids_in_arguments(arguments: Sequence[Any]) -> TypedGrids:
    """Return the grids among a function's arguments: lists of lists or of strings, or lists of those."""
    lines: list[list[Row]] = []
    grids = []
    for rows in _tables(list(arguments)):
        is_list_of_pairs = len(rows[0]) == 2 < len(rows) and all(map(_is_number, rows[0]))
        if not is_list_of_pairs:
            grids.append(InputGrid(len(lines), rows))
        lines += [[row] for row in rows]
    return TypedGrids(lines, grids)


def _tables(values: list[Any]) -> Iterator[tuple[Row, ...]]:
    """Yield the rows of each value that is a rectangle, and of the rectangles in those that are not."""
    for value in values:
        if type(value) is not list:
            continue
        if not all(map(_is_row, value)):
            yield from _tables(value)
        elif len(set(map(len, value))) == 1 and len(value[0]):
            yield tuple([tuple(map(str, row)) for row in value])


def _is_row(value: Any) -> bool:
    """Return whether a value is a text or a list of symbols. Long texts of one length are rows themselves."""
    if type(value) is not list:
        return type(value) is str
    if {str} == set(map(type, value)) and len(set(map(len, value))) == 1:
        return len(value[0]) <= 1
    return list not in map(type, value)


def _readings(line: str) -> list[Row]:
    """Return a line as its words and as its letters, the likelier first."""
    words, letters = tuple(line.split()), tuple(line.strip())
    if len(words) == 1 and letters[0] == "-" and _is_number(words[0]):
        return [words]
    return list(dict.fromkeys([words, letters] if len(words) > 1 else [letters, words]))


def _is_number(word: str) -> bool:
    return word.removeprefix("-").isdecimal()


def _header_before(texts: list[str], at: int, after_last: int) -> list[int]:
    """Return the numbers that could give the size of a grid on a line, with the last grid ending before.

    In a list of points each line would announce the next, so a line like the row only counts if it is first.
    """
    first = after_last + (len(texts[after_last].split()) == 1)
    before = range(max(after_last, at - HEADER_LINES), at)
    words = len(texts[at].split())
    return _numbers_in([texts[each] for each in before if each <= first or len(texts[each].split()) != words])


def _numbers_in(header: list[str]) -> list[int]:
    """Return the numbers of those lines that hold only a few small numbers."""
    lines = [words for words in map(str.split, header) if len(words) <= MOST_HEADER_NUMBERS]
    lines = [words for words in lines if all(_is_number(word) and len(word) < 10 for word in words)]
    return [int(word) for words in lines for word in words]


def _rows_from(lines: list[list[Row]], first: int, row: Row, most: int) -> list[Row]:
    """Return a first row, and those that follow it with its width and its spacing, up to `most` in all."""
    is_spaced = len(lines[first][-1]) > len(lines[first][0])
    place = 0 if row == lines[first][0] else -1

    def reading(at: int) -> Row:
        return lines[at][place] if is_spaced == (len(lines[at][-1]) > len(lines[at][0])) else ()

    following = map(reading, range(first + 1, min(len(lines), first + most)))
    return [row, *takewhile(lambda each: len(each) == len(row), following)]


def _announced_grid(lines: list[list[Row]], first: int, header: list[int]) -> InputGrid | None:
    """Return the grid that begins on a line, if its size is among the header's numbers.

    One number serves for a square, and the height may be the product of two, for a stack of levels.
    """
    for row in lines[first] if first < len(lines) else ():
        if len(row) not in header or " " in row:
            continue
        others = list(header)
        others.remove(len(row))
        heights = [*reversed(others), len(row)] if len(row) > 1 or not others else others[::-1]
        stacks = [one * other for one, other in combinations(others, 2)]
        rows = _rows_from(lines, first, row, min(max(heights + stacks), MAX_SIDE) + 1)
        fitting = [height for height in heights if 0 < height <= len(rows)]
        if len(rows) in heights + stacks[:3] and (len(rows) in others + stacks or len(others) != 1):
            return InputGrid(first, tuple(rows))
        if fitting:
            return InputGrid(first, tuple(rows[: fitting[0]]))
    return None


def _unannounced_grids(lines: list[list[Row]]) -> Iterator[InputGrid]:
    """Yield the blocks of two or more rows of one width that are unlikely to be anything but grids."""
    at = 0
    while at < len(lines):
        rows = _rows_from(lines, at, lines[at][0], len(lines))
        has_only_numbers = all(_is_number(symbol) for row in rows for symbol in row)
        least = 2 if not has_only_numbers else 3 if len(rows) == len(lines) else LEAST_UNANNOUNCED_WIDTH
        # A header that gives their count, and not their width, makes lines of numbers a list of records.
        is_list = has_only_numbers and at > 0 and " " in lines[at][-1] and str(len(rows)) in lines[at - 1][0]
        if len(rows) > 1 and len(rows[0]) >= least and not is_list:
            yield InputGrid(at, tuple(rows))
        at += len(rows)
