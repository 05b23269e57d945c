"""The maze: a rectangle of cells, and the rules that say what they mean."""

from collections.abc import Iterable
from typing import TypeAlias

from solver.errors import MazeError, show_letter
from solver.rules import combines, pieces_added_by, rulebook
from solver.rules.book import Piece, Rulebook
from solver.rules.classic import EXIT, LEVER, MARKS, START, WALL
from solver.rules.course import Course, indexes_of
from solver.rules.ground import ground_under, keeps_price_under, rules_with_prices
from solver.rules.table import RULES

Position: TypeAlias = tuple[int, int]

MAX_SIDE = 2048
# The searches copy a grid of fewer cells than this into a list, which is a fifth quicker to index than bytes.
# For a larger grid, making the list takes longer than it saves.
LIST_CELLS = 20_000
# The letters of a classic map, in which case does not matter.
LETTERS = "SLEOXsleox"
# Spelled out, because the interpreters disagree on what a bare strip() removes.
BLANKS = " \t\r\n"


def check_size(height: int, width: int) -> None:
    """Raise a `MazeError` unless a maze can have this size."""
    if height > MAX_SIDE or width > MAX_SIDE:
        raise MazeError("too_big", height=height, width=width, limit=MAX_SIDE)
    if height < 1 or width < 1:
        raise MazeError("too_small", height=height, width=width)


class Maze:
    """A rectangle of cells with its rules, immutable. It may lack marks, as a drawing in progress does.

    `cells` holds one letter for each cell, row after row. `rules` is a text, empty for the classic ones.
    `start`, `lever` and `exit` are (row, column) from 0, or None. Of several, they are the first.

    >>> maze = Maze.from_rows(["sol", "xxe"])
    >>> maze.rows(), maze.height, maze.width, maze.lever
    (['SOL', 'XXE'], 2, 3, (0, 2))
    """

    def __init__(self, height: int, width: int, cells: bytes | bytearray, rules: str = "") -> None:
        check_size(height, width)
        if len(cells) != height * width:
            raise MazeError("wrong_count", height=height, width=width, count=len(cells))
        self.height = height
        self.width = width
        self.cells = bytes(cells)
        self.rulebook = rulebook(rules)
        self.rules = self.rulebook.text
        pieces, counted = self.rulebook.pieces, 0
        for letter in self.rulebook.letters.encode():
            counted += self._count(pieces[letter])
        if counted != len(cells):
            rest = self.cells.lstrip(self.rulebook.letters.encode())
            row, column = divmod(len(cells) - len(rest), width)
            raise unknown_letter(chr(rest[0]), row, column, self.rulebook)
        self.start, self.lever, self.exit = (self._first(mark) for mark in MARKS)

    def _count(self, piece: Piece) -> int:
        """Return how many cells hold a piece, or raise a `MazeError` if its rule allows fewer."""
        if not piece.most:
            return self.cells.count(bytes([piece.letter]))
        places = [divmod(at, self.width) for at in indexes_of(piece.letter, self.cells, piece.most + 1)]
        if len(places) <= piece.most:
            return len(places)
        (first_row, first_column), (row, column) = places[0], places[-1]
        if piece.most == 1 and piece.letter in MARKS:
            raise MazeError(f"two_{piece.name}s", row, column, first_row=first_row, first_column=first_column)
        raise MazeError("too_many_marks", row, column, mark=chr(piece.letter), most=piece.most)

    def _first(self, mark: int) -> Position | None:
        index = self.cells.find(bytes([mark]))
        return divmod(index, self.width) if index >= 0 else None

    @classmethod
    def from_rows(cls, rows: Iterable[str], rules: str | None = None) -> "Maze":
        """Read a maze from map strings, ignoring a BOM, blank rows and the spaces around a row.

        Under the classic rules, small letters count as capitals.

        >>> Maze.from_rows(["SrRE"], rules="keys").rules
        'keys'
        """
        book, kept = rulebook("" if rules is None else rules), _stripped_rows(rows)
        if not kept:
            raise MazeError("empty")
        widths = [len(row) for row in kept]
        check_size(len(kept), max(widths))
        try:
            if min(widths) == max(widths):
                return cls(len(kept), widths[0], "".join(kept).encode(), book.text)
        except (MazeError, UnicodeError):
            pass  # Most maps are valid as they stand. The slow way below finds what is wrong with the others.
        _check_letters(kept, book)
        _check_widths(widths)
        cells = "".join(kept).encode()
        return cls(len(kept), widths[0], cells.upper() if book.is_classic else cells, book.text)

    def rows(self) -> list[str]:
        """Return the map strings, as the contest writes them."""
        cells, width = self.cells, self.width
        return [cells[at : at + width].decode() for at in range(0, len(cells), width)]

    def marks(self) -> list[tuple[int, Position]]:
        """Return the first S, L and E, as (letter code, position), leaving out those that the maze lacks."""
        places = ((START, self.start), (LEVER, self.lever), (EXIT, self.exit))
        return [(mark, place) for mark, place in places if place is not None]

    def places(self, letter: int) -> list[Position]:
        """Return the positions of all cells with this letter."""
        return [divmod(at, self.width) for at in indexes_of(letter, self.cells)]

    def has_needed_marks(self) -> bool:
        """Tell whether the maze has every mark without which its rules give no answer."""
        return all(self._first(mark) is not None for mark in self.rulebook.needed_marks)

    def course(self) -> Course:
        """Return the maze as a `Course`, which knows its moves. It needs a start and a way out."""
        return Course(self.rulebook, self.width, self.cells)

    def with_rules(self, rules: str) -> "Maze":
        """Return a copy under other rules, with floor in place of the pieces that they lack.

        Where they allow fewer of a mark, the first in reading order stay.

        >>> Maze.from_rows(["SrLRLE"], "keys, levers").with_rules("diagonal").rows()
        ['SOLOOE']
        """
        pieces, cells = rulebook(rules).pieces, self.cells
        for letter, piece in self.rulebook.pieces.items():
            if letter not in pieces or pieces[letter].name != piece.name:
                cells = cells.replace(bytes([letter]), b"O")
            elif pieces[letter].most:
                end = max([0] + indexes_of(letter, cells, pieces[letter].most)) + 1
                cells = cells[:end] + cells[end:].replace(bytes([letter]), b"O")
        return Maze(self.height, self.width, cells, rules)

    def with_marks(
        self,
        start: Position | None = None,
        lever: Position | None = None,
        exit: Position | None = None,
    ) -> "Maze":
        """Return a copy with the given marks placed, or moved if the rules allow only one.

        The terrain under a mark keeps its price.

        >>> Maze.from_rows(["SOE"]).with_marks(start=(0, 1), lever=(0, 0)).rows()
        ['LSE']
        """
        wanted = {START: start, LEVER: lever, EXIT: exit}
        cells, book = bytearray(self.cells), self.rulebook
        prices: dict[int, int] = {}
        for mark, (row, column) in self.marks():
            if wanted[mark] is not None and book.pieces[mark].most == 1:
                cells[row * self.width + column] = ground_under(book, mark)
        for mark in MARKS:
            place = wanted[mark]
            if place is None:
                continue
            row, column = place
            if mark not in book.pieces:
                raise unknown_letter(chr(mark), row, column, book)
            if not (0 <= row < self.height and 0 <= column < self.width):
                raise MazeError(
                    "mark_off_board", row, column, mark=chr(mark), height=self.height, width=self.width
                )
            there = cells[row * self.width + column]
            if there == WALL or (there != mark and book.is_mark(there)):
                key = "mark_on_wall" if there == WALL else "mark_on_mark"
                raise MazeError(key, row, column, mark=chr(mark), other=chr(there))
            if keeps_price_under(book, mark):
                prices[mark] = book.pieces[there].price
                if prices[mark] != book.pieces[mark].price and cells.find(bytes([mark])) >= 0:
                    raise MazeError("mark_on_other_price", row, column, mark=chr(mark), price=prices[mark])
            cells[row * self.width + column] = mark
        return Maze(self.height, self.width, cells, rules_with_prices(book, prices))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> object:
        return self.width, self.cells, self.rules

    def __repr__(self) -> str:
        if len(self.cells) > 400:
            return f"<Maze {self.height}x{self.width}>"
        rules = f", rules='{self.rules}'" if self.rules else ""
        return f"Maze.from_rows({self.rows()}{rules})"


