"""The rules of walking a maze. There is no DOM in here."""

from solver.maze import Position
from solver.rules.classic import EXIT, LEVER, START, STEPS, WALL
from ui.editing.sheet import Sheet


class Walk:
    """A walk from the start of a sheet that has S and E. `steps` is a string over U, D, L and R."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.at: int = sheet.marks[START]
        self.steps = ""
        self.pulled_after: int | None = None  # The moves it took to reach the lever.
        self.hints = 0

    @property
    def position(self) -> Position:
        return divmod(self.at, self.sheet.width)

    @property
    def is_exit_open(self) -> bool:
        return self.pulled_after is not None or LEVER not in self.sheet.marks

    @property
    def goal(self) -> int:
        cell: int = self.sheet.marks[EXIT if self.is_exit_open else LEVER]
        return cell

    @property
    def is_out(self) -> bool:
        return self.is_exit_open and self.at == self.sheet.marks[EXIT]

    @property
    def legs(self) -> list[int]:
        if self.pulled_after is None:
            return [len(self.steps)]
        return [self.pulled_after, len(self.steps) - self.pulled_after]

    def next_cell(self, direction: str) -> int | None:
        """Where a move would lead, or None if a wall or the edge is in the way."""
        (row, column), (down, right) = self.position, STEPS[direction]
        cell = self.sheet.index(row + down, column + right)
        return None if cell is None or self.sheet.cells[cell] == WALL else cell

    def move(self, direction: str) -> bool:
        cell = self.next_cell(direction)
        if cell is None or self.is_out:
            return False
        self.at = cell
        self.steps += direction
        if self.pulled_after is None and self.sheet.cells[cell] == LEVER:
            self.pulled_after = len(self.steps)
        return True

    def undo(self) -> None:
        if self.steps:
            if self.pulled_after == len(self.steps):
                self.pulled_after = None
            down, right = STEPS[self.steps[-1]]
            self.at -= down * self.sheet.width + right
            self.steps = self.steps[:-1]
