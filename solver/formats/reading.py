"""What a reader hands back: mazes, and what the person should know about how they were read."""

from dataclasses import dataclass, field

from solver.errors import fill
from solver.maze import Maze


@dataclass
class Note:
    """Something that was skipped, replaced or assumed. The page translates it as "note." + key."""

    key: str
    template: str  # In English, for the command line.
    values: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return fill(self.template, self.values)


@dataclass
class Found:
    maze: Maze
    answer: int | None = None  # The one that stood beside it.


@dataclass
class Reading:
    mazes: list[Found]
    notes: list[Note] = field(default_factory=list)
    # The digit that was taken for a wall, where the input does not say and the caller did not either.
    guessed_wall: int | None = None
