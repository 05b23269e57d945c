"""Finding the regions of a mask: the sets of pixels that are joined side by side."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from solver.pictures.grids import RUNS
from solver.pictures.plane import Plane

Strip = tuple[int, int, int, int]  # Left, top, right and bottom. There are too many to make each a Box.


def regions(mask: Plane, value: int) -> list[list[Strip]]:
    """Each region of pixels with this value, as the strips that it is made of."""
    strips: list[Strip] = []
    parents: list[int] = []

    def root(strip: int) -> int:
        while parents[strip] != strip:
            parents[strip] = parents[parents[strip]]
            strip = parents[strip]
        return strip

    at = 0
    for row, top, bottom in _unlike_rows(mask):
        first = len(strips)
        for match in RUNS[value].finditer(row):
            left, right = match.span()
            here = len(strips)
            strips.append((left, top, right, bottom))
            parents.append(here)
            while at < first and strips[at][0] < right:
                end = strips[at][2]
                if end > left:
                    # The older root stays, which keeps the chains short.
                    other = root(at)
                    if other < here:
                        parents[here] = other
                        here = other
                    else:
                        parents[other] = here
                if end > right:
                    break
                at += 1
        at = first
    found = defaultdict(list)
    for number, strip in enumerate(strips):
        parents[number] = parents[parents[number]]
        found[parents[number]].append(strip)
    return list(found.values())


def _unlike_rows(mask: Plane) -> Iterator[tuple[bytes, int, int]]:
    """Each row with the top and the bottom of its repeats."""
    top = 0
    for row, repeats in groupby(mask.rows()):
        bottom = top + sum(1 for _ in repeats)
        yield row, top, bottom
        top = bottom
