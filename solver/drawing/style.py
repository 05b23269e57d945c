"""The style of a picture: the sizes and details in which the board, SVG, PNG and paper differ."""

from collections.abc import Sequence

from solver.drawing.shapes import Opening


class Style:
    """The sizes at which a maze is turned into shapes, in cells. What has a size of 0 is left out.

    `window` is the part of the maze that is in view: its first row and column, and those after its last.
    """

    paints_floor = False  # Not where the background has the floor's colour already.
    paints_walls = True  # As blocks. Thin walls are lines, whatever this says.
    paints_tints = True  # The colours of the ground under keys, doors and terrain.
    double_lines: Sequence[int] | None = None  # For thin walls: what `lattice.double_lines` gives.
    thin_wall_width = 0.22
    thin_wall_colour = "text"
    openings: Sequence[Opening] = ()  # In thin walls: what `openings.openings_of` gives.
    opening_arrow = 1.5  # The length of an opening's arrow, which lies outside the wall.
    grid_width = 0.0
    frame_width = 0.0  # Of the line around the maze.
    frame_colour = "grid"
    above_grid = ""  # The letters of the cells that hide the grid.

    route_width = 0.11  # With 0, the route fills its cells with its colours.
    route_opacity = 1.0
    arrow_size = 0.35
    arrow_gap = 2  # The fewest moves from one arrowhead to the next.
    most_arrows = 400
    colours_crowded_route = False  # Whether a route with too many moves in view fills its cells instead.

    icon_side = 1.0  # With 0, a mark fills its cell with its colour.
    faded = ""  # The letters of the marks that no longer matter.
    digit_size = 0.38  # The font in which terrain has its price.
    smallest_font = 0.0  # That can be read. A flood's numbers and patterns need cells with room for it.
    badge_radius = 0.2  # Of the disc with a leg's number,
    badge_rim = 0.04  # the blank ring around it,
    badge_offset = 0.28  # and how far it lies above and to the right of its cell's middle.

    def __init__(self, window: Sequence[int]) -> None:
        self.window = window
