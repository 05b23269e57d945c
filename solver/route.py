"""The route: a walk from the start, in legs."""

from solver.maze import Position
from solver.rules.classic import STEPS

_TURNS = [(first + then, first + " " + then) for first in STEPS for then in STEPS if first != then]


class Route:
    """A walk from `start`, or the lack of one.

    `steps` has a string over U, D, L and R for each leg. When there is no route it is empty,
    `moves` is -1, and `failed_leg` is "lever" or "exit": the mark that cannot be reached.

    >>> route = Route((0, 0), ["R", "LD"])
    >>> route.moves, route.cells
    (3, [(0, 0), (0, 1), (0, 0), (1, 0)])
    >>> route.legs
    [[(0, 0), (0, 1)], [(0, 1), (0, 0), (1, 0)]]
    """

    def __init__(self, start: Position, steps: list[str], failed_leg: str | None = None) -> None:
        self.start = start
        self.steps = steps
        self.failed_leg = failed_leg
        self.moves = -1 if failed_leg else sum(len(leg) for leg in steps)
        self._cells: list[Position] | None = None

    @property
    def cells(self) -> list[Position]:
        """Every position from the start to the exit: one more than `moves`, or none."""
        # Built when first asked for: on a long route the tuples cost as much as the search.
        if self._cells is None:
            row, column = self.start
            cells = [self.start] if self.steps else []
            for step in "".join(self.steps):
                down, right = STEPS[step]
                row += down
                column += right
                cells.append((row, column))
            self._cells = cells
        return self._cells

    @property
    def legs(self) -> list[list[Position]]:
        """The positions of each leg, both ends included."""
        legs = []
        first = 0
        for leg in self.steps:
            legs.append(self.cells[first : first + len(leg) + 1])
            first += len(leg)
        return legs

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> object:
        return self.start, tuple(self.steps), self.failed_leg

    def __repr__(self) -> str:
        return f"<Route of {self.moves} moves>"


def straight_runs(steps: str) -> list[tuple[str, int]]:
    """A leg as (direction, length) pairs.

    >>> straight_runs("RRRRDD")
    [('R', 4), ('D', 2)]
    """
    return [(run[0], len(run)) for run in split_at_turns(steps)]


def split_at_turns(steps: str) -> list[str]:
    for turn, apart in _TURNS:
        steps = steps.replace(turn, apart)
    return steps.split()
