"""Finding the grid that the walls lie on.

An edge is a line of pixels along which wall and floor change places, and a band lies between two edges.
Bands are measured one at a time, so a grid whose pitch is no whole number of pixels does not drift.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from solver.pictures.plane import Plane

Span = tuple[int, int]
_RUNS = {0: re.compile(rb"\0+"), 1: re.compile(rb"\x01+")}
_ON, _OFF = 1, 2


class Grid(NamedTuple):
    rows: list[Span]
    columns: list[Span]
    wall: float  # How thick, in pixels.
    corridor: float
    is_lattice: bool  # Whether walls and rooms take turns.

    @property
    def is_thin(self) -> bool:
        return self.corridor > 1.4 * self.wall + 0.5


def run_lengths(mask: Plane, value: int) -> list[int]:
    """Sorted, from a sample of rows and columns."""
    lines = [*mask.rows(60), *mask.columns(60)]
    return sorted(len(run) for line in lines for run in _RUNS[value].findall(line, 0, 8192)) or [1]


def lattice(mask: Plane) -> Grid | None:
    """Walls of one thickness and rooms of another, in turns. The outer wall may have any."""
    corridors = run_lengths(mask, 0)
    # The end of a wall is shorter than this, so that round and square ends make no edges.
    shortest = max(1, corridors[len(corridors) // 8] * 2 // 3)
    down = _lattice_axis(_edges(mask.rows(), shortest, False))
    across = down and _lattice_axis(_edges(mask.columns(), shortest, False))
    if not (down and across):
        return None
    (rows, wall, corridor), (columns, other_wall, other_corridor) = down, across
    alike = _near(wall, other_wall) and _near(corridor, other_corridor)
    blocks = _near(wall, corridor) and _near(other_wall, other_corridor) and min(wall, other_wall) >= 4
    if not (alike or blocks) or wall > 1.5 * corridor + 1 or wall + corridor < 2.1:
        return None
    return Grid(rows, columns, wall, corridor, True)


def squares(mask: Plane) -> Grid | None:
    """Square cells of one size."""
    walls, corridors = run_lengths(mask, 1), run_lengths(mask, 0)
    side = min(walls[len(walls) // 50], corridors[len(corridors) // 50])
    shortest = 1 if side < 3 else min(side // 2 + 1, 8)
    axes = [_edges(lines, shortest, side >= 3) for lines in (mask.rows(), mask.columns())]
    if min(map(len, axes)) < 4:
        return None
    inner = [end - begin for edges in axes for begin, end in pairwise(edges[1:-1])]
    outer = [end - begin for edges in axes for begin, end in (edges[:2], edges[-2:])]
    # The outer wall may be all that shows how small a cell is.
    least = min(inner) if 1.5 * min(outer) + 1 > min(inner) > 2 else min(inner + outer)
    pitch = 1 if least == 1 else fmean([width for width in inner if width < 1.5 * least + 0.5] or [least])
    pitch = sum(inner) / sum(max(1, round(width / pitch)) for width in inner)
    slack = min(pitch / 3 + 0.2, max(1.5, pitch / 6))
    if any(abs(width - max(1, round(width / pitch)) * pitch) > slack for width in inner):
        return None
    rows, columns = (
        [
            span
            for begin, end in pairwise(edges)
            for span in _parted(begin, end, [1] * max(1, round((end - begin) / pitch)))
        ]
        for edges in axes
    )
    return Grid(rows, columns, pitch, pitch, False)


def _edges(lines: Iterable[bytes], shortest: int, blurred: bool) -> list[int]:
    """Both ends, and where `shortest` pixels side by side turn from floor to wall or back.

    Noise can spread one edge over two lines. A wall one pixel thick also makes two, but of opposite kinds.
    """
    run = b"\1" * shortest
    edges, last_kind, last_at, before, at = [0], 0, -2, 0, 0
    for at, line in enumerate(lines):
        now = int.from_bytes(line)
        if at and now != before:
            kind = _ON * (run in (now & ~before).to_bytes(len(line)))
            kind |= _OFF * (run in (before & ~now).to_bytes(len(line)))
            if kind:
                if not (
                    at == last_at + 1 == edges[-1] + 1 and (blurred or (shortest > 1 and kind == last_kind))
                ):
                    edges.append(at)
                last_kind, last_at = kind, at
        before = now
    return [*edges, at + 1]


def _lattice_axis(edges: list[int]) -> tuple[list[Span], float, float] | None:
    bands = list(pairwise(edges))
    inner = [end - begin for begin, end in bands[1:-1]]
    if len(inner) < 3:
        return None
    thinnest = min(inner)
    wider = [width for width in inner if not _near(width, thinnest)] or [thinnest]
    guesses = [(median(inner[1::2]), median(inner[::2])), (thinnest, min(wider))]
    for guess in guesses:
        wall, corridor = (fmean([width for width in inner if _near(width, size)] or [size]) for size in guess)
        for sizes in (guess, (wall, corridor)):
            if spans := _taking_turns(bands, *sizes):
                return spans, *sizes
    return None


def _taking_turns(bands: list[Span], wall: float, corridor: float) -> list[Span] | None:
    spans = bands[:1]
    for begin, end in bands[1:-1]:
        turns = [corridor, wall] * 3 if len(spans) % 2 else [wall, corridor] * 3
        # Where no wall lies along a line, that line makes no edge, and one band holds several cells.
        count = min(range(1, 6), key=lambda count: abs(sum(turns[:count]) - (end - begin)))
        if count > 1 and (corridor < 3 * wall or _near(end - begin, turns[0])):
            count = 1
        if abs(end - begin - sum(turns[:count])) > _slack(turns[0] if count == 1 else corridor):
            return None
        spans += _parted(begin, end, turns[:count])
    spans.append(bands[-1])
    fits = len(spans) % 2 and 2 * len(spans) <= 3 * len(bands) and all(begin < end for begin, end in spans)
    return spans if fits else None


def _slack(size: float) -> float:
    return max(1.2, size / 7)


def _near(one: float, other: float) -> bool:
    return abs(one - other) <= _slack(min(one, other))


def _parted(begin: int, end: int, shares: list[float] | list[int]) -> list[Span]:
    total, so_far, cuts = sum(shares), 0.0, [begin]
    for share in shares:
        so_far += share
        cuts.append(begin + round((end - begin) * so_far / total))
    return list(pairwise(cuts))
