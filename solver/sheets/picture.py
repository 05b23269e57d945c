"""The file of a maze's picture on a printed sheet."""

from typing import NamedTuple

from solver.drawing.drawings import Drawing
from solver.drawing.flood_values import FloodValues
from solver.drawing.lattice import double_lines
from solver.drawing.printed import printed_drawing, printed_png_drawing
from solver.drawing.shapes import Numbers, Stamps, Text
from solver.errors import MazeError
from solver.export.png import write_png
from solver.export.svg import write_svg
from solver.maze import Maze, Position
from solver.route import Route
from solver.sheets import allows_thin_walls

# A printer is slow on an SVG of more cells than this, and could not show their edges anyway.
MOST_CELLS_IN_SVG = 300 * 300
# In millimetres, the least that can be read on paper: a bold font of five points, a cell that a route runs
# through, and the same between thin walls, where a passage is two cells wide.
LEAST_FONT_MM, LEAST_CELL_MM, LEAST_THIN_CELL_MM = 1.75, 2.2, 1.6


class PictureFile(NamedTuple):
    """An SVG or a PNG file."""

    media_type: str
    data: bytes
    span: tuple[float, float]  # Its height and width in cells, with all that lies around the maze.
    least_cell_mm: float  # The smallest side of a cell at which everything in it can be read.
    has_times: bool = False  # Whether the cells had room for a flood's times.


def can_be_thin(maze: Maze) -> bool:
    """Tell whether a maze can be printed with thin walls."""
    try:
        double_lines(maze)
    except MazeError:
        return False
    return allows_thin_walls(maze.rulebook) and bool(maze.cells.strip(b"X"))


def picture_of(
    maze: Maze,
    thin: bool = False,
    dotted: bool = False,
    route: Route | None = None,
    numbers: dict[Position, str] | None = None,
    is_small: bool = False,
    flood: FloodValues | None = None,
) -> PictureFile:
    """Return the picture to print. The choices are those of `printed_drawing`."""
    if len(maze.cells) > MOST_CELLS_IN_SVG:
        drawing = printed_png_drawing(maze, route, thin, flood=flood)
        return PictureFile("image/png", write_png(drawing), _span(drawing), _least_cell_mm(drawing, thin))
    drawing = printed_drawing(maze, route, thin, dotted, numbers, is_small, flood=flood)
    has_times = any(isinstance(shape, Numbers) for shape in drawing.shapes)
    least_cell_mm = _least_cell_mm(drawing, thin)
    return PictureFile("image/svg+xml", write_svg(drawing), _span(drawing), least_cell_mm, has_times)


def _span(drawing: Drawing) -> tuple[float, float]:
    return drawing.bottom - drawing.top, drawing.right - drawing.left


def _least_cell_mm(drawing: Drawing, thin: bool) -> float:
    """Return the smallest side of a cell at which a drawing's passages and its smallest font can be read."""
    shapes = list(drawing.shapes)
    for stamps in drawing.shapes:
        if isinstance(stamps, Stamps):
            shapes += [figure for letter, figure in stamps.figures.items() if ord(letter) in stamps.letters]
    for_fonts = [LEAST_FONT_MM / shape.size for shape in shapes if isinstance(shape, Text | Numbers)]
    return max([LEAST_THIN_CELL_MM if thin else LEAST_CELL_MM, *for_fonts])
