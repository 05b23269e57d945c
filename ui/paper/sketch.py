"""The maze for paper, drawn at once and without the engine, at any size.

As on the board, walls are what stays when the floor's picture is spread in black, and then less far in white.
"""

from typing import Any

import js

from solver.drawing.lattice import double_lines
from solver.errors import MazeError
from solver.rules.course import indexes_of
from ui.editing.maze_data import maze_of
from ui.editing.sheet import Sheet
from ui.engine.work import MOST_ON_PAGE
from ui.platform import dom
from ui.platform.memory import js_bytes

PIXELS_A_SIDE = 2400


def looks_thin(sheet: Sheet) -> bool:
    if sheet.rules or sheet.problem or len(sheet.cells) > MOST_ON_PAGE:
        return False
    try:
        return double_lines(maze_of(sheet.data)) == (-1, -1)
    except MazeError:
        return False


def sketch(sheet: Sheet, thin: bool) -> list[Any]:
    """The walls, and the marks to lay over them. Both have a cell of room all around."""
    return [_walls(sheet, thin), _marks(sheet, thin)]


def _walls(sheet: Sheet, thin: bool) -> Any:
    height, width = sheet.height, sheet.width
    scale = max(1, PIXELS_A_SIDE // (max(height, width) + 2))
    canvas = dom.make("canvas", width=(width + 2) * scale, height=(height + 2) * scale)
    context, floor = canvas.getContext("2d"), dom.make("canvas", width=width, height=height)
    context.imageSmoothingEnabled, context.fillStyle = False, "#fff"
    context.fillRect(0, 0, canvas.width, canvas.height)
    inner, outer = (scale * 2 // 5, scale * 3 // 5) if thin else (0, min(6, scale // 10))
    if not thin:
        context.fillStyle, context.lineWidth = "#cfcfcf" if outer else "#555", 2 * max(1, min(12, scale // 6))
        context.strokeRect(scale, scale, width * scale, height * scale)
        context.fillRect(scale, scale, width * scale, height * scale)
    for colour, reach in (("#000000", outer), ("#ffffff", inner)):
        palette = " ".join([letter + colour for letter in sheet.rulebook.letters if letter != "X"])
        js.mazeBridge.writePixels(floor, js_bytes(sheet.cells), 0, palette)
        shifts = {scale - reach, scale, scale + reach}
        for x, y in [(x, y) for x in shifts for y in shifts]:
            context.drawImage(floor, x, y, width * scale, height * scale)
    return canvas


def _marks(sheet: Sheet, thin: bool) -> Any:
    height, width, parts = sheet.height, sheet.width, []
    is_small = len(sheet.cells) <= MOST_ON_PAGE
    if is_small and not thin:
        lines = [f"M0 {row}H{width}" for row in range(1, height)]
        lines += [f"M{column} 0V{height}" for column in range(1, width)]
        parts.append(f'<path d="{"".join(lines)}" stroke="#0005" stroke-width=".02"/>')
    for letter, piece in sheet.rulebook.pieces.items():
        if letter in (ord("O"), ord("X")) or not (is_small or piece.is_mark):
            continue
        side = 1 if is_small else max(height, width) / 50
        for at in indexes_of(letter, sheet.cells, MOST_ON_PAGE if is_small else 100):
            y, x = at // width + (1 - side) / 2, at % width + (1 - side) / 2
            parts.append(
                f'<use href="#i-{piece.name}" transform="translate({x} {y}) scale({side / 24})"'
                f' style="--{piece.name}: #000; --on-mark: #fff"/>'
                if piece.is_mark
                else f'<text x="{x + 0.1}" y="{y + 0.45}" font-size=".45">{chr(letter)}</text>'
            )
    holder = dom.make("div")
    holder.innerHTML = f'<svg viewBox="-1 -1 {width + 2} {height + 2}">{"".join(parts)}</svg>'
    return holder.firstChild
