"""The recipe: everything that a maze is made from, except its seed."""

from typing import TypedDict

from ui.engine.wire import RawBytes


class ShapePicture(TypedDict):
    """A picture that holds a shape, at four bytes a pixel."""

    width: int
    height: int
    rgba: RawBytes


class Recipe(TypedDict):
    """The choices from which a maze is generated."""

    kind: str
    height: int
    width: int
    difficulty: str  # Empty for any.
    shape: str  # Empty, a shape's name, "word" or "picture".
    word: str
    pixels: ShapePicture | None  # The picture, or a word in letters that the solver cannot draw.
    lever: bool  # Whether there is one, if the rules have levers at all.
    ends: str | None  # "rim" puts the start and the exit there.
    density: float | None  # The share of walls, for the kind that scatters them.
    rules: str
    problem: str  # The id of the contest problem whose input the maze is to be, or empty.
