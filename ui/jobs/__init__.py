"""Work that the engine does. A job is a function from a dict of plain values to another.

"core.solve" names the function `solve` in `ui.jobs.core`. A long job is a generator that yields
its progress, from 0 to 1, and returns its reply; other jobs run between its slices.
Only `core` is on the page too, and so has to run on MicroPython.
"""

from solver.errors import MazeError
from solver.maze import MARKS, Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.sheet import Fields


def find(name: str) -> "Callable[[Fields], Any]":
    module, function = name.split(".")
    job: Callable[[Fields], Any] = getattr(__import__("ui.jobs." + module, None, None, [function]), function)
    return job


def maze_of(fields: "Fields") -> Maze:
    return Maze(fields["height"], fields["width"], fields["cells"].encode())


def fields_of(maze: Maze) -> "Fields":
    marks = [maze.cells.find(bytes([mark])) for mark in MARKS]
    return {"height": maze.height, "width": maze.width, "cells": maze.cells.decode(), "marks": marks}


def refusal(error: Exception) -> "Fields":
    """The reply of a job that failed: a message key and its values."""
    if isinstance(error, MazeError):
        return {"error": "error." + error.key, "values": error.values}
    return {"error": "error.internal", "values": {"detail": repr(error)}}
