"""Whole pictures of a maze: its shapes in their order, with a frame and colours. SVG and PNG draw these."""

from array import array
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from solver.drawing.flood_shapes import FloodShapes
from solver.drawing.flood_values import FloodValues
from solver.drawing.lattice import double_lines
from solver.drawing.lettering import stroke_unit, text_width
from solver.drawing.look import picture_colours
from solver.drawing.maze_shapes import MazeShapes
from solver.drawing.openings import openings_of
from solver.drawing.route_geometry import overlay_geometry, route_geometry, route_overlay
from solver.drawing.route_shapes import RouteShapes
from solver.drawing.shapes import Icon, Numbers, Path, Shape, Stamps, Text, dot, rectangle
from solver.drawing.style import Style
from solver.drawing.wall_look import BLOCKS, WallLook
from solver.maze import Maze, Position
from solver.route import Route
from solver.rules.book import FIRE
from solver.rules.classic import START
from solver.rules.course import indexes_of

# In cells a side. A bigger maze has no grid, and no numbers on its terrain.
LARGEST_WITH_GRID = 200
# In cells a side. From here on a mark is too small to find, so it gets a tinted halo.
SMALLEST_WITH_HALOS = 80
HALO_OPACITY = 0.25
MOST_SOURCES_WITH_HALOS = 12
# In pixels a cell. Below the first a PNG has no room for lines and icons, and below the second for numbers.
SMALLEST_DETAILED, SMALLEST_WITH_NUMBERS = 10, 20
# So many lines of the smallest font that can be read fit along a picture's longer side.
LINES_OF_SMALLEST_FONT = 110
# In pixels. A PNG's letters cannot be read in a smaller font.
SMALLEST_PNG_FONT = 11


class Drawing(NamedTuple):
    """A picture that is ready to be written to a file. Its edges are in cells, from the maze's corner."""

    shapes: list[Shape]
    columns: int  # Of the maze, by which a shape's letters break into rows.
    left: float
    top: float
    right: float
    bottom: float
    colours: dict[str, str]  # By name. The one that is named "paper" is the background.
    scale: int = 0  # Pixels a cell. With 0, an SVG fills whatever room it is given.
    title: str = ""


def all_shapes(
    maze: Maze,
    route: Route | None,
    style: Style,
    on_ground: Sequence[Shape] = (),
    flood: FloodValues | None = None,
) -> list[Shape]:
    """Return the shapes of a maze and its answer, from back to front, with others just over the ground."""
    pieces = maze.rulebook.pieces
    marks = {
        mark: row * maze.width + column for mark, (row, column) in maze.marks() if pieces[mark].most == 1
    }
    shapes = MazeShapes(maze.cells, maze.width, maze.rulebook, marks, style)
    if route is None:
        geometry = overlay_geometry(None)
    elif style.route_width:
        geometry = route_geometry(route, maze.height, maze.width, maze.rulebook)
    else:
        geometry = overlay_geometry(route_overlay(route, maze.height, maze.width))
    legs = RouteShapes(geometry)
    tints = FloodShapes(flood).tints(style) if flood else []
    numbers = FloodShapes(flood).numbers(style) if flood else []
    below = [*shapes.ground(), *tints, *on_ground, *shapes.grid()]
    return [*below, *legs.lines(style), *shapes.pieces(), *numbers, *legs.badges(style)]


