"""Opens an exported PNG from its exact pixels, since the clipboard and most editors drop its chunk.

The colours and sizes here are a stored format: people keep such pictures. So they are written out, and not
taken from the code that draws. If exports get another look, add to them and change none.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from operator import or_

from solver.drawing.lattice import double_lines
from solver.errors import MazeError
from solver.maze import Maze
from solver.pictures.errors import PictureError
from solver.pictures.plane import Box, Plane
from solver.reading import Found
from solver.rules.classic import EXIT, LEVER, OPEN, START, WALL
from solver.search import find_route

# The background of the strip in which a picture names its rules.
CAPTION_COLOUR = "#fbfcf9"

# What a pixel shows. Each is a bit, so that one byte can hold all that a cell shows.
_FLOOR, _WALL, _GRID, _PAPER, _ROUTE, _START, _LEVER, _EXIT = (1 << bit for bit in range(8))
_SHARED_COLOURS = {
    _WALL: "303b54",
    _ROUTE: "2457d6 c2500a",
    _START: "89bca6 4e9b79 137a4c",
    _LEVER: "bc9fe2 9b6fd3 7a3fc4",
    _EXIT: "e094a4 d15f76 c22a48",
}
_HALO_TINTS = " c4ded2 decff0 f0cad1"
_BLOCK_COLOURS = _SHARED_COLOURS | {_FLOOR: "ffffff" + _HALO_TINTS, _GRID: "e0e3e9"}
# Between thin walls the floor is a shade off white, which tells a sealed room from a solid one.
THIN_FLOOR = "fefefe"
_THIN_COLOURS = _SHARED_COLOURS | {_FLOOR: THIN_FLOOR + _HALO_TINTS, _PAPER: "ffffff"}
# An arrow stands in each gap of the outer wall, and is read as the piece of wall that it replaces.
_ARROW = "1b2233"
_OPENED_COLOURS = _THIN_COLOURS | {_WALL: _SHARED_COLOURS[_WALL] + " " + _ARROW}
_LETTERS = {0: OPEN, _START: START, _LEVER: LEVER, _EXIT: EXIT}
# In pixels a cell: the largest cell, and the smallest that has icons and lines and is not all one colour.
_LARGEST_SCALE, _SMALLEST_DETAILED = 48, 10
# Paper that leads from an open cell to another, or out of the picture, with no line across it.
_NOT_WALL = b"[^%b]" % re.escape(bytes([_WALL, _PAPER]))
_GAP_IN_LINE = re.compile(b"^%c+%b|%b%c++(?:%b|$)" % (_PAPER, _NOT_WALL, _NOT_WALL, _PAPER, _NOT_WALL))


def read_own_pixels(width: int, height: int, rgba: bytes) -> Found | None:
    """Return the classic maze that an unchanged export shows, or None for any other picture."""
    if rgba[-4 * width :] == bytes.fromhex(CAPTION_COLOUR[1:] + "ff") * width:
        raise PictureError("picture_lost_rules")
    # Each look has its margin, in cells. Blocks have none.
    has_arrows = bytes.fromhex(_ARROW + "ff") in rgba
    for colours, margin in (
        [(_OPENED_COLOURS, 2)] if has_arrows else [(_BLOCK_COLOURS, 0), (_THIN_COLOURS, 1)]
    ):
        if shown := _classify_pixels(width, height, rgba, colours):
            for scale in _possible_scales(shown, margin):
                with suppress(MazeError):
                    if (
                        maze := _read_thin_walls(shown, scale, margin)
                        if margin
                        else _read_blocks(shown, scale)
                    ):
                        return Found(maze, is_thin=margin > 0)
    return None


def _classify_pixels(width: int, height: int, rgba: bytes, colours: dict[int, str]) -> Plane | None:
    """Return what each pixel shows, or None if any pixel has a colour that is not one of these."""
    meanings = {bytes.fromhex(colour): shows for shows, text in colours.items() for colour in text.split()}
    if any(bytes(rgba[at : at + 3]) not in meanings for at in range(0, 4 * min(width, 4096), 4)):
        return None
    # No two of the colours have the same green, so the green alone tells them apart.
    reds, greens, blues = (bytes(channel) for channel in zip(*meanings, strict=True))
    green = rgba[1::4]
    is_exact = (
        not green.translate(None, greens)
        and rgba[0::4] == green.translate(bytes.maketrans(greens, reds))
        and rgba[2::4] == green.translate(bytes.maketrans(greens, blues))
        and not rgba[3::4].strip(b"\xff")
    )
    if not is_exact:
        return None
    return Plane(width, height, green.translate(bytes.maketrans(greens, bytes(meanings.values()))))


def _possible_scales(shown: Plane, margin: int) -> list[int]:
    """Return each size of a cell, in pixels, at which a maze with this margin is exported at this size."""
    scales = []
    for scale in range(_LARGEST_SCALE, 1, -1):
        rows, columns = shown.height // scale - 2 * margin, shown.width // scale - 2 * margin
        fits = shown.height % scale == shown.width % scale == 0 and min(rows, columns) > 0
        if fits and scale == max(2, min(_LARGEST_SCALE, 2400 // max(rows, columns))):
            scales.append(scale)
    return scales


def _read_blocks(shown: Plane, scale: int) -> Maze | None:
    cells = _cell_contents(shown, scale)
    if scale < _SMALLEST_DETAILED:
        letters = _open_cells(None)
    else:
        # An open cell has the grid along its top and its left side, and nowhere else.
        if any(shows & _GRID for shows in set(_cell_contents(shown, scale, skip=1).pixels)):
            return None
        letters = _open_cells(_FLOOR | _GRID)
    maze = _maze_from(cells, letters | {_WALL: WALL})
    return maze if _has_classic_route(maze, cells, shown, scale) else None


def _read_thin_walls(shown: Plane, scale: int, margin: int) -> Maze | None:
    letters = _open_cells(None if scale < _SMALLEST_DETAILED else _FLOOR)
    walls = bytes([_PAPER, _WALL, _PAPER | _WALL])
    cells = _cell_contents(shown, scale)
    for _ in range(margin):
        if b"".join(cells.sides()).translate(None, walls):
            return None
        cells = cells.peeled()
    maze = _maze_from(cells, letters | dict.fromkeys(walls, WALL))
    if not maze.cells.strip(b"X"):
        return None if _WALL in shown.pixels else maze  # With no floor, no line is drawn.
    edge = margin * scale
    inside = shown.crop(Box(edge, edge, shown.width - edge, shown.height - edge))
    if _has_erased_wall(maze, shown, scale, margin) or not _has_classic_route(maze, cells, inside, scale):
        return None
    return maze


def _open_cells(ground: int | None) -> dict[int, int]:
    """Return the letter for each thing that an open cell may show. With no ground it is all one colour."""
    if ground is None:
        return {_FLOOR: OPEN, _ROUTE: OPEN, _START: START, _LEVER: LEVER, _EXIT: EXIT}
    return {ground | mark | route: letter for mark, letter in _LETTERS.items() for route in (0, _ROUTE)}


def _maze_from(cells: Plane, letters: dict[int, int]) -> Maze:
    """Build a maze from its cells' contents. Raises `MazeError` if a cell shows anything unexpected."""
    table = bytes(letters.get(shows, ord("?")) for shows in range(256))
    return Maze(cells.height, cells.width, cells.pixels.translate(table))


