"""A maze as it was read from a text, and the person's choices on how to read it."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from ui.editing.maze_data import MazeData

# Each symbol, how many cells hold it, and its letter if that is known.
Legend: TypeAlias = Sequence[tuple[str, int, str | None]]
# Message keys, with their values.
ImportNotes: TypeAlias = list[tuple[str, dict[str, Any]]]


class ReadingChoices(TypedDict):
    """How the person said to read a text, as `formats.read` takes it, and the marks that they placed."""

    legend: dict[str, str]
    blanks: dict[str, bool]
    marks: dict[str, int]  # By flat index.
    problem: str  # The id of the problem in whose own form it is read, or empty.


class AnswerComparison(TypedDict):
    """Whether the `answer` that a text gave beside a maze agrees with the right one."""

    outcome: Literal["agrees", "differs"]
    answer: int
    moves: int


class ImportedMaze(TypedDict):
    """A maze that was read, which has this `number` among the `count` in its text."""

    maze: MazeData
    notes: ImportNotes
    count: int
    number: NotRequired[int]
    comparison: NotRequired[AnswerComparison | None]
    legend: NotRequired[Legend]  # Empty where the symbols are the contest's own letters.
    is_guess: NotRequired[bool]  # Which symbol is the wall was guessed.
