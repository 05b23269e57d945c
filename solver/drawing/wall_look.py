"""The choices on how an exported picture draws its walls."""

from typing import NamedTuple


class WallLook(NamedTuple):
    """How a picture draws its walls: as blocks or as thin lines. What is None is as usual."""

    is_thin: bool = False
    colour: str | None = None  # As #rrggbb.
    line_width: float | None = None  # Of thin walls, in cells.


BLOCKS = WallLook()
