"""Makes the board's picture for a frame of Watch my code: a letter for each cell. It runs in the engine."""

from collections.abc import Container

from solver.checker.tracing.analysis import RunAnalysis
from solver.checker.tracing.cell_states import CellStates
from solver.drawing.region_tints import REGION_LETTERS
from solver.maze import Position
from solver.rules.book import ALL_STEPS

# The letter of each entry in the board's key that is a fault.
FAULT_LETTERS = {"missed": "m", "left": "m", "wrong": "d", "extra": "e"}


class PictureMaker:
    """Chooses the letters of one maze's cells. `layers.py` says what they mean."""

    def __init__(self, analysis: RunAnalysis) -> None:
        self._plan = analysis.plan
        self._tints = _tints_of(analysis)

    def letters(
        self, states: CellStates, numbered: Container[Position], faults: dict[Position, str]
    ) -> bytes:
        """Return the letters of the marks, the frontier and the faults."""
        plan = self._plan
        shown = dict.fromkeys(states.marks, "v") | dict.fromkeys(states.old, "o")
        shown |= dict.fromkeys(states.regions, ".") | dict.fromkeys(states.burning, "1")
        shown |= dict.fromkeys(states.frontier, "f")
        letters = bytearray(b"." * len(plan.maze.cells))
        for cell, letter in (shown | dict.fromkeys(faults, "!")).items():
            if not plan.has(cell):
                continue
            at = cell[0] * plan.width + cell[1]
            is_wall = plan.maze.cells[at] == plan.wall
            if cell in faults:
                letter = FAULT_LETTERS[faults[cell]]
                letter = (
                    "n" if letter == "m" and cell in states.old else letter.upper() if is_wall else letter
                )
            elif not plan.is_passable(cell):
                letter = {"v": "t", "f": "q"}.get(letter, ".")
            elif letter == "v" and is_wall:
                letter = "w"
            if cell in numbered:
                letter = {"v": "V", "w": "W", "f": "F", "1": "2"}.get(letter, letter)
            letters[at] = ord(letter)
        return bytes(letters)

    def region_letters(self, states: CellStates) -> bytes:
        """Return the tint of each cell that a flood has taken in. One that still waits has none."""
        plan = self._plan
        letters = bytearray(len(plan.maze.cells))
        for (row, column), region in states.regions.items():
            if (row, column) not in states.frontier:
                letters[row * plan.width + column] = ord(self._tints[region])
        return bytes(letters)


def _tints_of(analysis: RunAnalysis) -> list[str]:
    """Return a letter for each region in turn, which differs from those that it touches if it can."""
    tints: list[str] = []
    painted: dict[tuple[int, int, int], str] = {}
    for number, (_, cells, sweep) in enumerate(analysis.regions):
        steps = ALL_STEPS.values()
        near = {
            painted.get((sweep, row + down, column + right)) for row, column in cells for down, right in steps
        }
        at = number % len(REGION_LETTERS)
        in_turn = REGION_LETTERS[at:] + REGION_LETTERS[:at]
        tints.append(next((letter for letter in in_turn if letter not in near), in_turn[0]))
        painted.update({(sweep, *cell): tints[-1] for cell in cells})
    return tints
