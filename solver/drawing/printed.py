"""A maze as it is printed: little ink, an outer wall, and nothing that differs by colour alone."""

import re
from collections.abc import Iterator
from itertools import islice
from math import cos, sin, tau

from solver.drawing.drawings import (
    LARGEST_WITH_GRID,
    Drawing,
    all_shapes,
    halos,
    marks_with_halos,
    png_drawing,
    stamped,
    whole_maze_style,
)
from solver.drawing.flood_shapes import TINT_COLOURS
from solver.drawing.flood_values import FloodValues
from solver.drawing.look import paler, picture_colours
from solver.drawing.maze_shapes import lettered_ground
from solver.drawing.shapes import Cells, Icon, Outline, Path, Shape, Stamps, Text, rectangle
from solver.drawing.wall_look import WallLook
from solver.flood import Flood, side_neighbours
from solver.maze import Maze, Position
from solver.route import Route
from solver.rules.classic import OPEN, WALL

_COLOURS = {"block": "#cfcfcf", "grid": "#a8a8a8", "dot": "#777777", "pattern": "#666666", "text": "#000000"}
_COLOURS["arrow"] = _COLOURS["text"]
# In grey, a flood's tints have to be paler than a block.
_PALE_TINTS = {name: paler(name, 0.72) for tints in TINT_COLOURS.values() for name in tints.values()}
_OUTSIDE = b" "
# In cells: the room for the numbers of the rows and columns. The widest exercise leaves them less of a page.
_AXIS_ROOM, _TIGHT_AXIS_ROOM, _FEWEST_TIGHT_COLUMNS = 0.85, 0.66, 30


def printed_drawing(
    maze: Maze,
    route: Route | None = None,
    thin: bool = False,
    dotted: bool = False,
    numbers: dict[Position, str] | None = None,
    is_small: bool = False,
    flood: FloodValues | None = None,
) -> Drawing:
    """Return the picture of a maze for paper.

    `dotted` shows the cells between thin walls. With `numbers` to write in the cells, the marks make room,
    and the rows and columns are numbered. A maze that `is_small` shares its page, and so has halos around
    its marks sooner.
    """
    height, width, side = maze.height, maze.width, max(maze.height, maze.width)
    across_page = 2 * side if is_small else side  # The cells that would go across a whole page.
    halo = across_page / 40 if across_page > (100 if thin else 70) else 0
    # Between thin walls the route is broad and pale, so that it is not taken for one in black and white.
    style = whole_maze_style(maze, thin, 2 * side if thin else side)
    style.paints_walls, style.paints_tints = False, side > LARGEST_WITH_GRID
    style.smallest_font *= across_page / side
    if "colours" in maze.rulebook.names and style.digit_size and numbers is None and not flood:
        style.digit_size = 0.85  # In black and white, the letters are all that tells the colours apart.
    if thin:
        style.thin_wall_width, style.route_opacity = min(style.thin_wall_width, across_page / 140), 0.7
        style.opening_arrow = max(style.opening_arrow, min(4, side / 15))
        on_ground = halos(maze, halo)
        if dotted and not flood:
            on_ground += _dots(maze)
    else:
        on_ground = [*_blocks(maze), *_rings(maze, halo)]
    shapes = list(_one_by_one(all_shapes(maze, route, style, on_ground, flood), width))
    icons = [shape for shape in shapes if isinstance(shape, Icon)]
    if numbers is None:
        # A larger icon would hide the times around it.
        _enlarge(icons, maze, 1 if flood else 1.7 if thin else 1.4 if across_page > 50 else 1)
        rim = 1 if maze.rulebook.leaves_by_edge else 0.7 if thin else 0.1
        before = after = max(rim + style.opening_arrow if style.openings else rim, side / 250, halo)
    else:
        for icon in icons:
            icon.x, icon.y, icon.side = icon.x - 0.21, icon.y - 0.21, 0.52
        shapes += [_number(maze, cell, number) for cell, number in numbers.items()]
        before, after = _AXIS_ROOM if width < _FEWEST_TIGHT_COLUMNS else _TIGHT_AXIS_ROOM, 0.1
        shapes += _axes(maze, before)
    colours = picture_colours(maze.rulebook) | _COLOURS | _PALE_TINTS
    return Drawing(shapes, width, -before, -before, width + after, height + after, colours)


def printed_png_drawing(
    maze: Maze, route: Route | None, thin: bool, flood: FloodValues | None = None
) -> Drawing:
    """Return the picture of a huge maze for paper. Its blocks stay dark, as tiny pale ones would not show."""
    drawing = png_drawing(maze, route, WallLook(thin), flood)
    if thin or maze.rulebook.leaves_by_edge:  # A frame would close the ways off the board.
        return drawing
    right, bottom = drawing.right, drawing.bottom
    edge = max(right, bottom) * drawing.scale // 400 / drawing.scale
    frame = Path(rectangle(-edge / 2, -edge / 2, right + edge / 2, bottom + edge / 2), "wall", edge)
    shapes = [*drawing.shapes, frame]
    return drawing._replace(shapes=shapes, left=-edge, top=-edge, right=right + edge, bottom=bottom + edge)