def _cell_contents(shown: Plane, scale: int, skip: int = 0) -> Plane:
    """Return the bits of all that each cell shows, leaving out its first `skip` rows and columns."""
    rows = []
    for top in range(0, shown.height, scale):
        band = _union(map(shown.row, range(top + skip, top + scale)), shown.width)
        rows.append(_union((band[offset::scale] for offset in range(skip, scale)), shown.width // scale))
    return Plane(shown.width // scale, len(rows), b"".join(rows))


def _union(lines: Iterable[bytes], length: int) -> bytes:
    return reduce(or_, map(int.from_bytes, lines)).to_bytes(length)


def _has_erased_wall(maze: Maze, shown: Plane, scale: int, margin: int) -> bool:
    """Tell whether a thin wall has been rubbed out, which leaves a cell that looks open and is paper."""
    for side, double, line_at in zip(
        (maze.height, maze.width), double_lines(maze), (shown.row, shown.column), strict=True
    ):
        for cell in range(side):
            # The line of a wall that is two cells deep runs between them, and misses both their middles.
            is_double = double > 0 and cell in (double, double + 1)
            if not is_double and _GAP_IN_LINE.search(line_at((cell + margin) * scale + scale // 2)):
                return True
    return False


def _has_classic_route(maze: Maze, cells: Plane, shown: Plane, scale: int) -> bool:
    """Tell whether the route in the picture, if it has one, is the one that `solve` gives this classic maze.

    Any other route means that the picture was cropped, or that it has rules and has lost its caption. That
    goes even for one as short: where turns take time, it may be all that shows the rule.
    """
    if _ROUTE not in shown.pixels:
        return True
    is_passed = bytes(bool(shows & (_ROUTE | _START | _LEVER | _EXIT)) for shows in range(256))
    on_route = bytearray(len(maze.cells))
    for row, column in find_route(maze).cells:
        on_route[row * maze.width + column] = 1
    if cells.mapped(is_passed).pixels != on_route:
        return False
    # Only under rules does a leg's number lie on the exit's icon, at its top right.
    assert maze.exit is not None
    y, x = maze.exit[0] * scale + scale * 29 // 100, maze.exit[1] * scale + scale * 66 // 100
    return shown.row(y)[x] != _ROUTE
