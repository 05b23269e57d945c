"""A maze as an SVG picture. It has no ids, styles or scripts, so several can stand in one page."""

import re
from collections.abc import Iterator

from solver.drawing.look import COLOURS, HALO_TINT, ICON_SIDE, ICONS, PEN, halo_radius
from solver.drawing.route_lines import UNIT, arrowheads
from solver.drawing.route_shape import route_shape
from solver.maze import Maze
from solver.route import Route
from solver.rules.classic import MARK_NAMES

_WALLS = re.compile("X+")
_GRID_UP_TO = 200
# XML readers limit the length of an attribute.
_ROWS_IN_A_PATH = 64


def write_svg(maze: Maze, route: Route | None) -> bytes:
    height, width = maze.height, maze.width
    scale = max(2, min(48, 1000 // max(height, width)))
    title = f"{height} × {width}" + (f", {route.moves} s" if route else "")
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale}" height="{height * scale}"'
        f' viewBox="0 0 {width} {height}" role="img">',
        f"<title>{title}</title>",
        f'<rect width="{width}" height="{height}" fill="{COLOURS["floor"]}"/>',
        *_halos(maze),
        *_grid(height, width),
        *_walls(maze),
        *(_route(route, height, width) if route else ()),
        *_marks(maze),
        "</svg>\n",
    ]
    return "\n".join(parts).encode()


def _halos(maze: Maze) -> Iterator[str]:
    radius = halo_radius(maze.height, maze.width)
    for mark, (row, column) in maze.marks() if radius else ():
        yield (
            f'<circle cx="{column}.5" cy="{row}.5" r="{radius}" fill="{COLOURS[MARK_NAMES[mark]]}"'
            f' opacity="{HALO_TINT}"/>'
        )


def _grid(height: int, width: int) -> Iterator[str]:
    if max(height, width) <= _GRID_UP_TO:
        lines = [f"M0 {row}H{width}" for row in range(1, height)]
        lines += [f"M{column} 0V{height}" for column in range(1, width)]
        yield f'<path d="{"".join(lines)}" stroke="{COLOURS["grid"]}" stroke-width=".03"/>'
    # Paper is as white as the floor, so the maze's edge has to be drawn.
    yield (
        f'<rect width="{width}" height="{height}" fill="none" stroke="{COLOURS["wall"]}" stroke-width=".06"/>'
    )


def _walls(maze: Maze) -> Iterator[str]:
    """A run of walls is a line one cell thick, which takes half the bytes of a rectangle."""
    yield f'<g stroke="{COLOURS["wall"]}" shape-rendering="crispEdges">'
    rows = maze.rows()
    for first in range(0, maze.height, _ROWS_IN_A_PATH):
        path = []
        for row, letters in enumerate(rows[first : first + _ROWS_IN_A_PATH], first):
            pen = 0
            for run in _WALLS.finditer(letters):
                left, right = run.span()
                path.append(f"m{left - pen} 0h{right - left}" if pen else f"M{left} {row}.5h{right - left}")
                pen = right
        if path:
            yield f'<path d="{"".join(path)}"/>'
    yield "</g>"


def _route(route: Route, height: int, width: int) -> Iterator[str]:
    shape = route_shape(route, height, width)
    side = max(height, width)
    thickness = 1.1 if side <= 25 else 2 if side <= 50 else 3.4 if side <= 120 else 7
    every = max(2, side // 15, route.moves // 400)
    yield f'<g transform="scale({1 / UNIT})" stroke-width="{thickness}" stroke-linejoin="round">'
    for piece, line in zip(shape["pieces"], shape["lines"].split("\n"), strict=True):
        leg, before = piece["leg"], piece["before"]
        colour = COLOURS[f"leg-{leg + 1}"]
        dashes = f' stroke-dasharray="{thickness * 1.8:.1f} {thickness}"' if leg else ""
        yield f'<path d="M{line}" fill="none" stroke="{colour}"{dashes}/>'
        if heads := arrowheads(line, before, every, min(10, thickness + 3.5 if side > 25 else 3.5)):
            yield f'<path d="{heads}" fill="{colour}"/>'
    yield "</g>"


def _marks(maze: Maze) -> Iterator[str]:
    for mark, (row, column) in maze.marks():
        points = " ".join(f"{x} {y}" for x, y in ICONS[mark].stroke)
        yield (
            f'<g transform="translate({column} {row}) scale({1 / ICON_SIDE:.5f})">'
            f'<path d="{ICONS[mark].outline}" fill="{COLOURS[MARK_NAMES[mark]]}"/>'
            f'<path d="M{points}" fill="none" stroke="{COLOURS["floor"]}" stroke-width="{PEN}"'
            ' stroke-linecap="round" stroke-linejoin="round"/></g>'
        )
