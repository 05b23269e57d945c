"""The maze for the browser's own Print. It is drawn at once and without the engine, at any size."""

from typing import Any

from solver.drawing.lattice import double_lines
from solver.drawing.maze_shapes import MazeShapes
from solver.drawing.openings import openings_of
from solver.drawing.shapes import Outline, Path, Shape, rectangle
from solver.drawing.style import Style
from solver.errors import MazeError
from ui.board.painter import Painter
from ui.board.surface import Surface
from ui.editing.editable_maze import EditableMaze
from ui.editing.maze_data import maze_of
from ui.engine.work import MOST_CELLS_ON_PAGE
from ui.platform import dom

# In pixels: the picture's longer side, and the smallest mark on a big maze.
PIXELS_A_SIDE, SMALLEST_MARK = 2400, 40
# A cell of fewer pixels has no grid or outline, and its walls are dark, since pale ones would not show.
SMALLEST_OUTLINED = 10


class _BlackAndWhite(Surface):
    """A canvas on which all but the floor and the walls is black."""

    def colour(self, name: str) -> str:
        wall = "#cfcfcf" if self.view.scale >= SMALLEST_OUTLINED else "#555555"
        colours = {"floor": "#ffffff", "on-mark": "#ffffff", "wall": wall, "grid": "#00000055"}
        return "#ffffff" if name.startswith("under-") else colours.get(name, "#000000")


def thin_lattice(maze: EditableMaze) -> tuple[int, int] | None:
    """Return the maze's `double_lines` if it gets thin walls. Rules and problems need cells to count."""
    if not maze.rulebook.is_classic or maze.problem or len(maze.cells) > MOST_CELLS_ON_PAGE:
        return None
    try:
        return double_lines(maze_of(maze.data))
    except MazeError:
        return None


def sketch(maze: EditableMaze, lattice: tuple[int, int] | None) -> Any:
    """Return a canvas with the maze on it, and room all around for the outer wall and the marks."""
    margin = 2 if lattice else 1  # In cells. Thin walls may have arrows.
    scale = max(1, PIXELS_A_SIDE // (max(maze.height, maze.width) + 2 * margin))
    rim = max(margin * scale, SMALLEST_MARK)
    wide, tall = maze.width * scale + 2 * rim, maze.height * scale + 2 * rim
    draft, canvas = [dom.make("canvas", width=wide, height=tall) for _ in range(2)]
    surface = _BlackAndWhite(draft)
    view = surface.view
    view.width, view.height, view.rows, view.columns = wide, tall, maze.height, maze.width
    view.scale, view.left, view.top = scale, rim, rim
    surface.context.fillStyle = surface.colour("floor")
    surface.context.fillRect(0, 0, wide, tall)
    Painter().paint(surface, _shapes(maze, lattice, scale))
    # Chrome prints a canvas by playing its calls again. Rounded one by one, they would lose thin walls.
    canvas.getContext("2d").drawImage(draft, 0, 0)
    return canvas


def _shapes(editable: EditableMaze, lattice: tuple[int, int] | None, scale: int) -> list[Shape]:
    style = Style((0, 0, editable.height, editable.width))
    maze = MazeShapes(editable.cells, editable.width, editable.rulebook, editable.marks, style)
    if lattice:
        style.double_lines, style.thin_wall_width, style.icon_side = lattice, 0.2, 1.4
        style.openings = openings_of(maze_of(editable.data), lattice)
        return maze.ground() + maze.pieces()
    edge = min(6, scale // SMALLEST_OUTLINED) / scale
    style.paints_floor, style.grid_width = True, edge / 2
    if len(editable.cells) > MOST_CELLS_ON_PAGE:
        style.icon_side, style.digit_size = SMALLEST_MARK / scale, 0
    # The ground hides the frame's inner half.
    frame_width = 2 * max(5, min(12, scale // 6)) / scale
    frame: Shape = Path(rectangle(0, 0, editable.width, editable.height), "text", frame_width, is_crisp=True)
    is_open = editable.rulebook.leaves_by_edge  # No line may close the ways off the board.
    shapes = maze.ground() if is_open else [frame] + maze.ground()
    if edge:
        outline = Outline(editable.cells, editable.rulebook.letters.replace("X", ""), edge)
        outline.is_cut_at_edge = is_open
        shapes.append(outline)
    return shapes + maze.grid() + maze.pieces()