def _stripped_rows(rows: Iterable[str]) -> list[str]:
    """Return the rows that hold something, without the white space around them."""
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


def _check_letters(rows: list[str], book: Rulebook) -> None:
    for number, row in enumerate(rows):
        rest = row.lstrip(LETTERS if book.is_classic else book.letters)
        if rest:
            raise unknown_letter(rest[0], number, len(row) - len(rest), book)


def unknown_letter(letter: str, row: int, column: int, book: Rulebook) -> MazeError:
    """Return the error for a letter that the rules lack. Beside other rules, it names one that has it."""
    error = MazeError("unknown_letter", row, column, letter=show_letter(letter))
    if not book.is_classic:
        error.details.update({"wording": "letter_outside_rules", "letters": book.letters})
        if ord(letter) in MARKS:
            rule_name = "edge" if book.leaves_by_edge else book.goal
            error.details.update({"wording": "letter_under_" + rule_name})
        for rule in RULES:
            is_possible = all(combines(rule.name, other) for other in book.names)
            if rule.part_of and rule.part_of not in book.names:
                continue
            if is_possible and ord(letter) in [piece.letter for piece in pieces_added_by(rule)]:
                error.details.update({"wording": "letter_needs_rule", "rule": rule.name})
    return error


def _check_widths(widths: list[int]) -> None:
    """Raise a `MazeError` for the first row whose width differs from that of most rows."""
    counts: dict[int, int] = {}
    for width in widths:
        counts[width] = counts.get(width, 0) + 1
    usual = max(widths, key=lambda width: counts[width])
    for number, width in enumerate(widths):
        if width != usual:
            raise MazeError("ragged_row", number, min(width, usual), found=width, expected=usual)
