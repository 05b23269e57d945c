"""A maze as it is printed: little ink, an outer wall, and nothing that differs by colour alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.drawing.lattice import double_lines
from solver.drawing.look import COLOURS, HALO_TINT, ICONS, LETTERED, PIECES
from solver.drawing.route_shape import route_shape
from solver.drawing.thin_walls import THICKNESS, thin_walls
from solver.errors import MazeError
from solver.export import svg
from solver.export.palette import INDEX, palette_for
from solver.export.png import encode_png
from solver.export.raster import Raster
from solver.maze import Maze, Position
from solver.route import Route
from solver.sheets.blocks import outline, without_outside

# A printer is slow on a drawing of more cells than this, and could not show their edges anyway.
MOST_CELLS_DRAWN = 300 * 300
_BLOCK, _GRID = "#cfcfcf", "#a8a8a8"


class Picture(NamedTuple):
    media_type: str
    data: bytes


def can_be_thin(maze: Maze) -> bool:
    """Walls that can be broken are cells, and have to be seen as such."""
    try:
        double_lines(maze)
    except MazeError:
        return False
    return not maze.rulebook.breaks and bool(maze.cells.strip(b"X"))


def picture_of(
    maze: Maze,
    thin: bool = False,
    dotted: bool = False,
    route: Route | None = None,
    numbers: dict[Position, str] | None = None,
    is_small: bool = False,
) -> Picture:
    """`dotted` shows the cells between thin walls. With `numbers`, the marks make room for writing.

    One that `is_small` shares its page, and so has halos around its marks sooner.
    """
    if len(maze.cells) > MOST_CELLS_DRAWN:
        return Picture("image/png", _framed_png(maze, route, thin))
    height, width, side = maze.height, maze.width, max(maze.height, maze.width)
    fineness = side * (1 + is_small)  # The cells that would go across a page.
    halo = fineness / 40 if fineness > (100 if thin else 70) else 0
    margin = max(0.7 if thin else 0.1, side / 250, halo)
    shape = route and route_shape(route, height, width, bool(maze.rules))
    box = f"{-margin:g} {-margin:g} {width + 2 * margin:g} {height + 2 * margin:g}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">',
        *(svg.ground(maze) if side > svg.GRID_UP_TO else ()),
        *(_thin(maze, dotted) if thin else _blocks(maze)),
        *_halos(maze, halo, thin),
        *svg.prices(maze),
        # Between thin walls it is broad and pale, so that it is not taken for one in black and white.
        f'<g opacity="{0.7 if thin else 1}">',
        *(svg.route_paths(shape, 2 * side if thin else side) if shape else ()),
        "</g>",
        *_marks(maze, 1.7 if thin else 1.4 if fineness > 50 else 1, is_written_in=numbers is not None),
        *(svg.leg_numbers(shape) if shape else ()),
        *_numbers(maze, numbers or {}),
        "</svg>",
    ]
    return Picture("image/svg+xml", "\n".join(parts).encode())


def _framed_png(maze: Maze, route: Route | None, thin: bool) -> bytes:
    """Blocks get an outer wall. They stay dark, as pale ones this small would not show."""
    raster = Raster(maze, route, thin)
    width, pixels = raster.width, raster.pixels
    edge = bytes([INDEX["wall"]]) * (0 if thin else max(width, raster.height) // 400)
    framed = width + 2 * len(edge)
    rows = b"".join(edge + pixels[at : at + width] + edge for at in range(0, len(pixels), width))
    return encode_png(
        framed, edge * framed + rows + edge * framed, b"".join(palette_for(bool(maze.rules), thin))
    )


def _thin(maze: Maze, dotted: bool) -> Iterator[str]:
    yield from svg.wall_lines(thin_walls(maze), "#000", min(THICKNESS, max(maze.height, maze.width) / 140))
    for row, letters in enumerate(maze.rows() if dotted else ()):
        dots = "".join(f"M{cell.start()}.5 {row}.5h.01" for cell in re.finditer("[O0-9]", letters))
        yield f'<path d="{dots}" stroke="#777" stroke-width=".14" stroke-linecap="round"/>'


def _blocks(maze: Maze) -> Iterator[str]:
    rows, side = without_outside(maze), max(maze.height, maze.width)
    yield from svg.runs(rows, "X", _BLOCK)
    gridded = "[^ ]" if maze.rulebook.breaks else "[^X ]"
    for row, letters in enumerate(rows if side <= svg.GRID_UP_TO else ()):
        cells = "".join(f"M{cell.start()} {row + 1}v-1h1" for cell in re.finditer(gridded, letters))
        yield f'<path d="{cells}" fill="none" stroke="{_GRID}" stroke-width="{min(0.04, side / 400):g}"/>'
    yield from svg.wall_lines(outline(rows, "X "), "#000", min(0.12, side / 400))
    yield from svg.wall_lines(outline(rows, " "), "#000", max(min(0.16, side / 150), side / 200))


def _halos(maze: Maze, radius: float, thin: bool) -> Iterator[str]:
    """To find tiny marks by. In black and white a tint would pass for a block, and a ring for a thin wall."""
    for mark, (row, column) in maze.marks() if radius else ():
        colour = COLOURS[PIECES[mark].name]
        ring = (
            f'fill="none" stroke="{colour}" stroke-width="{radius / 7:g}" stroke-dasharray="{radius / 4:g}"'
        )
        paint = f'fill="{colour}" opacity="{HALO_TINT}"' if thin else ring
        yield f'<circle cx="{column}.5" cy="{row}.5" r="{radius:g}" {paint}/>'


def _marks(maze: Maze, largest: float, is_written_in: bool) -> Iterator[str]:
    """A mark is `largest` cells wide, unless a neighbour needs the room."""
    places = {place: letter for letter in ICONS for place in maze.places(letter)}
    taken = set(places).union(*(maze.places(ord(digit)) for digit in LETTERED))
    for (row, column), letter in places.items():
        if is_written_in:
            yield svg.icon(letter, column + 0.03, row + 0.03, 0.52)
            continue
        near = sum((row + down, column + right) in taken for down in (-1, 0, 1) for right in (-1, 0, 1))
        side = largest if near == 1 else 1
        yield svg.icon(letter, column + (1 - side) / 2, row + (1 - side) / 2, side)


def _numbers(maze: Maze, numbers: dict[Position, str]) -> Iterator[str]:
    for (row, column), number in numbers.items():
        is_bare = maze.cells[row * maze.width + column] == ord("O")
        size = min(0.5 if is_bare else 0.44, 1.25 / len(number))
        x, y = (0.5, 0.5 + 0.36 * size) if is_bare else (0.6, 0.9)
        yield svg.text(number, round(column + x, 2), row + y, size, "leg-1")
