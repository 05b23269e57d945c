"""The tables that the rules fill in, and that everything else reads."""

from solver.rules.classic import EXIT, LEVER, OPEN, START, STEPS, WALL

# The diagonals are named after their keys on a number pad.
ALL_STEPS = {"7": (-1, -1), "9": (-1, 1), "1": (1, -1), "3": (1, 1)}
ALL_STEPS.update(STEPS)


class Piece:
    """What a letter means. A mark stands on the floor, and is placed and carried; the rest are painted.

    It takes `price` seconds to enter. `needs` and `gives` are bits of what the walker has taken.
    A maze may have `most` of it, or with 0 any number.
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


class Rulebook:
    """It starts as the classic rules."""

    def __init__(self) -> None:
        self.text = ""
        self.numbers: dict[str, int] = {}  # Of each rule that is on, or 0 if it takes none.
        self.names: list[str] = []  # The same, in order, which MicroPython's dicts do not keep.
        self.pieces: dict[int, Piece] = {}
        self.letters = ""
        self.directions = "UDLR"
        self.slides = False
        self.breaks = 0
        self.turn_price = 0
        for letter, name in ((START, "start"), (LEVER, "lever"), (EXIT, "exit")):
            self.add(Piece(letter, name, most=1))
        for letter, name in ((OPEN, "open"), (WALL, "wall")):
            self.add(Piece(letter, name, is_mark=False))

    def add(self, piece: Piece) -> None:
        self.pieces[piece.letter] = piece
        self.letters += chr(piece.letter)

    def is_mark(self, letter: int) -> bool:
        return self.pieces[letter].is_mark

    def piece_named(self, name: str) -> Piece | None:
        found = [piece for piece in self.pieces.values() if piece.name == name]
        return found[0] if found else None

    @property
    def can_strand(self) -> bool:
        """Whether a move can put the exit out of reach."""
        return self.slides or self.breaks > 0
