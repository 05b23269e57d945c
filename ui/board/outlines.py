"""Draws an outline by growing the floor's picture in the line's colour, and then less far in its own.

A little over and under half a cell give the lines that `solver.drawing.wall_lines` lists. It takes a few
calls to the canvas, however many lines there are.
"""

from collections.abc import Sequence
from typing import Any

from solver.drawing.shapes import Opening


def thin_reaches(scale: float, width: float) -> tuple[float, float]:
    """Return how many pixels to grow, the first time and the second, for thin walls `width` cells wide."""
    inner = int((scale - max(1, round(scale * width))) / 2)
    return scale - inner, inner


def draw_grown(
    context: Any, floor: Any, box: Sequence[int], doubles: Sequence[int], scale: float, reach: float
) -> None:
    """Draw `floor`, which has a pixel a cell, grown by `reach` pixels on every side.

    `box` is the cells to draw, as `Viewport.visible` gives them, and `doubles` is from `double_lines`.
    """
    top, left, bottom, right = box
    context.imageSmoothingEnabled = False
    across = _copies(left, right, doubles[1], scale, reach)
    for row, tall, down in _copies(top, bottom, doubles[0], scale, reach):
        for column, wide, aside in across:
            place = (column * scale + aside, row * scale + down, wide * scale, tall * scale)
            context.drawImage(floor, column, row, wide, tall, *place)


def gap_box(opening: Opening, scale: float, inner: float) -> tuple[float, float, float, float]:
    """Return the left, top, width and height in pixels of the piece of thin wall that an opening takes away.

    `inner` is the second of the `thin_reaches`.
    """
    half_line = scale / 2 - inner
    left, top, right, bottom = [edge * scale for edge in opening["line"]]
    across = half_line if opening["down"] else -half_line
    return left + across, top - across, right - left - 2 * across, bottom - top + 2 * across


def _copies(first: int, end: int, double: int, scale: float, reach: float) -> list[tuple[int, int, float]]:
    """Return each copy of the floor along one axis, as its first line, its number of lines and its shift."""
    shifts = {-reach, 0, reach} if 2 * reach > scale else {-reach, reach}
    copies = [(first, end - first, shift) for shift in shifts]
    if double > 0:
        copies += [(double - 1, 1, reach + scale // 2), (double + 2, 1, scale // 2 - scale - reach)]
    return copies
