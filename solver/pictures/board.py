"""Reading a screenshot of our own board, which is known by its colours and its grid lines."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solver.drawing.look import THEMES
from solver.maze import Maze, check_size
from solver.pictures.errors import PictureError
from solver.pictures.plane import Box, Plane
from solver.reading import Found, Note, Reading
from solver.rules.classic import MARK_NAMES, MARKS, OPEN, WALL

# What a pixel shows. Each is a bit, so that a pixel's three channels can vote with `&`.
_FLOOR, _WALL, _LINE, _ROUTE = b"\x01", b"\x02", b"\x04", b"\x08"
_OF_MARK = {mark: bytes([16 << number]) for number, mark in enumerate(MARKS)}
_TOLERANCE = 3  # Browsers round differently when they blend.
_RULED_CELL = re.compile(rb"(?<!\x04)\x04{1,4}(?=(\x01{4,}|\x02{4,}))")
_Colour = tuple[float, ...]


class _Ruling(NamedTuple):
    pitch: int
    inside: int  # The side of a cell without its line.
    x: int  # Where the inside of some cell begins.
    y: int


def read_board(width: int, height: int, rgba: bytes) -> Reading | None:
    """None unless the picture shows the board, pixel for pixel."""
    step = 4 * width
    sample = b"".join(rgba[y * step : (y + 1) * step] for y in range(0, height, height // 100 | 1))
    for theme in range(len(THEMES["floor"])):
        palette = _palette(theme)
        glimpse = _classes(sample, palette)
        if len(_RULED_CELL.findall(glimpse)) >= 3:
            bands = (rgba[at : at + 256 * step] for at in range(0, len(rgba), 256 * step))
            shown = Plane(width, height, b"".join(_classes(band, palette) for band in bands))
            if (
                (ruling := _ruling(shown))
                and (box := _extent(shown, ruling))
                and (maze := _maze(shown, ruling, box))
            ):
                return Reading(
                    [Found(maze)], [Note("picture_board", {"height": maze.height, "width": maze.width})]
                )
    return None


def _palette(theme: int) -> list[tuple[_Colour, bytes]]:
    def painted(*names: str) -> _Colour:
        colour: _Colour = (0, 0, 0)
        for name in names:
            *parts, alpha = bytes.fromhex(THEMES[name][theme][1:].ljust(8, "f"))
            colour = tuple(old + (new - old) * alpha / 255 for old, new in zip(colour, parts, strict=True))
        return colour

    return [
        (painted("floor"), _FLOOR),
        (painted("floor", "reach"), _FLOOR),
        (painted("wall"), _WALL),
        (painted("floor", "grid"), _LINE),
        (painted("wall", "grid"), _LINE),
        (painted("floor", "grid", "reach"), _LINE),
        (painted("leg-1"), _ROUTE),
        (painted("leg-2"), _ROUTE),
        *((painted(MARK_NAMES[mark]), shows) for mark, shows in _OF_MARK.items()),
    ]


def _classes(rgba: bytes, palette: list[tuple[_Colour, bytes]]) -> bytes:
    """What each pixel shows, or 0."""
    size, shown = len(rgba) // 4, 0
    channels = [bytes(rgba[channel::4]) for channel in range(3)]
    for first in range(0, len(palette), 8):
        eight, votes = palette[first : first + 8], -1
        for channel, levels in enumerate(channels):
            table = bytes(
                sum(
                    1 << bit
                    for bit, (colour, _) in enumerate(eight)
                    if abs(colour[channel] - level) <= _TOLERANCE
                )
                for level in range(256)
            )
            votes &= int.from_bytes(levels.translate(table))
        meaning = bytearray(256)
        for bit, (_, shows) in enumerate(eight):
            meaning[1 << bit] = shows[0]
        shown |= int.from_bytes(votes.to_bytes(size).translate(meaning))
    return shown.to_bytes(size)


def _ruling(shown: Plane) -> _Ruling | None:
    across, down = (
        [(cell.end(), len(cell[1]), len(cell[0])) for line in lines for cell in _RULED_CELL.finditer(line)]
        for lines in (shown.rows(400), shown.columns(400))
    )
    # Icons and routes cut many runs short, but each in another place.
    sizes = Counter((inside, line) for _, inside, line in across + down)
    inside = max(sizes, key=lambda size: sizes[size] * size[0])[0] if sizes else 0
    # Half of an outer line lies on the page, in another colour.
    line = max(
        (line for (size, line), count in sizes.items() if size == inside),
        key=lambda line: sizes[inside, line] * line**2,
        default=0,
    )
    pitch = inside + line
    phases = [Counter(begin % pitch for begin, size, _ in axis if size == inside) for axis in (across, down)]
    return _Ruling(pitch, inside, *(phase.most_common(1)[0][0] for phase in phases)) if all(phases) else None


def _extent(shown: Plane, ruling: _Ruling) -> Box | None:
    """From the inside of the first cell to the end of the last one's."""
    pitch, inside = ruling.pitch, ruling.inside
    corners = [
        (x, y)
        for y in range(ruling.y or pitch, shown.height, pitch)
        for x in range(ruling.x or pitch, shown.width, pitch)
        if _is_corner(shown, x, y)
    ]
    if not corners:
        return None
    (left, right), (top, bottom) = (_longest_run(axis, pitch) for axis in zip(*corners, strict=True))
    box = Box(left, top, right + inside, bottom + inside)
    cells = ((right - left) // pitch + 1) * ((bottom - top) // pitch + 1)
    return box if 2 * len(corners) >= cells > 1 else None


def _is_corner(shown: Plane, x: int, y: int) -> bool:
    at, pixels = y * shown.width + x, shown.pixels
    return pixels[at] in _FLOOR + _WALL and pixels[at - 1] == pixels[at - shown.width] == _LINE[0]


def _longest_run(places: Iterable[int], pitch: int) -> tuple[int, int]:
    runs: list[list[int]] = []
    for place in sorted(set(places)):
        # In a maze one cell wide, an icon or the cursor may hide all the corners that there are in a row.
        if runs and place - runs[-1][1] <= 3 * pitch:
            runs[-1][1] = place
        else:
            runs.append([place, place])
    first, last = max(runs, key=lambda run: run[1] - run[0])
    return first, last


def _is_cut_off(shown: Plane, ruling: _Ruling, box: Box) -> bool:
    """Whether the last cells are not whole, or the grid goes on beyond the box."""
    if box.right > shown.width or box.bottom > shown.height:
        return True
    line = ruling.pitch - ruling.inside
    for at, length, span, begin, end in (
        (shown.row, shown.height, slice(box.left, box.right), box.top, box.bottom),
        (shown.column, shown.width, slice(box.top, box.bottom), box.left, box.right),
    ):
        last = at(end - 1)[span]
        if 2 * last.count(0) > len(last):
            return True
        for outside in (begin - line - 1, end + line):
            beyond = at(outside)[span] if 0 <= outside < length else b""
            crossings = beyond[ruling.inside :: ruling.pitch]
            if 2 * crossings.count(_LINE) > len(crossings) or _WALL * ruling.inside in beyond:
                return True
    return False


def _maze(shown: Plane, ruling: _Ruling, box: Box) -> Maze | None:
    pitch, inside = ruling.pitch, ruling.inside
    tops, lefts = range(box.top, box.bottom, pitch), range(box.left, box.right, pitch)
    check_size(len(tops), len(lefts))
    icons = _icons(shown, box, pitch - inside)
    # White floor and grey lines are anyone's. Our walls or our icons are not.
    if not icons and _WALL * inside not in shown.crop(box).pixels:
        return None
    if _is_cut_off(shown, ruling, box):
        raise PictureError("picture_cut_off")
    shown = _blanked(shown, icons.values())
    cells = bytearray()
    for top in tops:
        # Column after column, so that each cell is one slice.
        band = shown.crop(Box(box.left, top, box.right, top + inside)).transposed().pixels
        cells += bytes(
            _letter(band[at * inside : (at + inside) * inside]) for at in range(0, len(lefts) * pitch, pitch)
        )
    for mark, icon in icons.items():
        row = ((icon.top + icon.bottom) // 2 - box.top) // pitch
        column = ((icon.left + icon.right) // 2 - box.left) // pitch
        wide, tall = icon.right - icon.left, icon.bottom - icon.top
        # An icon that is partly under another has lost its middle.
        if not (0 <= row < len(tops) and 0 <= column < len(lefts) and 0.7 < wide / tall < 1.3):
            raise PictureError("picture_hidden")
        cells[row * len(lefts) + column] = mark
    if 0 in cells or not all(mark in cells for mark in icons):
        row, column = divmod(max(0, cells.find(0)), len(lefts))
        if icons and min(icon.longer_side for icon in icons.values()) > pitch:
            raise PictureError("picture_hidden")
        raise PictureError("picture_unclear", x=lefts[column] + inside // 2, y=tops[row] + inside // 2)
    return Maze(len(tops), len(lefts), cells)


def _letter(cell: bytes) -> int:
    """0 for a cell that does not show what it is. An arrowhead may reach over a wall."""
    walls, floors = cell.count(_WALL), cell.count(_FLOOR)
    if walls > 3 * floors:
        return WALL
    return OPEN if floors > 3 * walls or (not walls and _ROUTE in cell) else 0


def _icons(shown: Plane, board: Box, line: int) -> dict[int, Box]:
    """The box around each mark's colour. An icon on small cells reaches out of the board."""
    near = _grown(board, 10 * line, shown)
    part, icons = shown.crop(near), {}
    for mark, shows in _OF_MARK.items():
        # Where two colours blend, a stray pixel may have a mark's.
        runs = [
            (run.start(), y, run.end())
            for y, row in enumerate(part.rows())
            if shows * 3 in row
            for run in re.finditer(re.escape(shows) + b"{3,}", row)
        ]
        if runs:
            lefts, ys, rights = zip(*runs, strict=True)
            icons[mark] = Box(
                near.left + min(lefts), near.top + ys[0], near.left + max(rights), near.top + ys[-1] + 1
            )
    return icons


def _grown(box: Box, by: int, shown: Plane) -> Box:
    left, top = max(0, box.left - by), max(0, box.top - by)
    return Box(left, top, min(shown.width, box.right + by), min(shown.height, box.bottom + by))


def _blanked(shown: Plane, icons: Iterable[Box]) -> Plane:
    """An icon's rim and letter have the floor's colour, also where they lie on a wall."""
    pixels = bytearray(shown.pixels)
    for icon in icons:
        left, top, right, bottom = _grown(icon, 1 + icon.longer_side // 16, shown)
        for at in range(top * shown.width, bottom * shown.width, shown.width):
            pixels[at + left : at + right] = pixels[at + left : at + right].replace(_FLOOR, b"\0")
    return shown._replace(pixels=bytes(pixels))
