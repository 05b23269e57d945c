"""A maze under its rules: which moves are legal, what they cost, and when the walk is over."""

from typing import TypeAlias

from solver.errors import MazeError
from solver.rules.book import ALL_STEPS, Rulebook
from solver.rules.classic import EXIT, LEVER, START, WALL

Cell: TypeAlias = tuple[int, int]
# The bits of the keys and levers taken, the walls broken, and the last direction if turns have a price.
Held: TypeAlias = tuple[int, int, str]
State: TypeAlias = tuple[Cell, Held]

MAX_STATES = 20_000_000
# The pieces give the bits below this one.
FIRST_LEVER = 1 << 16


def indexes_of(letter: int, cells: bytes | bytearray, most: int = -1) -> list[int]:
    found: list[int] = []
    sought = bytes([letter])
    at = cells.find(sought)
    while at >= 0:
        found.append(at)
        at = -1 if len(found) == most else cells.find(sought, at + 1)
    return found


class Course:
    """It needs a start and an exit. `pieces` are those that the maze has.

    >>> from solver.rules import rulebook
    >>> course = Course(rulebook("keys, slide"), 4, b"SOrE")
    >>> course.move(course.first, "R")
    (((0, 3), (0, 0, '')), 1)
    """

    def __init__(self, rules: Rulebook, width: int, cells: bytes | bytearray) -> None:
        self.rules, self.cells = rules, cells
        self.height, self.width = len(cells) // width, width
        start = cells.find(bytes([START]))
        if start < 0:
            raise MazeError("no_start")
        if cells.find(bytes([EXIT])) < 0:
            raise MazeError("no_exit")
        self.first: State = divmod(start, width), (0, 0, "")
        self.pieces = [rules.pieces[at] for at in rules.letters.encode() if cells.find(bytes([at])) >= 0]
        levers = indexes_of(LEVER, cells, rules.pieces[LEVER].most)
        self.levers = {index: FIRST_LEVER << number for number, index in enumerate(levers)}
        self.all_levers = sum(self.levers.values())
        needed = given = 0
        for piece in self.pieces:
            needed, given = needed | piece.needs, given | piece.gives
        # The bits that make a difference: a key with no door makes none.
        self.useful = needed & given | self.all_levers

    def move(self, state: State, direction: str) -> tuple[State, int] | None:
        """Where a move leads and what it costs, or None if it cannot be made."""
        (row, column), (taken, broken, heading) = state
        rules, (down, right) = self.rules, ALL_STEPS[direction]
        row, column = self.slide(state[0], direction, taken) if rules.slides else (row + down, column + right)
        if (row, column) == state[0] or not (0 <= row < self.height and 0 <= column < self.width):
            return None
        index = row * self.width + column
        letter, taken = self.cells[index], self.enter(index, taken)
        broken += letter == WALL
        if taken < 0 or broken > rules.breaks:
            return None
        price = rules.pieces[letter].price + (rules.turn_price if heading not in ("", direction) else 0)
        return ((row, column), (taken, broken, direction if rules.turn_price else "")), price

    def enter(self, index: int, taken: int) -> int:
        """What has been taken after stopping on a cell, or -1 if it is shut."""
        piece = self.rules.pieces[self.cells[index]]
        return -1 if piece.needs & ~taken else taken | piece.gives | self.levers.get(index, 0)

    def slide(self, cell: Cell, direction: str, taken: int) -> Cell:
        """The last cell before a wall, the edge or a shut door."""
        (row, column), (down, right) = cell, ALL_STEPS[direction]
        while 0 <= row + down < self.height and 0 <= column + right < self.width:
            index = (row + down) * self.width + column + right
            if self.cells[index] == WALL or self.enter(index, taken) < 0:
                break
            row, column = row + down, column + right
        return row, column

    def is_open(self, taken: int) -> bool:
        return taken & self.all_levers == self.all_levers

    def is_out(self, state: State) -> bool:
        (row, column), held = state
        return self.cells[row * self.width + column] == EXIT and self.is_open(held[0])

    def fewest_moves(self, cell: Cell, other: Cell) -> int:
        """Between two cells, if nothing were in the way."""
        down, across = abs(cell[0] - other[0]), abs(cell[1] - other[1])
        is_diagonal = len(self.rules.directions) > 4
        if self.rules.slides:
            return 1 if is_diagonal and down == across > 0 else (down > 0) + (across > 0)
        return max(down, across) if is_diagonal else down + across

    def count_states(self, most_breaks: int) -> int:
        """How many there can be, if no more than so many broken walls are told apart."""
        rules = self.rules
        headings = len(rules.directions) if rules.turn_price else 1
        holdings = 1 << bin(self.useful).count("1")
        return len(self.cells) * holdings * headings * (1 + min(rules.breaks, most_breaks))

    def check_states(self, most_breaks: int, limit: int = MAX_STATES) -> None:
        count = self.count_states(most_breaks)
        if count > limit:
            raise MazeError("too_many_states", count=f"{count:,}", limit=f"{limit:,}")


def direction_between(cell: Cell, to: Cell) -> str:
    return _DIRECTIONS[(to[0] > cell[0]) - (to[0] < cell[0]), (to[1] > cell[1]) - (to[1] < cell[1])]


_DIRECTIONS = {step: direction for direction, step in ALL_STEPS.items()}