def without_outside(maze: Maze) -> bytes:
    """Return the cells, with a space for each wall that lies outside the maze's silhouette.

    Such a wall touches no floor, and others like it join it to the edge. There are none where walls can be
    crossed, nor where blank paper would pass for a way off the board, a region or a cell to fill in.

    >>> without_outside(Maze.from_rows(["SEXXX", "XXXXX", "XXXXX"]))
    b'SEX  XXX       '
    """
    cells, width = maze.cells, maze.width
    floors = [at for at, letter in enumerate(cells) if letter != WALL]
    book = maze.rulebook
    if book.crosses_walls or book.leaves_by_edge or book.goal != "way_out" or not floors:
        return cells
    # One step of a flood from the floor reaches the walls that touch it, and leaves the others `dry`.
    near_floor = Flood(cells, width, b"X", is_diagonal=True)
    list(islice(near_floor.spread(floors), 2))
    is_far = near_floor.dry
    rim = [at for at, far in enumerate(is_far) if far and len(side_neighbours(at, width, len(cells))) < 4]
    blanked = bytearray(cells)
    for layer in Flood(is_far, width, b"\1").spread(rim):
        for at in layer:
            blanked[at] = _OUTSIDE[0]
    return bytes(blanked)


def _blocks(maze: Maze) -> Iterator[Shape]:
    """Yield pale walls, a grid on the cells that can be crossed, and lines around the floor and the maze."""
    cells, side, letters = without_outside(maze), max(maze.height, maze.width), maze.rulebook.letters
    yield Cells(cells, {"X": "block"})
    if side <= LARGEST_WITH_GRID:
        with_grid = b"[^ ]" if maze.rulebook.crosses_walls else b"[^X ]"
        for row, columns in _cells_matching(with_grid, cells, maze.width):
            corners = "".join(f"M{column} {row + 1}v-1h1" for column in columns)
            yield Path(corners, "grid", min(0.04, side / 400))
    if maze.rulebook.leaves_by_edge:
        # Only the walls have a line around them, so that the ways off the board are open.
        yield Outline(cells, "X", min(0.12, side / 400))
        return
    yield Outline(cells, letters.replace("X", ""), min(0.12, side / 400))
    yield Outline(cells, letters, max(min(0.16, side / 150), side / 200))


def _dots(maze: Maze) -> Iterator[Shape]:
    """Yield a dot on each open cell that has no mark, for counting the steps between thin walls."""
    plain = ("O" + "".join(lettered_ground(maze.rulebook))).encode()
    for row, columns in _cells_matching(b"[%b]" % re.escape(plain), maze.cells, maze.width):
        yield Path("".join(f"M{column}.5 {row}.5h.01" for column in columns), "dot", 0.14, cap="round")


def _cells_matching(pattern: bytes, cells: bytes, width: int) -> Iterator[tuple[int, list[int]]]:
    """Yield each row's number, with the columns whose letters match."""
    for row, first in enumerate(range(0, len(cells), width)):
        yield row, [match.start() for match in re.finditer(pattern, cells[first : first + width])]


def _rings(maze: Maze, radius: float) -> Iterator[Shape]:
    """Yield dashed halos for a maze of blocks: in black and white, a tinted one would pass for a block."""
    if not radius:
        return
    around = [(radius * cos(tau * step / 60), radius * sin(tau * step / 60)) for step in range(60)]
    for mark, (row, column) in marks_with_halos(maze):
        ring = " ".join(f"{column + 0.5 + x:.2f} {row + 0.5 + y:.2f}" for x, y in around)
        yield Path(f"M{ring}z", maze.rulebook.pieces[mark].name, radius / 7, dashes=[radius / 4, radius / 4])


def _one_by_one(shapes: list[Shape], width: int) -> Iterator[Shape]:
    """Yield the shapes, with each stamped icon as a shape of its own, so that it can have its own size."""
    for shape in shapes:
        if isinstance(shape, Stamps) and all(isinstance(each, Icon) for each in shape.figures.values()):
            yield from stamped(shape, width)
        else:
            yield shape


def _enlarge(icons: list[Icon], maze: Maze, side: float) -> None:
    """Make each icon `side` cells wide, unless another piece beside it needs the room."""
    for icon in icons:
        row, column = int(icon.y), int(icon.x)
        left, right = max(0, column - 1), min(maze.width, column + 2)
        firsts = [near * maze.width for near in (row - 1, row, row + 1) if near >= 0]
        around = b"".join(maze.cells[first + left : first + right] for first in firsts)
        if len(around.translate(None, bytes([OPEN, WALL]))) == 1:
            icon.side = side


def _number(maze: Maze, cell: Position, number: str) -> Text:
    """Return an exercise's number: in the middle of a bare cell, and clear of the piece in any other."""
    row, column = cell
    is_bare = maze.cells[row * maze.width + column] == OPEN
    size = min(0.55 if is_bare else 0.5, 1.25 / len(number))
    x, y = (0.5, 0.5 + 0.36 * size) if is_bare else (0.72 if len(number) == 1 else 0.58, 0.92)
    return Text(number, column + x, row + y, size, "leg-1")


def _axes(maze: Maze, room: float) -> Iterator[Text]:
    """Yield the numbers of the columns above the maze, and those of the rows to its left, both from 0."""
    size, middle = round(0.59 * room, 2), -room / 2 - 0.05
    for column in range(maze.width):
        yield Text(str(column), column + 0.5, middle + 0.36 * size, size, "pattern")
    for row in range(maze.height):
        yield Text(str(row), middle, row + 0.5 + 0.36 * size, size, "pattern")
