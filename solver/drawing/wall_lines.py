"""Lists the lines of an `Outline`, for a picture that draws them one by one.

A thin wall runs through the middles of the walls that have floor beside them, as in a puzzle book. So there
is one all around the floor, half a cell beyond the maze's edge if need be, and none within solid wall.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from solver.drawing.shapes import Opening, Outline
from solver.flood import mask_of

# Left, top, right and bottom, in cells from the maze's corner. A post that stands alone has no length.
WallLine = tuple[float, float, float, float]


def lines_of(outline: Outline, width: int) -> Iterator[WallLine]:
    """Yield the lines of an outline, on a maze that is `width` cells wide.

    >>> next(lines_of(Outline(b"SOE", "SOE", 0.2), 3))
    (0, 0, 3, 0)
    >>> next(lines_of(Outline(b"SOE", "SOE", 0.2, double_lines=(-1, -1)), 3))
    (-0.5, -0.5, 3.5, -0.5)
    """
    inside = bytes(mask_of(outline.letters, outline.inside.encode()))
    rows = [inside[at : at + width] for at in range(0, len(inside), width)]
    lines = _edges(rows) if outline.double_lines is None else _thin_walls(rows, outline.double_lines)
    if outline.openings:
        lines = _with_gaps(lines, outline.openings)
    return _cut_at_edge(lines, len(rows), width) if outline.is_cut_at_edge else lines


def _with_gaps(lines: Iterator[WallLine], openings: Sequence[Opening]) -> Iterator[WallLine]:
    """Yield the lines without the stretches that the openings take."""
    gaps: dict[tuple[bool, float], list[tuple[float, float]]] = {}
    for left, top, right, bottom in sorted(opening["line"] for opening in openings):
        is_level = top == bottom
        gaps.setdefault((is_level, top if is_level else left), []).append(
            (left, right) if is_level else (top, bottom)
        )
    for left, top, right, bottom in lines:
        is_level = top == bottom
        place, first, last = (top, left, right) if is_level else (left, top, bottom)
        stretches = []
        for before, after in gaps.get((is_level, place), []):
            if before < last and first < after:
                if first <= before:  # Between two gaps side by side, a post is left.
                    stretches.append((first, before))
                first = after
        if first < last or (left, top) == (right, bottom):
            stretches.append((first, last))
        for first, last in stretches:
            yield (first, top, last, top) if is_level else (left, first, left, last)


def _cut_at_edge(lines: Iterator[WallLine], height: int, width: int) -> Iterator[WallLine]:
    for left, top, right, bottom in lines:
        if right > 0 and bottom > 0 and left < width and top < height:
            yield max(0, left), max(0, top), min(width, right), min(height, bottom)


def _edges(rows: list[bytes]) -> Iterator[WallLine]:
    for y, left, right in _changes(rows):
        yield left, y, right, y
    for x, top, bottom in _changes(_turned(rows)):
        yield x, top, x, bottom


def _changes(lines: list[bytes]) -> Iterator[tuple[int, int, int]]:
    """Yield (line, first cell, cell after the last) wherever a line differs from the one before."""
    length = len(lines[0])
    for number, (before, after) in enumerate(pairwise([0, *map(int.from_bytes, lines), 0])):
        for run in re.finditer(b"\1+", (before ^ after).to_bytes(length)):
            yield number, *run.span()


def _thin_walls(floor: list[bytes], double_lines: Sequence[int]) -> Iterator[WallLine]:
    rows, ys = _framed(floor, double_lines[0])
    columns, xs = _framed(_turned(rows), double_lines[1])
    rows = _turned(columns)
    for row, first, last in _runs(rows, with_posts=True):
        yield xs[first], ys[row], xs[last], ys[row]
    for column, first, last in _runs(columns, with_posts=False):
        yield xs[column], ys[first], xs[column], ys[last]


def _turned(lines: list[bytes]) -> list[bytes]:
    cells, length = b"".join(lines), len(lines[0])
    return [cells[at::length] for at in range(length)]


def _framed(lines: list[bytes], double: int) -> tuple[list[bytes], list[float]]:
    """Add a line of wall at each end and make the double one single. Return the lines and their middles."""
    solid = bytes(len(lines[0]))
    lines, middles = [solid, *lines, solid], [at - 0.5 for at in range(len(lines) + 2)]
    if double > 0:
        del lines[double + 1]
        middles[double + 1 : double + 3] = [double + 1]
    return lines, middles


def _runs(lines: list[bytes], with_posts: bool) -> Iterator[tuple[int, int, int]]:
    """Yield (line, first cell, last cell) for each wall along these lines."""
    length = len(lines[0])
    # With a byte for each cell in one big number, a whole line is worked out at once.
    floors = [0, *(int.from_bytes(line, "little") for line in lines), 0]
    for number in range(len(lines)):
        before, here, after = floors[number : number + 3]
        beside = before | after
        goes_on = (beside | beside >> 8) & ~(here | here >> 8)
        for run in re.finditer(b"\1+", goes_on.to_bytes(length, "little")[:-1]):
            yield number, *run.span()
        alone = before & after & here << 8 & here >> 8 & ~here if with_posts else 0
        for post in re.finditer(b"\1", alone.to_bytes(length, "little")):
            yield number, post.start(), post.start()
