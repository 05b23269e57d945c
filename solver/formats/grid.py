"""Rows as they were found in a text, and what their symbols mean."""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass

from solver.errors import MazeError
from solver.formats.reading import FormatError, excerpt, remark
from solver.maze import Maze, check_size
from solver.reading import Found, Reading

WALLS = "X#█■▓⬛×"
FLOORS = "O.□░⬜·○"
CAPITALS = "SLE01" + WALLS + FLOORS
SYMBOLS = CAPITALS + "sleox"
# Stands for a spreadsheet's empty cell. No text holds it, since one that does is refused as binary.
EMPTY = "\0"
_UPPER = str.maketrans("sleox", "SLEOX")
_WORD = re.compile(r"[A-Z]?[a-z]{2}[a-z ]*+\d*+[:.!?]?|[A-Z][a-z]\d|[가-힣 ]++\d++")
_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)


@dataclass(slots=True)
class Row:
    line: int
    cells: str
    flaw: tuple[int, str] | None = None  # The column and the text of a field that is not one character.


@dataclass(slots=True)
class TextGrid:
    rows: list[Row]
    answer: int | None = None
    span: tuple[int, int] = (0, 0)  # Where it is in the text.

    def cells(self) -> str:
        return "".join([row.cells for row in self.rows])


def numbered_lines(text: str, start: int = 0, number: int = 1) -> Iterator[tuple[int, re.Match[str]]]:
    """The lines that hold something, from `start`, which is on line `number`."""
    for line in _LINE.finditer(text, start):
        number += text.count("\n", start, line.start())
        start = line.start()
        yield number, line


def share(cells: str, symbols: str = CAPITALS) -> float:
    """How much of a text is made of the symbols, from 0 to 1."""
    return sum(map(cells.count, symbols)) / len(cells) if cells else 0


def has_trace_of_a_row(cells: str) -> bool:
    """Whether a text has a maze's symbol in it, other than as the capital of a word."""
    return share(cells) > 0 and not _WORD.fullmatch(cells)


def joined_fields(line: int, fields: list[str]) -> Row:
    """The row whose cells are written one to a field."""
    cells = "".join(fields)
    if len(cells) == len(fields) and all(fields):
        return Row(line, cells)
    flaw = next(((column, field) for column, field in enumerate(fields) if len(field) > 1), None)
    return Row(line, "".join([field[:1] or EMPTY for field in fields]), flaw)


def found_in(grid: TextGrid, wall: int | None, reading: Reading) -> Found:
    """The grid's maze. What was replaced or guessed on the way goes into `reading`."""
    rows = grid.rows
    check_size(len(rows), max(1, *(len(row.cells) for row in rows)))
    for number, row in enumerate(rows):
        if row.flaw:
            raise FormatError("bad_cell", number, row.flaw[0], row.line, text=excerpt(row.flaw[1]))
    table = str.maketrans(_meanings(grid, wall, reading))
    letters = [row.cells.translate(table) for row in rows]
    try:
        for number, text in enumerate(letters):
            if not text.strip(string.whitespace + "\ufeff"):
                raise MazeError("empty_row", number)
        return Found(Maze.from_rows(letters), grid.answer)
    except MazeError as error:
        if error.row is not None:
            error.line = rows[error.row].line
            if error.key == "ragged_row" and len({row.line for row in rows}) == len(rows):
                error.key = "ragged_line"
        raise


def _meanings(grid: TextGrid, wall: int | None, reading: Reading) -> dict[str, str]:
    """The letter for each other symbol. A grid has one wall and one floor: a second is damage."""
    cells = grid.cells().translate(_UPPER)
    walls = sorted((symbol for symbol in WALLS if symbol in cells), key=cells.count, reverse=True)
    floors = sorted((symbol for symbol in FLOORS if symbol in cells), key=cells.count, reverse=True)
    has_marks = any(mark in cells for mark in "SLE")
    meanings = dict.fromkeys(walls[:1], "X") | dict.fromkeys(floors[:1], "O")
    digits = cells.count("0") + cells.count("1")
    if digits > share(cells, WALLS + FLOORS) * len(cells) and ("1" in cells or not (meanings or has_marks)):
        if EMPTY in cells and "0" in cells and "1" in cells:
            number, row = next((n, row) for n, row in enumerate(grid.rows) if EMPTY in row.cells)
            raise FormatError("bad_cell", number, row.cells.index(EMPTY), row.line, text='""')
        if meanings:
            # Digits among letters: neither can be trusted, so the first digit is reported.
            return {}
        if wall is None and EMPTY in cells:
            wall = int("1" in cells)
            remark(reading, "replaced", old=str(wall), new="X")
        elif wall is None:
            if reading.guessed_wall is None:
                reading.guessed_wall = _likely_wall(grid.rows)
            wall = reading.guessed_wall
        silent = {str(wall): "X", str(1 - wall): "O"}
    else:
        silent = {}
        if "0" in cells and floors[:1] in ([], ["O"]):
            meanings["0"] = "X" if wall == 0 and not meanings else "O"
        elif walls and not floors and any(" " in _inner(row.cells, walls[0]) for row in grid.rows):
            meanings[" "] = "O"
    if walls and walls[0] != "X" and "E" not in cells and cells.count("G") == 1:
        meanings["G"] = "E"
    for old, new in meanings.items():
        if old != new:
            remark(reading, "replaced", old=f"'{old}'", new=new)
    if EMPTY in cells:
        remark(reading, "empty_cells", line=next(row.line for row in grid.rows if EMPTY in row.cells))
    return meanings | silent | {EMPTY: "O"}


def _inner(cells: str, wall: str) -> str:
    # In the contest's own letters, a space at the end of a row is a slip and not a cell.
    return cells.strip() if wall == "X" else cells


def _likely_wall(rows: list[Row]) -> int:
    """The digit that frames the grid; or else the one that is not in both corners, where routes end."""
    border = rows[0].cells + rows[-1].cells + "".join(row.cells[:1] + row.cells[-1:] for row in rows[1:-1])
    inside = "".join(row.cells[1:-1] for row in rows[1:-1])
    for digit in (1, 0):
        if share(border, str(digit)) >= 0.85 and share(inside, str(1 - digit)) > 0.5:
            return digit
    return 0 if rows[0].cells[:1] == rows[-1].cells[-1:] == "1" else 1
