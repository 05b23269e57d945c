"""A maze as pixels, one byte each: an index into `PALETTE`."""

from functools import cache
from itertools import pairwise
from math import isqrt

from solver.drawing.look import COLOURS, ICON_SIDE, ICONS, PEN, halo_radius
from solver.drawing.outlines import distance_to_line
from solver.drawing.route_lines import UNIT, corners_of
from solver.drawing.route_shape import route_shape
from solver.maze import Maze
from solver.route import Route
from solver.rules.classic import MARK_NAMES, MARKS, STEPS

_FLOOR, _WALL, _GRID, LEG_1, LEG_2 = range(5)
# Each mark has four shades, from a tint to its full colour. They smooth its edges.
_SHADES = 4
_TINT = {mark: 5 + _SHADES * number for number, mark in enumerate(MARKS)}
_FULL = {mark: tint + _SHADES - 1 for mark, tint in _TINT.items()}
LETTER_OF = {_WALL: ord("X")} | {index: mark for mark, index in _FULL.items()}
LARGEST_SCALE = 48
# Below this many pixels a cell there is no room for lines and icons, and whole cells are coloured.
_DETAILED = 10


def _shade(name: str, strength: float = 1) -> bytes:
    return bytes(round(255 - (255 - part) * strength) for part in bytes.fromhex(COLOURS[name][1:]))


PALETTE = [_shade(name) for name in ("floor", "wall", "grid", "leg-1", "leg-2")] + [
    _shade(MARK_NAMES[mark], (step + 1) / _SHADES) for mark in MARKS for step in range(_SHADES)
]


