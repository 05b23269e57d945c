"""Walls as blocks on paper: which of them are left blank, and the lines around the rest."""

import re
from collections.abc import Iterator
from itertools import pairwise

from solver.drawing.thin_walls import Line
from solver.maze import Maze
from solver.rules.classic import WALL

_BLANK = ord(" ")


def without_outside(maze: Maze) -> list[str]:
    """The rows, with a space for each wall that lies outside the maze's shape: far from any floor,
    and joined to the edge by others like it. Where walls can be broken, all of them count.

    >>> without_outside(Maze.from_rows(["SEXXX", "XXXXX", "XXXXX"]))
    ['SEX  ', 'XXX  ', '     ']
    """
    if maze.rulebook.breaks or maze.cells.count(WALL) == len(maze.cells):
        return maze.rows()
    stride = maze.width + 2
    solid = b"X" * (stride + 1) + "XX".join(maze.rows()).encode() + b"X" * (stride + 1)
    cells, waiting = bytearray(solid), list(range(stride)) + list(range(len(solid) - stride, len(solid)))
    waiting += [*range(0, len(solid), stride), *range(stride - 1, len(solid), stride)]
    while waiting:
        at = waiting.pop()
        if 0 <= at < len(cells) and cells[at] == WALL:
            around = (solid[max(0, row - 1) : max(0, row + 2)] for row in (at - stride, at, at + stride))
            if not b"".join(around).strip(b"X"):
                cells[at] = _BLANK
                waiting += (at - 1, at + 1, at - stride, at + stride)
    return [cells[at + 1 : at + stride - 1].decode() for at in range(stride, len(cells) - stride, stride)]


def outline(rows: list[str], outside: str) -> Iterator[Line]:
    """The lines that part the cells with these letters, and all beyond the edge, from the others."""
    inside = [[letter not in outside for letter in row] for row in rows]
    for y, left, right in _changes(inside):
        yield left, y, right, y
    for x, top, bottom in _changes([list(column) for column in zip(*inside, strict=True)]):
        yield x, top, x, bottom


def _changes(lines: list[list[bool]]) -> Iterator[tuple[int, int, int]]:
    beyond = [False] * len(lines[0])
    for number, (before, after) in enumerate(pairwise([beyond, *lines, beyond])):
        for run in re.finditer(b"\1+", bytes(map(bool.__ne__, before, after))):
            yield number, *run.span()