def whole_maze_style(maze: Maze, thin: bool, route_side: int) -> Style:
    """Return the style for all of a maze on a page, with a route as bold as suits `route_side` cells.

    With `thin`, this raises a `MazeError` for a maze that cannot have thin walls.
    """
    style = Style((0, 0, maze.height, maze.width))
    if thin:
        style.double_lines = double_lines(maze)
        style.openings = openings_of(maze, style.double_lines)
    if max(maze.height, maze.width) > LARGEST_WITH_GRID:
        style.digit_size = 0
    # The more cells, the smaller they are shown, and the more of each the route has to fill.
    for above_side, width in ((25, 0.2), (50, 0.34), (120, 0.7)):
        if route_side > above_side:
            style.route_width, style.arrow_size = width, min(1, width + 0.35)
    style.arrow_gap = max(2, route_side // 15)
    style.smallest_font = max(maze.height, maze.width) / LINES_OF_SMALLEST_FONT
    return style


def _export_style(maze: Maze, look: WallLook, route_side: int) -> Style:
    style = whole_maze_style(maze, look.is_thin, route_side)
    style.thin_wall_colour, style.thin_wall_width = "wall", look.line_width or style.thin_wall_width
    return style


def _export_colours(maze: Maze, look: WallLook) -> dict[str, str]:
    colours = picture_colours(maze.rulebook)
    return colours | {"wall": look.colour} if look.colour else colours


def svg_drawing(
    maze: Maze, route: Route | None, look: WallLook = BLOCKS, flood: FloodValues | None = None
) -> Drawing:
    """Return the picture that is exported as SVG. Its rules stand in a caption below it."""
    height, width, side = maze.height, maze.width, max(maze.height, maze.width)
    style = _export_style(maze, look, side)
    # Paper is as white as the floor, so the maze's edge has to be drawn.
    style.frame_colour, style.frame_width, style.above_grid = "wall", 0.06, "X"
    if maze.rulebook.leaves_by_edge:
        style.frame_colour = "grid"  # A dark line would close the ways off the board.
    if side <= LARGEST_WITH_GRID:
        style.grid_width = 0.03
    shapes = all_shapes(maze, route, style, halos(maze, _halo_radius(side)), flood)
    margin, scale = _margin(maze, style), max(2, min(48, 1000 // side))
    bottom: float = height + margin
    title = [f"{height} × {width}"]
    if route:
        title.append(f"{route.cost} {'moves' if maze.rulebook.counts_moves else 's'}")
    if caption := _caption(maze):
        size = round(min(side / 28, 1.5 * width / len(caption)), 3)
        shapes.append(Text(caption, width / 2, bottom + 1.35 * size, size, "text"))
        bottom += 2 * size
        title.append(caption)
    colours = _export_colours(maze, look)
    return Drawing(shapes, width, -margin, -margin, width + margin, bottom, colours, scale, ", ".join(title))


def png_drawing(
    maze: Maze, route: Route | None, look: WallLook = BLOCKS, flood: FloodValues | None = None
) -> Drawing:
    """Return the picture that is exported as PNG. `solver.pictures.own_pixels` has to recognise it."""
    side = max(maze.height, maze.width)
    # The biggest maze of blocks stays within the 4,096 pixels a side that old phones can show.
    scale = max(2, min(48, 2400 // side))
    style, colours = _png_style(maze, look, scale, flood is not None), _export_colours(maze, look)
    if look.is_thin:
        # Walls are as blank as the paper, so the floor is a shade off white, to tell the two apart.
        colours["floor"] = colours["on-mark"] = "#fefefe"
    shapes = all_shapes(maze, route, style, halos(maze, _halo_radius(side)), flood)
    margin = _margin(maze, style)
    drawing = Drawing(
        shapes, maze.width, -margin, -margin, maze.width + margin, maze.height + margin, colours, scale
    )
    caption = _caption(maze)
    return _with_caption_strip(drawing, caption) if caption else drawing


def _png_style(maze: Maze, look: WallLook, scale: int, has_flood: bool) -> Style:
    style = _export_style(maze, look, 0)
    style.paints_floor = look.is_thin
    style.smallest_font = max(SMALLEST_PNG_FONT / scale, style.smallest_font / 2)
    if scale < SMALLEST_WITH_NUMBERS:
        style.digit_size = style.badge_radius = 0
    if scale < SMALLEST_DETAILED:
        style.route_width = style.icon_side = 0
        return style
    style.grid_width = style.frame_width = 1 / scale
    if not look.is_thin:
        style.above_grid = "".join(letter for letter in maze.rulebook.letters if letter not in "OSLE")
        if has_flood:
            style.above_grid = "X"  # The ground under the other pieces would hide the flood's tints.
    has_few_cells = max(maze.height, maze.width) <= 25
    pen, half_arrow = (scale // 8, scale // 6) if has_few_cells else (scale // 4, scale * 3 // 10)
    style.route_width, style.arrow_size = pen / scale, 2 * half_arrow / scale
    style.arrow_gap, style.most_arrows = max(2, 96 // scale), len(maze.cells)
    return style


def _with_caption_strip(drawing: Drawing, caption: str) -> Drawing:
    """Add a strip of another colour below the picture, and widen the picture if the caption needs it."""
    # One unit of the letters' strokes, in cells. It is a whole number of pixels, which keeps them sharp.
    unit = max(2, drawing.columns * drawing.scale // 450) / drawing.scale
    size = unit / stroke_unit(1)
    width = text_width(caption, size)
    left, top, right, bottom = drawing.left, drawing.top, drawing.right, drawing.bottom
    new_right, new_bottom = max(right, left + width + 14 * unit), bottom + 16 * unit
    strip = rectangle(left, bottom, new_right, new_bottom) + rectangle(right, top, new_right, bottom)
    words = Text(caption, left + 7 * unit + width / 2, bottom + 10 * unit, size, "text")
    shapes = [*drawing.shapes, Path(strip, fill="caption"), words]
    return drawing._replace(shapes=shapes, right=new_right, bottom=new_bottom)


def _margin(maze: Maze, style: Style) -> int:
    """Return the cells around the maze that arrows, a thin outer wall, or the step off the board need."""
    if style.openings:
        return 2
    return int(style.double_lines is not None or maze.rulebook.leaves_by_edge)


def _caption(maze: Maze) -> str:
    return "" if maze.rulebook.is_classic else "rules: " + maze.rules


def _halo_radius(side: int) -> int:
    return side // 40 if side >= SMALLEST_WITH_HALOS else 0


def marks_with_halos(maze: Maze) -> list[tuple[int, Position]]:
    """Return the start, the lever and the exit, and all the sources or fires unless they are many."""
    is_spread = maze.rulebook.goal == "spread"
    source = START if is_spread else FIRE
    marks = [] if is_spread else maze.marks()
    if (is_spread or maze.rulebook.has_fire) and maze.cells.count(source) <= MOST_SOURCES_WITH_HALOS:
        marks += [(source, place) for place in maze.places(source)]
    return marks


def halos(maze: Maze, radius: float) -> list[Shape]:
    """Return a tinted disc around each of `marks_with_halos`. With a radius of 0 there are none."""
    discs: list[Shape] = []
    if radius:
        for mark, (row, column) in marks_with_halos(maze):
            discs.append(dot(column + 0.5, row + 0.5, radius, maze.rulebook.pieces[mark].name))
            discs[-1].opacity = HALO_OPACITY
    return discs


def stamped(stamps: Stamps, columns: int) -> Iterator[Icon | Text]:
    """Yield a copy of an icon or a text for each cell that has its letter, moved onto that cell."""
    for letter, figure in stamps.figures.items():
        if isinstance(figure, Path):
            continue
        for index in indexes_of(ord(letter), stamps.letters):
            moved = copy(figure)
            moved.x, moved.y = figure.x + index % columns, figure.y + index // columns
            yield moved


def stamped_paths(stamps: Stamps, columns: int) -> Iterator[tuple[Path, list[Position]]]:
    """Yield each path among the figures that is used, with the cells that have its letter."""
    for letter, figure in stamps.figures.items():
        if isinstance(figure, Path) and ord(letter) in stamps.letters:
            yield figure, [divmod(index, columns) for index in indexes_of(ord(letter), stamps.letters)]


def texts_of(numbers: Numbers, columns: int) -> Iterator[Text]:
    """Yield each of the numbers as a text on its cell."""
    for index, number in enumerate(array("i", numbers.numbers)):
        if number >= 0:
            row, column = divmod(index, columns)
            yield Text(str(number), column + numbers.x, row + numbers.y, numbers.size, numbers.colour)
