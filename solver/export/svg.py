"""A maze as an SVG picture. It has no ids, styles or scripts, so several can stand in one page."""

import re
from collections.abc import Iterable, Iterator

from solver.drawing.look import COLOURS, HALO_TINT, ICON_SIDE, ICONS, LETTERED, PEN, PIECES, halo_radius
from solver.drawing.route_lines import UNIT, arrowheads, leg_colour, leg_dashes
from solver.drawing.route_shape import RouteShape, route_shape
from solver.drawing.thin_walls import MARGIN, THICKNESS, Line, thin_walls
from solver.maze import Maze
from solver.route import Route
from solver.rules.classic import MARK_NAMES

GRID_UP_TO = 200
# XML readers limit the length of an attribute.
_ROWS_IN_A_PATH, _LINES_IN_A_PATH = 64, 20_000


def write_svg(maze: Maze, route: Route | None, thin: bool = False) -> bytes:
    height, width, margin = maze.height, maze.width, MARGIN * thin
    scale = max(2, min(48, 1000 // max(height, width)))
    shape = route and route_shape(route, height, width, bool(maze.rules))
    caption = f"rules: {maze.rules}" if maze.rules else ""
    font = round(min(max(height, width) / 28, 1.5 * width / len(caption)), 3) if caption else 0
    wide, tall = width + 2 * margin, round(height + 2 * margin + 2 * font, 3)
    title = ", ".join(filter(None, [f"{height} × {width}", f"{route.cost} s" if route else "", caption]))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide * scale}" height="{round(tall * scale)}"'
        f' viewBox="{-margin} {-margin} {wide} {tall}" role="img">',
        f"<title>{title}</title>",
        f'<rect x="{-margin}" y="{-margin}" width="{wide}" height="{tall}" fill="{COLOURS["floor"]}"/>',
        *ground(maze),
        *_halos(maze),
        *(
            wall_lines(thin_walls(maze), COLOURS["wall"], THICKNESS)
            if thin
            else [*_grid(height, width), *runs(maze.rows(), "X", COLOURS["wall"])]
        ),
        *prices(maze),
        *(route_paths(shape, max(height, width)) if shape else ()),
        *(icon(letter, column, row) for letter in ICONS for row, column in maze.places(letter)),
        *(leg_numbers(shape) if shape else ()),
        *([text(caption, width / 2, height + margin + 1.35 * font, font, "wall")] if caption else ()),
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
    if max(height, width) <= GRID_UP_TO:
        lines = [f"M0 {row}H{width}" for row in range(1, height)]
        lines += [f"M{column} 0V{height}" for column in range(1, width)]
        yield f'<path d="{"".join(lines)}" stroke="{COLOURS["grid"]}" stroke-width=".03"/>'
    # Paper is as white as the floor, so the maze's edge has to be drawn.
    yield (
        f'<rect width="{width}" height="{height}" fill="none" stroke="{COLOURS["wall"]}" stroke-width=".06"/>'
    )


def ground(maze: Maze) -> Iterator[str]:
    for letter, piece in PIECES.items():
        if "under-" + piece.name in COLOURS and letter in maze.cells:
            yield from runs(maze.rows(), chr(letter), COLOURS["under-" + piece.name])


def prices(maze: Maze) -> Iterator[str]:
    """In each cell's corner, clear of the route. On a bigger maze the shades have to do."""
    for row, letters in enumerate(maze.rows() if max(maze.height, maze.width) <= GRID_UP_TO else ()):
        if found := list(re.finditer(f"[{re.escape(LETTERED)}]", letters)):
            places = " ".join(f"{digit.start()}.2" for digit in found)
            yield text("".join(digit[0] for digit in found), places, row + 0.37, 0.38, "on-terrain")


def text(words: str, x: float | str, y: float, size: float, colour: str) -> str:
    return (
        f'<text x="{x}" y="{y:g}" font-size="{size:g}" font-family="sans-serif" font-weight="600"'
        f' text-anchor="middle" fill="{COLOURS[colour]}">{words}</text>'
    )


def runs(rows: list[str], letter: str, colour: str) -> Iterator[str]:
    """A run of cells is a line one cell thick, which takes half the bytes of a rectangle."""
    yield f'<g stroke="{colour}" shape-rendering="crispEdges">'
    for first in range(0, len(rows), _ROWS_IN_A_PATH):
        path = []
        for row, letters in enumerate(rows[first : first + _ROWS_IN_A_PATH], first):
            pen = 0
            for run in re.finditer(letter + "+", letters):
                left, right = run.span()
                path.append(f"m{left - pen} 0h{right - left}" if pen else f"M{left} {row}.5h{right - left}")
                pen = right
        if path:
            yield f'<path d="{"".join(path)}"/>'
    yield "</g>"


def wall_lines(walls: Iterable[Line], colour: str, thickness: float) -> Iterator[str]:
    lines = [
        f"M{left:g} {top:g}" + (f"v{bottom - top:g}" if bottom > top else f"h{right - left:g}")
        for left, top, right, bottom in walls
    ]
    yield f'<g fill="none" stroke="{colour}" stroke-width="{thickness}" stroke-linecap="square">'
    for first in range(0, len(lines), _LINES_IN_A_PATH):
        yield f'<path d="{"".join(lines[first : first + _LINES_IN_A_PATH])}"/>'
    yield "</g>"


def route_paths(shape: RouteShape, side: int) -> Iterator[str]:
    thickness = 1.1 if side <= 25 else 2 if side <= 50 else 3.4 if side <= 120 else 7
    every = max(2, side // 15, sum(piece["moves"] for piece in shape["pieces"]) // 400)
    yield f'<g transform="scale({1 / UNIT})" stroke-width="{thickness}" stroke-linejoin="round">'
    if shape["cracks"]:
        yield f'<path d="{shape["cracks"]}" fill="{COLOURS["crack"]}"/>'
    for piece, line in zip(shape["pieces"], shape["lines"].split("\n"), strict=True):
        leg, before = piece["leg"], piece["before"]
        colour, lengths = COLOURS[leg_colour(leg)], [thickness * part for part in leg_dashes(leg)]
        dashes = f' stroke-dasharray="{lengths[0]:.1f} {round(lengths[1], 2)}"' if lengths else ""
        yield f'<path d="M{line}" fill="none" stroke="{colour}"{dashes}/>'
        if heads := arrowheads(line, before, every, min(10, thickness + 3.5 if side > 25 else 3.5)):
            yield f'<path d="{heads}" fill="{colour}"/>'
    if shape["stops"]:
        yield f'<path d="{shape["stops"]}" fill="{COLOURS["floor"]}" stroke="{COLOURS["wall"]}"/>'
    yield "</g>"


def leg_numbers(shape: RouteShape) -> Iterator[str]:
    for leg, (row, column) in enumerate(filter(None, shape["ends"])):
        yield (
            f'<circle cx="{column}.78" cy="{row}.22" r=".22" fill="{COLOURS[leg_colour(leg)]}"'
            f' stroke="{COLOURS["floor"]}" stroke-width=".04"/>'
        )
        yield text(str(leg + 1), column + 0.78, row + 0.32, 0.28, "floor")


def icon(letter: int, left: float, top: float, side: float = 1) -> str:
    strokes = "".join("M" + " ".join(f"{x:g} {y:g}" for x, y in stroke) for stroke in ICONS[letter].strokes)
    return (
        f'<g transform="translate({left:g} {top:g}) scale({side / ICON_SIDE:.5f})">'
        f'<path d="{ICONS[letter].outline}" fill="{COLOURS[PIECES[letter].name]}"/>'
        f'<path d="{strokes}" fill="none" stroke="{COLOURS["floor"]}" stroke-width="{PEN}"'
        ' stroke-linecap="round" stroke-linejoin="round"/></g>'
    )
