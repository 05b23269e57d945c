"""Reading a screenshot of our own board, with its marks."""

from collections.abc import Iterable

from solver.maze import Maze, check_size
from solver.pictures.board_colours import FLOOR, OTHER, ROUTE, WALL
from solver.pictures.board_grid import BoardGrid, board_grid
from solver.pictures.errors import PictureError
from solver.pictures.plane import Box, Plane
from solver.reading import Found, Note, Reading
from solver.rules import classic

# An icon is never drawn smaller than this many of the smallest cells that have lines.
_WIDEST_ICON = 4


def read_board(shown: Plane) -> Reading | None:
    """`shown` is from `board_colours`. None if it has no ruled cells."""
    grid = board_grid(shown)
    if grid is None:
        return None
    height, width = len(grid.tops), len(grid.lefts)
    check_size(height, width)
    icons = _icons(shown, grid)
    cells = _cells(_without_rims(shown, icons.values()), grid)
    for mark, icon in icons.items():
        cells[_cell_under(icon, grid)] = mark
    if 0 in cells or not all(mark in cells for mark in icons):
        raise PictureError("picture_board_unclear")
    has_route = shown.crop(grid.box).pixels.count(ROUTE) > 2 * grid.inside
    if has_route and not (classic.START in icons and classic.EXIT in icons):
        raise PictureError("picture_cut_off")
    return Reading(
        [Found(Maze(height, width, cells))], [Note("picture_board", {"height": height, "width": width})]
    )


def _cells(shown: Plane, grid: BoardGrid) -> bytearray:
    cells, side = bytearray(), grid.inside
    for top in grid.tops:
        # Column after column, so that each cell is one slice.
        band = shown.crop(Box(0, top, shown.width, top + side)).transposed().pixels
        cells.extend(_letter(band[left * side : (left + side) * side]) for left in grid.lefts)
    return cells


def _letter(cell: bytes) -> int:
    """0 for a cell that does not show what it is. An arrowhead may reach over a wall."""
    walls, floors = cell.count(WALL), cell.count(FLOOR)
    if walls > 3 * floors:
        return classic.WALL
    return classic.OPEN if floors > 3 * walls or (not walls and ROUTE in cell) else 0


def _icons(shown: Plane, grid: BoardGrid) -> dict[int, Box]:
    """The box around each mark's colour. On small cells an icon reaches out of the board."""
    near = shown.around(grid.box, min(round(grid.pitch), 10 * round(grid.pitch - grid.inside)))
    rows, icons = list(shown.crop(near).rows()), {}
    for mark in classic.MARKS:
        # Where two colours blend, a stray pixel may have a mark's.
        pair = bytes([mark, mark])
        runs = [
            (row.find(pair), y, row.rfind(pair) + 2) for y, row in enumerate(rows, near.top) if pair in row
        ]
        if runs:
            lefts, ys, rights = zip(*runs, strict=True)
            icons[mark] = Box(near.left + min(lefts), ys[0], near.left + max(rights), ys[-1] + 1)
    return icons


def _cell_under(icon: Box, grid: BoardGrid) -> int:
    row = round((icon.top + icon.bottom - grid.inside - 2 * grid.tops[0]) / 2 / grid.pitch)
    column = round((icon.left + icon.right - grid.inside - 2 * grid.lefts[0]) / 2 / grid.pitch)
    wide, tall = icon.right - icon.left, icon.bottom - icon.top
    # An icon that lies far under another has lost its middle.
    is_whole = (
        abs(wide - tall) < grid.pitch * 0.7 and grid.pitch / 2 < icon.longer_side < _WIDEST_ICON * grid.pitch
    )
    if not (is_whole and 0 <= row < len(grid.tops) and 0 <= column < len(grid.lefts)):
        raise PictureError("picture_board_unclear")
    return row * len(grid.lefts) + column


def _without_rims(shown: Plane, icons: Iterable[Box]) -> Plane:
    """An icon's rim and letter have the floor's colour, also where they lie on a wall."""
    pixels = bytearray(shown.pixels)
    for icon in icons:
        left, top, right, bottom = shown.around(icon, 1 + icon.longer_side // 16)
        for at in range(top * shown.width, bottom * shown.width, shown.width):
            pixels[at + left : at + right] = pixels[at + left : at + right].replace(FLOOR, OTHER)
    return shown._replace(pixels=bytes(pixels))
