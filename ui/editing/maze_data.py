"""A maze as plain values, as the page holds it and as jobs take and give it."""

from typing import TypedDict

from solver.maze import Maze

THUMBNAIL_SIDE = 128


class MazeData(TypedDict):
    height: int
    width: int
    cells: bytearray


def data_of(maze: Maze) -> MazeData:
    return {"height": maze.height, "width": maze.width, "cells": bytearray(maze.cells)}


def data_of_rows(rows: list[str]) -> MazeData:
    return {"height": len(rows), "width": len(rows[0]), "cells": bytearray("".join(rows).encode())}


def maze_of(data: MazeData) -> Maze:
    return Maze(data["height"], data["width"], data["cells"])


def cells_in(maze: MazeData, *_: object) -> int:
    return len(maze["cells"])


def thumbnail_of(maze: Maze) -> MazeData:
    """Every so many cells of a big maze. The step is odd, or a lattice would show only its rooms."""
    step = -(-max(maze.height, maze.width) // THUMBNAIL_SIDE) | 1
    if step == 1:
        return data_of(maze)
    rows, columns = range(0, maze.height, step), range(0, maze.width, step)
    cells = bytearray([maze.cells[row * maze.width + column] for row in rows for column in columns])
    return {"height": len(rows), "width": len(columns), "cells": cells}
