"""The rulebook: the tables that the rules fill in, and that everything else reads."""

from collections.abc import Callable, Container
from typing import Any

from solver.rules.classic import EXIT, MARK_NAMES, MARKS, OPEN, START, STEPS, WALL

# The eight directions, as (rows down, columns right). The diagonals are named after a number pad's keys.
ALL_STEPS = {"7": (-1, -1), "9": (-1, 1), "1": (1, -1), "3": (1, 1)}
ALL_STEPS.update(STEPS)
# A knight's eight moves, lettered in the reading order of the cells that they land on.
KNIGHT_DIRECTIONS = "abcdefgh"
_KNIGHT_OFFSETS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
KNIGHT_STEPS = {way: _KNIGHT_OFFSETS[at] for at, way in enumerate(KNIGHT_DIRECTIONS)}
KNIGHT_DIRECTION_OF_STEP = {step: way for way, step in KNIGHT_STEPS.items()}
FIRE = ord("F")


class Piece:
    """A piece: what one letter on the board means.

    A mark stands on the floor, and is placed and dragged. Any other piece is painted.
    Entering it takes `price` seconds. `needs` and `gives` are bits of what the walker has taken.
    A maze may have at most `most` of it, where 0 means any number.
    """

    def __init__(
        self,
        letter: int,
        name: str,
        is_mark: bool = True,
        price: int = 1,
        needs: int = 0,
        gives: int = 0,
        most: int = 0,
    ) -> None:
        self.letter, self.name, self.is_mark = letter, name, is_mark
        self.price, self.needs, self.gives, self.most = price, needs, gives, most
        self.message_id = chr(letter)  # What it is called is the message "piece." + this.


class Rulebook:
    """The pieces, directions and settings that a choice of rules gives. A new one holds the classic rules."""

    def __init__(self) -> None:
        self.text = ""  # The choice of rules, as links and files write it.
        self.numbers: dict[str, int] = {}  # For each rule that is on, its number, or 0 if it takes none.
        self.names: list[str] = []  # The same rules in order, which MicroPython's dicts do not keep.
        self.goal = "way_out"  # What is asked of the board: one of `GOALS`.
        self.needed_marks = bytes([START, EXIT])  # Without these the board has no answer.
        self.pieces: dict[int, Piece] = {}
        self.letters = ""
        self.directions = "UDLR"  # In the order in which searches try them.
        self.offsets = ALL_STEPS.copy()  # For each direction, (rows down, columns right).
        self.offsets.update(KNIGHT_STEPS)
        self.slides = False
        self.has_fire = False
        self.leaves_by_edge = False
        self.jumps = 0  # How many moves may be a knight's, if the others are not.
        self.breaks = 0
        self.turn_price = 0
        # The rules' changes to a move. Each takes the course, the state, the direction and the `Move` so far,
        # and returns the move as its rule has it. None stands for a move that cannot be made.
        self.amendments: list[Callable[..., Any]] = []
        for mark in MARKS:
            self.add(Piece(mark, MARK_NAMES[mark], most=1))
        for letter, name in ((OPEN, "open"), (WALL, "wall")):
            self.add(Piece(letter, name, is_mark=False))

    def add(self, piece: Piece) -> None:
        """Add a piece, so that a maze may hold its letter."""
        self.pieces[piece.letter] = piece
        self.letters += chr(piece.letter)

    def remove(self, *letters: int) -> None:
        """Remove some marks, so that a maze neither needs nor may hold them."""
        for letter in letters:
            del self.pieces[letter]
            self.letters = self.letters.replace(chr(letter), "")
            self.needed_marks = self.needed_marks.replace(bytes([letter]), b"")

    def is_mark(self, letter: int) -> bool:
        return self.pieces[letter].is_mark

    def piece_named(self, name: str) -> Piece | None:
        found = [piece for piece in self.pieces.values() if piece.name == name]
        return found[0] if found else None

    def rules_outside(self, known: Container[str]) -> list[str]:
        """Return the names of the rules that are on and are not among the `known` ones.

        Code that does not go by `Course.move` lists the rules that it is right for, and asks this first.
        """
        return [name for name in self.names if name not in known]

    @property
    def is_classic(self) -> bool:
        """Whether no rule is on. Ask this only to choose words or a stored format."""
        return not self.names

    @property
    def counts_moves(self) -> bool:
        """Whether the answer is a number of moves, because each costs one. Ask this only to choose words."""
        is_even = all(piece.price == 1 for piece in self.pieces.values())
        return self.goal == "way_out" and is_even and not (self.turn_price or self.amendments)

    @property
    def frame_cells(self) -> int:
        """How many cells of each side a generated maze gives to a frame of wall, as it does under `edge`."""
        return 2 if self.leaves_by_edge else 0

    @property
    def has_knights_moves(self) -> bool:
        """Whether any move may be a knight's."""
        return KNIGHT_DIRECTIONS in self.directions

    @property
    def crosses_walls(self) -> bool:
        """Whether a move may go through a wall or over one."""
        return self.breaks > 0 or self.has_knights_moves

    @property
    def can_strand(self) -> bool:
        """Whether a move might put the exit out of reach."""
        return self.slides or self.has_fire or self.breaks > 0 or self.jumps > 0 or bool(self.amendments)
