"""A maze as pixels, one byte each: an index into the palette."""

from itertools import pairwise
from math import isqrt

from solver.drawing.lettering import GLYPH_WIDTH, strokes_of
from solver.drawing.look import ICON_SIDE, ICONS, LETTERED, PIECES, halo_radius
from solver.drawing.route_lines import UNIT, corners_of, leg_colour
from solver.drawing.route_shape import RouteShape, route_shape
from solver.drawing.thin_walls import MARGIN, THICKNESS, thin_walls
from solver.export import sprites
from solver.export.palette import INDEX, SHADES
from solver.maze import Maze
from solver.route import Route
from solver.rules.classic import MARKS, WALL

_FLOOR, _WALL, _GRID, LEG_1, LEG_2 = range(5)
_TINT = {letter: INDEX[PIECES[letter].name] for letter in ICONS}
_FULL = {letter: tint + SHADES - 1 for letter, tint in _TINT.items()}
_GROUND = {letter: INDEX.get("under-" + piece.name, _FLOOR) for letter, piece in PIECES.items()}
_PAPER = _GRID  # Between thin walls, which have no grid.
LETTER_OF = {_WALL: WALL, _PAPER: WALL} | {_FULL[mark]: mark for mark in MARKS}
LARGEST_SCALE = 48
# Below this many pixels a cell there is no room for lines and icons, and whole cells are coloured.
_DETAILED = 10


