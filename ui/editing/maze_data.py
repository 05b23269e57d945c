"""A maze as plain values, as the page holds it and as jobs take and give it."""

from typing import NotRequired, TypedDict

from solver import link
from solver.maze import Maze
from solver.rules import rulebook
from solver.rules.course import Course
from solver.title import title_in
from ui.engine.work import MOST_ON_PAGE

THUMBNAIL_SIDE = 128
# Few mazes reach all their states, and even those are solved sooner than the engine would load.
STATES_A_CELL = 80


class MazeData(TypedDict):
    height: int
    width: int
    cells: bytearray
    rules: str
    problem: str  # The id of the contest problem whose input it is, or empty.
    title: NotRequired[str]  # Only on its way to a `Sheet`, which takes it off: no edit touches it.


def data_of(maze: Maze, problem: str = "", title: str = "") -> MazeData:
    data = _data(maze.height, maze.width, bytearray(maze.cells), maze.rules, problem)
    if title:
        data["title"] = title
    return data


def data_of_rows(rows: list[str], rules: str = "") -> MazeData:
    return _data(len(rows), len(rows[0]), bytearray("".join(rows).encode()), rules)


def data_of_link(text: str) -> MazeData:
    return data_of(link.decode(text), link.problem_in(text), title_in(text))


def _data(height: int, width: int, cells: bytearray, rules: str, problem: str = "") -> MazeData:
    return {"height": height, "width": width, "cells": cells, "rules": rules, "problem": problem}


def maze_of(data: MazeData) -> Maze:
    return Maze(data["height"], data["width"], data["cells"], data["rules"])


def cells_in(maze: MazeData, *_: object) -> int:
    return len(maze["cells"])


def course_of(maze: MazeData) -> Course:
    return Course(rulebook(maze["rules"]), maze["width"], maze["cells"])


def cells_to_search(maze: MazeData, *_: object) -> int:
    """The size of the classic maze that would be as much work."""
    count = len(maze["cells"])
    if not maze["rules"] or count > MOST_ON_PAGE:
        return count
    course = course_of(maze)
    course.check_states(most_breaks=1)
    return max(count, course.count_states(most_breaks=8) // STATES_A_CELL)


def thumbnail_of(maze: Maze) -> MazeData:
    """Every so many cells of a big maze. The step is odd, or a lattice would show only its rooms."""
    step = -(-max(maze.height, maze.width) // THUMBNAIL_SIDE) | 1
    if step == 1:
        return data_of(maze)
    rows, columns = range(0, maze.height, step), range(0, maze.width, step)
    cells = bytearray([maze.cells[row * maze.width + column] for row in rows for column in columns])
    return _data(len(rows), len(columns), cells, maze.rules)
