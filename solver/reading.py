"""What a reader hands back: mazes, and what the person should know about how they were read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solver.maze import Maze
from solver.messages import TABLE, fill

_MOST_NOTES_OF_A_KIND = 5


@dataclass
class Note:
    """A remark on something that was skipped, replaced or assumed. Its message is "note." + key."""

    key: str
    values: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return fill(TABLE["note." + self.key]["en"], self.values)


class Meaning(NamedTuple):
    """One entry of a legend: a symbol, how many cells hold it, and its letter if that is known."""

    symbol: str
    cells: int
    letter: str | None


@dataclass
class Found:
    """One maze that was read, with what the input says about it."""

    maze: Maze
    answer: int | None = None  # The answer that the text gives for it.
    legend: list[Meaning] = field(default_factory=list, compare=False)  # The commonest symbol first.
    link: str = field(default="", compare=False)  # The link's field that held it, if any.
    title: str = ""
    problem: str = ""  # The id of the problem whose input it is.
    is_thin: bool = field(default=False, compare=False)  # Whether it was an export with thin walls.
    # If it is one of the several mazes of one input or link, all of those and its place among them.
    case: tuple[Maze, ...] = field(default=(), compare=False)
    place: int = field(default=0, compare=False)


def found_in_case(case: tuple[Maze, ...], problem: str, title: str = "") -> list[Found]:
    """Return the mazes of one input or link, each knowing of any others."""
    whole = case if len(case) > 1 else ()
    return [Found(maze, title=title, problem=problem, case=whole, place=at) for at, maze in enumerate(case)]


@dataclass
class Reading:
    """All that was read from one input: its mazes, and the notes on how they were read."""

    mazes: list[Found]
    notes: list[Note] = field(default_factory=list)
    # The digit that was taken for a wall, where the input does not say and the caller did not either.
    guessed_wall: int | None = None

    def add_note(self, key: str, **values: object) -> None:
        """Add a note, unless the same one is there already, or enough of its kind are."""
        said = [note.values for note in self.notes if note.key == key]
        if values not in said and len(said) < _MOST_NOTES_OF_A_KIND:
            self.notes.append(Note(key, values))
