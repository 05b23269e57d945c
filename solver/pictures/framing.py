"""Finding where in a picture the maze is, among margins, frames and captions."""

import re
from collections.abc import Iterator
from statistics import median_low

from solver.pictures.plane import Box, Plane
from solver.pictures.tones import WALL

FAINT = 30  # The least ink that can be a wall: a hairline that falls between two pixels is pale.
_INKED = re.compile(rb"[^\0]+")
_MOST_CUTS = 4


def places(ink: Plane) -> Iterator[tuple[Box, bool]]:
    """The boxes that may be the maze's outer wall, likeliest first, and whether each leaves anything out."""
    margin = median_low(b"".join(side[:: len(side) // 500 + 1] for side in ink.sides()))
    ranges = [(FAINT, 255.0)]
    if margin > FAINT * 2 / 3 and abs(WALL - margin) > 4:
        reach = abs(WALL - margin) / 2
        ranges.insert(0, (round(WALL - reach), WALL + reach if margin > WALL else 255))
    tried = set()
    for low, high in ranges:
        for box, cut in _nested(ink.between(low, high)):
            if box not in tried:
                tried.add(box)
                yield box, cut


def _nested(mask: Plane) -> list[tuple[Box, bool]]:
    """Ever smaller boxes, each the largest block in the last or the inside of its frame."""
    found: list[tuple[Box, bool]] = []
    box: Box | None = mask.box
    cut = False
    for _ in range(_MOST_CUTS):
        if box is None or 1 not in (part := mask.crop(box)).pixels:
            break
        across, down = _spans(part)
        whole = _within(box, (across[0][0], across[-1][1]), (down[0][0], down[-1][1]))
        if len(across) == len(down) == 1:
            # A frame could pass for an outer wall, so what it holds goes first.
            found.insert(0, (whole, cut))
            box = _inside_frame(mask.crop(whole), whole)
        else:
            # A straight corridor from gap to gap also parts the walls in two.
            found.append((whole, cut))
            box = _within(box, *(max(spans, key=lambda span: span[1] - span[0]) for spans in (across, down)))
            cut = True
    return [(box, cut) for box, cut in found if not cut or 50 * box.area >= mask.box.area]


def _spans(mask: Plane) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """The stretches of columns, and of rows, that hold ink."""
    union, inked = 0, bytearray()
    for row in mask.rows():
        union |= int.from_bytes(row)
        inked.append(1 in row)
    across, down = (
        [run.span() for run in _INKED.finditer(line)] for line in (union.to_bytes(mask.width), inked)
    )
    return across, down


def _within(box: Box, across: tuple[int, int], down: tuple[int, int]) -> Box:
    return Box(box.left + across[0], box.top + down[0], box.left + across[1], box.top + down[1])


def _inside_frame(mask: Plane, box: Box) -> Box | None:
    """What an unbroken frame holds, if it nowhere touches that."""
    top, bottom, left, right = (
        next((count for count, at in enumerate(order) if 0 in line(at)), 0)
        for line, size in ((mask.row, mask.height), (mask.column, mask.width))
        for order in (range(size), range(size - 1, -1, -1))
    )
    if not (top and bottom and left and right):
        return None
    inside = Box(left, top, mask.width - right, mask.height - bottom)
    if any(1 in side for side in mask.crop(inside).sides()):
        return None
    return _within(box, (inside.left, inside.right), (inside.top, inside.bottom))
