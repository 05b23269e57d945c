"""The maze: a rectangle of cells, each a wall, a floor or one of three marks."""

from collections.abc import Iterable
from typing import TypeAlias

from solver.errors import MazeError, show_letter
from solver.rules.classic import EXIT, LEVER, MARK_NAMES, MARKS, OPEN, START, WALL

Position: TypeAlias = tuple[int, int]

MAX_SIDE = 2048
# A list is a fifth quicker to search than bytes, but from this many cells it takes longer than that to make.
LIST_CELLS = 20_000
LETTERS = "SLEOXsleox"
# Spelled out, because the interpreters disagree on what a bare strip() removes.
BLANKS = " \t\r\n"


def check_size(height: int, width: int) -> None:
    if height > MAX_SIDE or width > MAX_SIDE:
        raise MazeError("too_big", height=height, width=width, limit=MAX_SIDE)
    if height < 1 or width < 1:
        raise MazeError("too_small", height=height, width=width)


class Maze:
    """An unchanging maze. It may lack marks, as a drawing in progress does.

    `cells` holds one upper-case letter for each cell, row after row.
    `start`, `lever` and `exit` are (row, column) from 0, or None.

    >>> maze = Maze.from_rows(["sol", "xxe"])
    >>> maze.rows(), maze.height, maze.width, maze.lever
    (['SOL', 'XXE'], 2, 3, (0, 2))
    """

    def __init__(self, height: int, width: int, cells: bytes | bytearray) -> None:
        check_size(height, width)
        if len(cells) != height * width:
            raise MazeError("wrong_count", height=height, width=width, count=len(cells))
        self.height = height
        self.width = width
        self.cells = bytes(cells)
        self.start, self.lever, self.exit = (self._find(mark) for mark in MARKS)
        if self.cells.count(b"O") + self.cells.count(b"X") + len(self.marks()) != len(cells):
            rest = self.cells.lstrip(b"SLEOX")
            row, column = divmod(len(cells) - len(rest), width)
            raise MazeError("unknown_letter", row, column, letter=show_letter(chr(rest[0])))

    def _find(self, mark: int) -> Position | None:
        letter = bytes([mark])
        first = self.cells.find(letter)
        if first < 0:
            return None
        row, column = divmod(first, self.width)
        second = self.cells.find(letter, first + 1)
        if second >= 0:
            key = f"two_{MARK_NAMES[mark]}s"
            raise MazeError(
                key, second // self.width, second % self.width, first_row=row, first_column=column
            )
        return row, column

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> "Maze":
        """Read map strings. Letter case, a BOM, blank rows and spaces around a row do not matter."""
        kept = _tidy(rows)
        if not kept:
            raise MazeError("empty")
        widths = [len(row) for row in kept]
        check_size(len(kept), max(widths))
        try:
            if min(widths) == max(widths):
                return cls(len(kept), widths[0], "".join(kept).encode())
        except (MazeError, UnicodeError):
            pass  # Most maps are in capitals and sound. The others take the slow way, which finds the cause.
        _check_letters(kept)
        _check_widths(widths)
        return cls(len(kept), widths[0], "".join(kept).encode().upper())

    def rows(self) -> list[str]:
        """The map strings, as the contest writes them."""
        cells, width = self.cells, self.width
        return [cells[at : at + width].decode() for at in range(0, len(cells), width)]

    def marks(self) -> list[tuple[int, Position]]:
        """The marks that are placed, as (letter code, position), in the order S, L, E."""
        places = ((START, self.start), (LEVER, self.lever), (EXIT, self.exit))
        return [(mark, place) for mark, place in places if place is not None]

    def with_marks(
        self,
        start: Position | None = None,
        lever: Position | None = None,
        exit: Position | None = None,
    ) -> "Maze":
        """A copy with the given marks placed, or moved.

        >>> Maze.from_rows(["SOE"]).with_marks(start=(0, 1), lever=(0, 0)).rows()
        ['LSE']
        """
        wanted = {START: start, LEVER: lever, EXIT: exit}
        cells = bytearray(self.cells)
        for mark, (row, column) in self.marks():
            if wanted[mark] is not None:
                cells[row * self.width + column] = OPEN
        for mark in MARKS:
            place = wanted[mark]
            if place is None:
                continue
            row, column = place
            if not (0 <= row < self.height and 0 <= column < self.width):
                raise MazeError(
                    "mark_off_board", row, column, mark=chr(mark), height=self.height, width=self.width
                )
            there = cells[row * self.width + column]
            if there != OPEN:
                key = "mark_on_wall" if there == WALL else "mark_on_mark"
                raise MazeError(key, row, column, mark=chr(mark), other=chr(there))
            cells[row * self.width + column] = mark
        return Maze(self.height, self.width, cells)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self.width == other.width and self.cells == other.cells

    def __hash__(self) -> int:
        return hash((self.width, self.cells))

    def __repr__(self) -> str:
        if len(self.cells) > 400:
            return f"<Maze {self.height}x{self.width}>"
        return f"Maze.from_rows({self.rows()})"


def _tidy(rows: Iterable[str]) -> list[str]:
    """The rows that hold something, without the white space around them."""
    try:
        # Iterating over one string would read it as a single column.
        given = iter(rows.split("\n") if isinstance(rows, str) else rows)
    except TypeError:
        raise MazeError("not_rows") from None
    kept: list[str] = []
    for row in given:
        if not isinstance(row, str):
            raise MazeError("not_a_row", len(kept))
        letters = (row[1:] if row.startswith("\ufeff") else row).strip(BLANKS)
        if letters:
            kept.append(letters)
    return kept


def _check_letters(rows: list[str]) -> None:
    for number, row in enumerate(rows):
        rest = row.lstrip(LETTERS)
        if rest:
            raise MazeError("unknown_letter", number, len(row) - len(rest), letter=show_letter(rest[0]))


def _check_widths(widths: list[int]) -> None:
    """Blame the first row that differs from most of the others."""
    counts: dict[int, int] = {}
    for width in widths:
        counts[width] = counts.get(width, 0) + 1
    usual = max(widths, key=lambda width: counts[width])
    for number, width in enumerate(widths):
        if width != usual:
            raise MazeError("ragged_row", number, min(width, usual), found=width, expected=usual)
