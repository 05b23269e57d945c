"""The shapes that every picture of a maze is made of. A picture is a list of them, from back to front.

Lengths are in cells, from the maze's top left corner. A colour is a name, which whoever draws looks up. The
board, SVG and PNG each draw all of these, and know nothing of what they stand for.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypedDict

from solver.drawing.route_lines import UNIT, arrowheads

Letters: TypeAlias = bytes | bytearray


class Shape:
    """One thing to draw in a picture of a maze. Each kind of shape is a subclass."""

    opacity: float = 1


class Cells(Shape):
    """The whole grid as squares of colour. `letters` has one for each cell; those not in `colours` are clear.

    It is drawn as a picture of one pixel a cell, so it is the shape to use for anything on a big maze.
    """

    def __init__(self, letters: Letters, colours: dict[str, str]) -> None:
        self.letters, self.colours = letters, colours


class Opening(TypedDict):
    """A gap in a thin outer wall, by which the maze is entered or left."""

    line: list[float]  # The stretch of wall that is left out: left, top, right and bottom.
    x: float  # Where its arrow crosses that line.
    y: float
    down: int  # The step that leads out of the maze.
    right: int
    leads_in: bool


class Outline(Shape):
    """A line around all the cells whose letter is in `inside`, with blank floor within it.

    It follows their edges. Given the maze's `double_lines`, it is a thin wall, half a cell further out.
    """

    colour = "text"
    is_cut_at_edge = False  # Whether the lines beyond the maze's edge are left out.
    openings: Sequence[Opening] = ()

    def __init__(
        self, letters: Letters, inside: str, width: float, double_lines: Sequence[int] | None = None
    ) -> None:
        self.letters, self.inside, self.width, self.double_lines = letters, inside, width, double_lines


class Path(Shape):
    """An SVG path of straight lines and quadratic curves, whose numbers count `unit` to a cell.

    It is filled, or stroked, or both. `cap` is the shape of a stroke's ends: "butt" or "round".
    """

    def __init__(
        self,
        outline: str,
        stroke: str = "",
        width: float = 0,
        fill: str = "",
        unit: int = 1,
        dashes: Sequence[float] = (),
        cap: str = "butt",
        is_crisp: bool = False,  # Its lines are level or upright, and should lie on whole pixels.
        is_busy: bool = False,  # It is one of so many lines that speed matters more than smooth edges.
    ) -> None:
        self.outline, self.unit, self.fill = outline, unit, fill
        self.stroke, self.width, self.dashes, self.cap = stroke, width, dashes, cap
        self.is_crisp, self.is_busy = is_crisp, is_busy


class Arrowheads(Shape):
    """An arrowhead on every so many moves of a route's `line`, which has `before` moves before it.

    Their path is slow to work out, so it is left to the painter, which may still have it.
    """

    def __init__(self, line: str, before: int, every: int, size: float, colour: str) -> None:
        self.line, self.before, self.every, self.size, self.colour = line, before, every, size, colour

    def path(self) -> Path:
        """Return the arrowheads as one filled path."""
        outline = arrowheads(self.line, self.before, self.every, round(self.size * UNIT, 1))
        return Path(outline, fill=self.colour, unit=UNIT)


class Icon(Shape):
    """The icon with this name and letter, in the colour of that name, on a square centred at (x, y)."""

    def __init__(self, name: str, letter: str, x: float, y: float, side: float) -> None:
        self.name, self.letter, self.x, self.y, self.side = name, letter, x, y, side


class Text(Shape):
    """Bold words, centred at x on the baseline y. `size` is the font's."""

    def __init__(self, words: str, x: float, y: float, size: float, colour: str) -> None:
        self.words, self.x, self.y, self.size, self.colour = words, x, y, size, colour


class Numbers(Shape):
    """A number on each cell, as a `Text` would lie on the top left one. A negative number is left out.

    `numbers` has a signed 32 bits for each cell: bytes, or on the page the engine's Uint8Array.
    """

    def __init__(self, numbers: Any, x: float, y: float, size: float, colour: str) -> None:
        self.numbers, self.x, self.y, self.size, self.colour = numbers, x, y, size, colour


class Stamps(Shape):
    """Icons, texts or paths that are repeated on every cell with a certain letter.

    `figures` has one for each such letter, placed as it would lie on the top left cell. All of them fit a
    square of `side` around their cell's middle.
    """

    def __init__(self, letters: Letters, figures: "Mapping[str, Icon | Text | Path]", side: float) -> None:
        self.letters, self.figures, self.side = letters, figures, side


def dot(x: float, y: float, radius: float, colour: str) -> Path:
    """Return a disc, as a round stroke of next to no length."""
    return Path(f"M{x:g} {y:g}h.001", colour, 2 * radius, cap="round")


def rectangle(left: float, top: float, right: float, bottom: float) -> str:
    """Return a rectangle's outline, for a `Path`."""
    return f"M{left:g} {top:g}H{right:g}V{bottom:g}H{left:g}z"