def scale_for(height: int, width: int) -> int:
    """Pixels a cell. The biggest maze stays within the 4,096 pixels a side that old phones can show."""
    return max(2, min(LARGEST_SCALE, 2400 // max(height, width)))


def size_of(maze: Maze, thin: bool = False) -> tuple[int, int]:
    """The picture's width and height. Rules stand in a strip below the maze, which may widen it."""
    scale = scale_for(maze.height, maze.width)
    width, height = ((side + 2 * MARGIN * thin) * scale for side in (maze.width, maze.height))
    if not maze.rules:
        return width, height
    unit = _caption_unit(maze)
    return max(width, (len(_caption(maze)) + 2) * (GLYPH_WIDTH + 2) * unit), height + 16 * unit


def _caption(maze: Maze) -> str:
    return "rules: " + maze.rules


def _caption_unit(maze: Maze) -> int:
    return max(2, maze.width * scale_for(maze.height, maze.width) // 450)


def telling_pixel(scale: int) -> tuple[int, int]:
    """The (y, x) in a cell that lies inside every icon and beside its letter."""
    return scale * 14 // ICON_SIDE, scale * 6 // ICON_SIDE


class Raster:
    def __init__(self, maze: Maze, route: Route | None, thin: bool = False) -> None:
        self.thin = thin
        self.scale = scale_for(maze.height, maze.width)
        self.width, self.height = maze.width * self.scale, maze.height * self.scale
        self.pixels = self._cells(maze, route)
        radius = halo_radius(maze.height, maze.width) * self.scale
        for mark, (row, column) in maze.marks() if radius else ():
            self._halo(mark, row, column, radius)
        if self.scale >= _DETAILED:
            self._details(maze, route)
        if thin:
            self._add_lines(maze)
        if maze.rules:
            self._add_caption(maze)

    def _details(self, maze: Maze, route: Route | None) -> None:
        scale = self.scale
        shape = route and route_shape(route, maze.height, maze.width, bool(maze.rules))
        for digit in [digit for digit in LETTERED if scale >= 2 * _DETAILED and ord(digit) in maze.cells]:
            self._stamp(maze.places(ord(digit)), sprites.price_pixels(digit, scale))
        if route and shape:
            self._stamp(route.broken, sprites.disc(scale / 2, scale / 2, scale * 0.36, INDEX["crack"]))
            self._route(shape, maze)
            for radius, colour in ((0.24, _WALL), (0.14, _FLOOR)):
                self._stamp(route.stops, sprites.disc(scale / 2, scale / 2, scale * radius, colour))
        for letter in [letter for letter in ICONS if letter in maze.cells]:
            self._stamp(maze.places(letter), sprites.icon_pixels(letter, scale))
        for leg, cell in enumerate(filter(None, shape["ends"]) if shape and scale >= 2 * _DETAILED else ()):
            self._stamp([cell], sprites.number_pixels(leg, scale))

    def _cells(self, maze: Maze, route: Route | None) -> bytearray:
        scale, detailed = self.scale, self.scale >= _DETAILED
        ground = _GROUND | {WALL: _PAPER if self.thin else _WALL}
        cells = bytearray(maze.cells.translate(bytes(ground.get(code, _FLOOR) for code in range(256))))
        if not detailed:
            for leg, passed in enumerate(route.legs if route else ()):
                for row, column in passed[1:]:
                    cells[row * maze.width + column] = INDEX[leg_colour(leg)]
            for letter in ICONS:
                for row, column in maze.places(letter):
                    cells[row * maze.width + column] = _FULL[letter]
        ruled = bytes.maketrans(bytes([_FLOOR]), bytes([_GRID if detailed and not self.thin else _FLOOR]))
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

    def _route(self, shape: RouteShape, maze: Maze) -> None:
        # The more cells, the smaller they are shown, and the more of each the route has to fill.
        has_few_cells = max(maze.height, maze.width) <= 25
        pen, head = (
            (self.scale // 8, self.scale // 6) if has_few_cells else (self.scale // 4, self.scale * 3 // 10)
        )
        every = max(2, 96 // self.scale)
        for piece, line in zip(shape["pieces"], shape["lines"].split("\n"), strict=True):
            colour, moves = INDEX[leg_colour(piece["leg"])], piece["before"]
            corners = [(x * self.scale // UNIT, y * self.scale // UNIT) for x, y in corners_of(line)]
            for (x, y), (next_x, next_y) in pairwise(corners):
                length = max(abs(next_x - x), abs(next_y - y))
                heading = (next_x > x) - (next_x < x), (next_y > y) - (next_y < y)
                # A dash reaches from 0 to `dash`, and the pen's own width adds to it.
                dash, period = (pen, 3 * pen) if piece["leg"] % 2 else (length, length + 1)
                for begin in range(0, length + 1, period):
                    end = min(length, begin + dash)
                    # A line that goes aslant is a dab of the pen at each pixel along it.
                    for span in (
                        [(at, at) for at in range(begin, end + 1)] if all(heading) else [(begin, end)]
                    ):
                        self._stroke(x, y, heading, *span, pen, colour)
                for middle in range(self.scale // 2, length, self.scale):
                    moves += 1
                    if moves % every == 0:
                        self._arrowhead(x, y, heading, middle, head, colour)

    def _stroke(
        self, x: int, y: int, heading: tuple[int, int], begin: int, end: int, pen: int, colour: int
    ) -> None:
        left, right = sorted(_within(x + heading[0] * at - pen // 2, self.width - pen) for at in (begin, end))
        top, bottom = sorted(
            _within(y + heading[1] * at - pen // 2, self.height - pen) for at in (begin, end)
        )
        ink = bytes([colour]) * (right - left + pen)
        for at in range(top * self.width + left, (bottom + pen) * self.width, self.width):
            self.pixels[at : at + len(ink)] = ink

    def _arrowhead(self, x: int, y: int, heading: tuple[int, int], at: int, half: int, colour: int) -> None:
        right, down = heading
        if right and down:
            # A right angle at the tip, with its sides along the rows and the columns.
            tip, side = at + half * 2 // 3, half * 2
            places = [(right * (tip - i), down * (tip - j)) for i in range(side) for j in range(side - i)]
        else:
            places = [
                (right * (at + half - back), aside) if right else (aside, down * (at + half - back))
                for back in range(2 * half)
                for aside in range(-((back + 1) // 2), (back + 1) // 2)
            ]
        for across, below in places:
            if 0 <= x + across < self.width and 0 <= y + below < self.height:
                self.pixels[(y + below) * self.width + x + across] = colour

    def _stamp(self, cells: list[tuple[int, int]], sprite: sprites.Sprite) -> None:
        for row, column in cells:
            corner = (row * self.width + column) * self.scale
            for y, x, colour in sprite:
                self.pixels[corner + y * self.width + x] = colour

    def _add_lines(self, maze: Maze) -> None:
        """Put a margin around the picture, and draw the thin walls."""
        scale, margin, paper = self.scale, MARGIN * self.scale, bytes([_PAPER])
        width, pen = self.width + 2 * margin, max(1, round(THICKNESS * scale))
        rows = [self.pixels[at : at + self.width] for at in range(0, len(self.pixels), self.width)]
        edge = paper * (margin * width + margin)
        self.pixels = bytearray(edge + (paper * 2 * margin).join(rows) + edge)
        self.width, self.height = width, self.height + 2 * margin
        for line in thin_walls(maze):
            left, top, right, bottom = (int(at * scale + margin) - pen // 2 for at in line)
            wide, tall, corner = right - left + pen, bottom - top + pen, top * width + left
            length, step, aside = (wide, 1, width) if wide > tall else (tall, width, 1)
            for first in range(corner, corner + pen * aside, aside):
                self.pixels[first : first + length * step : step] = bytes([_WALL]) * length

    def _add_caption(self, maze: Maze) -> None:
        (width, height), unit, paper = (
            size_of(maze, self.thin),
            _caption_unit(maze),
            bytes([INDEX["caption"]]),
        )
        rows = [self.pixels[at : at + self.width] for at in range(0, len(self.pixels), self.width)]
        self.pixels = bytearray(
            b"".join(row.ljust(width, paper) for row in rows).ljust(width * height, paper)
        )
        for place, letter in enumerate(_caption(maze), 1):
            corner = (self.height + 3 * unit) * width + place * (GLYPH_WIDTH + 2) * unit
            for y, x, ink in sprites.ink(strokes_of(letter, unit, unit, unit), unit * 0.9, 10 * unit):
                self.pixels[corner + y * width + x] = INDEX["caption-ink"] + max(0, round(SHADES * ink) - 1)
        self.width, self.height = width, height


def _within(number: int, most: int) -> int:
    return max(0, min(number, most))
