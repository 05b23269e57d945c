"""The job that finds how a maze looks with thin walls."""

from typing import TypedDict

from solver.drawing.lattice import lattice_of
from solver.drawing.openings import openings_of
from solver.drawing.shapes import Opening
from ui.editing.maze_data import MazeData, cells_in, maze_of
from ui.engine.work import also_on_page


class ThinLook(TypedDict):
    """What the board needs in order to draw thin walls, and the maze's size in corridors."""

    double_lines: list[int]
    openings: list[Opening]
    corridors: list[int]


@also_on_page(cells_in)
def thin_look(data: MazeData) -> ThinLook:
    """Return how a maze looks with thin walls, or raise a `MazeError` if it cannot have them."""
    maze = maze_of(data)
    doubles, corridors = lattice_of(maze)
    return {
        "double_lines": list(doubles),
        "openings": openings_of(maze, doubles),
        "corridors": list(corridors),
    }
