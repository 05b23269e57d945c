"""Finds where a start or an exit lies on the rim, so that thin walls leave a gap for it."""

from collections.abc import Sequence

from solver.drawing.shapes import Opening
from solver.maze import Maze
from solver.rules.classic import EXIT, START, STEPS, WALL
from solver.rules.course import indexes_of
from solver.stand_ins import sorted_by


def way_outside(cells: bytes | bytearray, width: int, index: int) -> tuple[int, int] | None:
    """Return the step (down, right) from a cell towards the blank outside, or None if it is not on the rim.

    A cell is on the rim if a band of solid wall, three cells wide, leads from it to the board's edge.

    >>> way_outside(b"OOO" b"OSO" b"XXX", 3, 4), way_outside(b"OOO" b"OSO" b"XXO", 3, 4)
    ((1, 0), None)
    """
    height, (row, column) = len(cells) // width, divmod(index, width)
    depths = [("U", row), ("D", height - 1 - row), ("L", column), ("R", width - 1 - column)]
    for direction, depth in sorted_by(lambda each: each[1], depths):
        down, right = STEPS[direction]
        line, lines, aside = (column, width, 1) if down else (row, height, width)
        band = [index + side * aside for side in (-1, 0, 1) if 0 <= line + side < lines]
        shift = down * width + right
        if all(cells[at + step * shift] == WALL for step in range(1, depth + 1) for at in band):
            return down, right
    return None


def openings_of(maze: Maze, double_lines: Sequence[int]) -> list[Opening]:
    """Return the gap of each start and exit on the rim, given the maze's `lattice.double_lines`.

    There are none where the maze is left by its edge, since a gap would pass for a way out.
    """
    book = maze.rulebook
    if book.goal != "way_out" or book.leaves_by_edge:
        return []
    openings: list[Opening] = []
    for mark in (START, EXIT):
        for index in indexes_of(mark, maze.cells):
            if step := way_outside(maze.cells, maze.width, index):
                openings.append(_opening(divmod(index, maze.width), step, double_lines, mark == START))
    return openings


def _opening(
    cell: Sequence[int], step: Sequence[int], double_lines: Sequence[int], leads_in: bool
) -> Opening:
    """Return the gap in the wall that lies one step from a cell. Each pair has a row, and then a column."""
    ends, middle = [], []
    for axis in (0, 1):
        lines = [cell[axis] + (step[axis] or side) for side in (-1, 1)]
        ends.append([_middle_of_wall(line, double_lines[axis]) for line in lines])
        middle.append(ends[-1][0] if step[axis] else cell[axis] + 0.5)
    (top, bottom), (left, right) = ends
    return {
        "line": [left, top, right, bottom],
        "x": middle[1],
        "y": middle[0],
        "down": step[0],
        "right": step[1],
        "leads_in": leads_in,
    }


def _middle_of_wall(line: int, double: int) -> float:
    """Return where the thin wall runs that stands for a row or a column of cells."""
    return double + 1 if double > 0 and line in (double, double + 1) else line + 0.5
