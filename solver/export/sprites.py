"""The small pictures that a PNG has on its cells: icons, numbers and discs."""

from functools import cache
from itertools import pairwise
from math import hypot

from solver.drawing.lettering import GLYPH_WIDTH, LINE, strokes_of
from solver.drawing.look import ICON_SIDE, ICONS, PEN, PIECES
from solver.drawing.outlines import Point, distance_to_line
from solver.drawing.route_lines import leg_colour
from solver.export.palette import INDEX, SHADES

# (y, x, colour) for each pixel.
Sprite = list[tuple[int, int, int]]
_FLOOR = INDEX["floor"]


def _to_strokes(point: Point, strokes: list[list[Point]]) -> float:
    return min(distance_to_line(point, *ends) for stroke in strokes for ends in pairwise(stroke))


def ink(strokes: list[list[Point]], pen: float, side: int) -> list[tuple[int, int, float]]:
    """(y, x, how much of it is covered) for each pixel of a square that the strokes touch."""
    square = [(y, x) for y in range(side) for x in range(side)] if strokes else []
    covered = [(y, x, 0.5 + pen / 2 - _to_strokes((x + 0.5, y + 0.5), strokes)) for y, x in square]
    return [(y, x, min(1, share)) for y, x, share in covered if share > 0.15]


def disc(y: float, x: float, radius: float, colour: int) -> Sprite:
    rows, columns = (range(int(middle - radius), int(middle + radius) + 1) for middle in (y, x))
    return [(j, i, colour) for j in rows for i in columns if hypot(j + 0.5 - y, i + 0.5 - x) < radius]


def _written(text: str, y: float, x: float, tall: float, colour: int, side: int) -> Sprite:
    """Centred on (y, x)."""
    unit = tall / LINE
    left, step = x - ((GLYPH_WIDTH + 1.5) * len(text) - 1.5) * unit / 2, (GLYPH_WIDTH + 1.5) * unit
    strokes = [
        s for at, digit in enumerate(text) for s in strokes_of(digit, left + at * step, y - tall / 2, unit)
    ]
    return [(j, i, colour) for j, i, share in ink(strokes, max(1.1, unit), side) if share > 0.5]


@cache
def price_pixels(digit: str, scale: int) -> Sprite:
    return _written(digit, scale * 0.24, scale * 0.2, scale * 0.27, INDEX["on-terrain"], scale)


def number_pixels(leg: int, scale: int) -> Sprite:
    y, x = scale * 0.23, scale * 0.77
    number = _written(str(leg + 1), y, x, scale * 0.2, _FLOOR, scale)
    return disc(y, x, scale * 0.23, _FLOOR) + disc(y, x, scale * 0.2, INDEX[leg_colour(leg)]) + number


@cache
def icon_pixels(mark: int, scale: int) -> Sprite:
    """Each is shaded by how far it lies inside the ink."""
    pixels = []
    size = ICON_SIDE / scale
    for y in range(scale):
        for x in range(scale):
            point = (x + 0.5) * size, (y + 0.5) * size
            depth = max(shape.depth(*point) for shape in ICONS[mark].shapes)
            if depth > -size * 3 / 8:
                letter = _to_strokes(point, ICONS[mark].strokes) - PEN / 2
                shade = round(SHADES * min(1, 0.5 + min(depth, letter) / size))
                pixels.append((y, x, INDEX[PIECES[mark].name] + shade - 1 if shade > 0 else _FLOOR))
    return pixels
