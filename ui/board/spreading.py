"""Walls as what stays when the floor's picture is spread in their colour, and then less far in its own.

A little over and under half a cell give the lines that `solver.drawing.thin_walls` lists, in a few calls
to the canvas however many lines there are.
"""

from collections.abc import Sequence
from typing import Any

# A line's width, as a share of a cell's.
THICKNESS = 0.2


def thin_reaches(scale: float) -> tuple[float, float]:
    """How far to spread for thin walls, the first time and the second, in pixels."""
    inner = int((scale - max(1, round(scale * THICKNESS))) / 2)
    return scale - inner, inner


def spread(
    context: Any, floor: Any, box: Sequence[int], doubles: Sequence[int], scale: float, reach: float
) -> None:
    """Draw `floor`, which has a pixel a cell, from the origin.

    `box` is the cells to draw, as `Viewport.visible` gives them, and `doubles` is from `double_lines`.
    """
    top, left, bottom, right = box
    context.imageSmoothingEnabled = False
    across = _copies(left, right, doubles[1], scale, reach)
    for row, tall, down in _copies(top, bottom, doubles[0], scale, reach):
        for column, wide, aside in across:
            place = (column * scale + aside, row * scale + down, wide * scale, tall * scale)
            context.drawImage(floor, column, row, wide, tall, *place)


def _copies(first: int, end: int, double: int, scale: float, reach: float) -> list[tuple[int, int, float]]:
    """Along one axis: the first line, the number of lines and the shift of each copy of the floor."""
    shifts = {-reach, 0, reach} if 2 * reach > scale else {-reach, reach}
    copies = [(first, end - first, shift) for shift in shifts]
    if double > 0:
        copies += [(double - 1, 1, reach + scale // 2), (double + 2, 1, scale // 2 - scale - reach)]
    return copies