def scale_for(height: int, width: int) -> int:
    """Pixels a cell. The biggest maze stays within the 4,096 pixels a side that old phones can show."""
    return max(2, min(LARGEST_SCALE, 2400 // max(height, width)))


def telling_pixel(scale: int) -> tuple[int, int]:
    """The (y, x) in a cell that lies inside every icon and beside its letter."""
    return scale * 14 // ICON_SIDE, scale * 6 // ICON_SIDE


class Raster:
    def __init__(self, maze: Maze, route: Route | None) -> None:
        self.scale = scale_for(maze.height, maze.width)
        self.width, self.height = maze.width * self.scale, maze.height * self.scale
        self.pixels = self._cells(maze, route)
        radius = halo_radius(maze.height, maze.width) * self.scale
        for mark, (row, column) in maze.marks() if radius else ():
            self._halo(mark, row, column, radius)
        if self.scale >= _DETAILED:
            if route:
                self._route(route, maze)
            for mark, (row, column) in maze.marks():
                self._icon(mark, row * self.scale, column * self.scale)

    def _cells(self, maze: Maze, route: Route | None) -> bytearray:
        scale, detailed = self.scale, self.scale >= _DETAILED
        cells = bytearray(
            maze.cells.translate(bytes(_WALL if code == ord("X") else _FLOOR for code in range(256)))
        )
        if not detailed:
            at = route.start[0] * maze.width + route.start[1] if route else 0
            shifts = {step: down * maze.width + right for step, (down, right) in STEPS.items()}
            for colour, steps in zip((LEG_1, LEG_2), route.steps if route else (), strict=False):
                for step in steps:
                    at += shifts[step]
                    cells[at] = colour
            for mark, (row, column) in maze.marks():
                cells[row * maze.width + column] = _FULL[mark]
        ruled = bytes.maketrans(bytes([_FLOOR]), bytes([_GRID if detailed else _FLOOR]))
        pixels, line = bytearray(), bytearray(self.width)
        for first in range(0, len(cells), maze.width):
            row_cells = cells[first : first + maze.width]
            for offset in range(scale):
                line[offset::scale] = row_cells if offset else row_cells.translate(ruled)
            pixels += line.translate(ruled) + line * (scale - 1)
        return pixels

    def _halo(self, mark: int, row: int, column: int, radius: int) -> None:
        tinted = bytes.maketrans(bytes([_FLOOR]), bytes([_TINT[mark]]))
        middle_y, middle_x = (at * self.scale + self.scale // 2 for at in (row, column))
        for y in range(max(0, middle_y - radius), min(self.height, middle_y + radius)):
            half = isqrt(radius**2 - (y - middle_y) ** 2)
            span = slice(
                y * self.width + max(0, middle_x - half), y * self.width + min(self.width, middle_x + half)
            )
            self.pixels[span] = self.pixels[span].translate(tinted)

    def _route(self, route: Route, maze: Maze) -> None:
        shape = route_shape(route, maze.height, maze.width)
        # The more cells, the smaller they are shown, and the more of each the route has to fill.
        has_few_cells = max(maze.height, maze.width) <= 25
        pen, head = (
            (self.scale // 8, self.scale // 6) if has_few_cells else (self.scale // 4, self.scale * 3 // 10)
        )
        every = max(2, 96 // self.scale)
        for piece, line in zip(shape["pieces"], shape["lines"].split("\n"), strict=True):
            colour, moves = (LEG_1, LEG_2)[piece["leg"]], piece["before"]
            corners = [(x * self.scale // UNIT, y * self.scale // UNIT) for x, y in corners_of(line)]
            for (x, y), (next_x, next_y) in pairwise(corners):
                length = abs(next_x - x + next_y - y)
                heading = (next_x > x) - (next_x < x), (next_y > y) - (next_y < y)
                # A dash reaches from 0 to `dash`, and the pen's own width adds to it.
                dash, period = (pen, 3 * pen) if colour == LEG_2 else (length, length + 1)
                for begin in range(0, length + 1, period):
                    self._stroke(x, y, heading, begin, min(length, begin + dash), pen, colour)
                for middle in range(self.scale // 2, length, self.scale):
                    moves += 1
                    if moves % every == 0:
                        self._arrowhead(x, y, heading, middle, head, colour)

    def _stroke(
        self, x: int, y: int, heading: tuple[int, int], begin: int, end: int, pen: int, colour: int
    ) -> None:
        left, right = sorted(x + heading[0] * reach - pen // 2 for reach in (begin, end))
        top, bottom = sorted(y + heading[1] * reach - pen // 2 for reach in (begin, end))
        ink = bytes([colour]) * (right - left + pen)
        for at in range(top * self.width + left, (bottom + pen) * self.width, self.width):
            self.pixels[at : at + len(ink)] = ink

    def _arrowhead(self, x: int, y: int, heading: tuple[int, int], at: int, half: int, colour: int) -> None:
        for back in range(2 * half):
            along = at + half - back
            for aside in range(-((back + 1) // 2), (back + 1) // 2):
                across, down = (heading[0] * along, aside) if heading[0] else (aside, heading[1] * along)
                self.pixels[(y + down) * self.width + x + across] = colour

    def _icon(self, mark: int, top: int, left: int) -> None:
        for y, x, colour in _icon_pixels(mark, self.scale):
            self.pixels[(top + y) * self.width + left + x] = colour


@cache
def _icon_pixels(mark: int, scale: int) -> list[tuple[int, int, int]]:
    """(y, x, colour) for each pixel of an icon, shaded by how far it lies inside the ink."""
    pixels = []
    size = ICON_SIDE / scale
    for y in range(scale):
        for x in range(scale):
            point = (x + 0.5) * size, (y + 0.5) * size
            depth = max(shape.depth(*point) for shape in ICONS[mark].shapes)
            if depth > -size * 3 / 8:
                letter = (
                    min(distance_to_line(point, *ends) for ends in pairwise(ICONS[mark].stroke)) - PEN / 2
                )
                shade = round(_SHADES * min(1, 0.5 + min(depth, letter) / size))
                pixels.append((y, x, _TINT[mark] + shade - 1 if shade > 0 else _FLOOR))
    return pixels
