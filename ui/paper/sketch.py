"""The maze for paper, drawn at once and without the engine, at any size."""

from collections.abc import Sequence
from typing import Any

import js

from solver.drawing.lattice import double_lines
from solver.errors import MazeError
from solver.rules.course import indexes_of
from ui.board.spreading import spread, thin_reaches
from ui.editing.maze_data import maze_of
from ui.editing.sheet import Sheet
from ui.engine.work import MOST_ON_PAGE
from ui.platform import dom
from ui.platform.memory import js_bytes

PIXELS_A_SIDE, LEAST_MARK, ICON_SIDE = 2400, 40, 24


def thin_lattice(sheet: Sheet) -> tuple[int, int] | None:
    """The maze's `double_lines`, if it gets thin walls. Rules and problems need cells to count."""
    if sheet.rules or sheet.problem or len(sheet.cells) > MOST_ON_PAGE:
        return None
    try:
        return double_lines(maze_of(sheet.data))
    except MazeError:
        return None


def sketch(sheet: Sheet, lattice: tuple[int, int] | None) -> Any:
    """A canvas, with room all around for the outer wall and the marks."""
    scale = max(1, PIXELS_A_SIDE // (max(sheet.height, sheet.width) + 2))
    rim = max(scale, LEAST_MARK)
    wide, tall = sheet.width * scale + 2 * rim, sheet.height * scale + 2 * rim
    draft, canvas = [dom.make("canvas", width=wide, height=tall) for _ in range(2)]
    pen = draft.getContext("2d")
    pen.fillStyle, pen.textAlign = "#fff", "center"
    pen.fillRect(0, 0, wide, tall)
    pen.translate(rim, rim)
    if lattice:
        _spread(pen, sheet, scale, thin_reaches(scale), lattice)
    else:
        _blocks(pen, sheet, scale)
    _pieces(pen, sheet, scale, bool(lattice))
    # Chrome prints a canvas by playing its calls again. Rounded one by one, they would lose thin walls.
    canvas.getContext("2d").drawImage(draft, 0, 0)
    return canvas


def _blocks(pen: Any, sheet: Sheet, scale: int) -> None:
    wide, tall, edge = sheet.width * scale, sheet.height * scale, min(6, scale // 10)
    pen.fillStyle, pen.lineWidth = "#cfcfcf" if edge else "#555", 2 * max(5, min(12, scale // 6))
    pen.strokeRect(0, 0, wide, tall)
    pen.fillRect(0, 0, wide, tall)
    _spread(pen, sheet, scale, (edge, 0), (-1, -1))
    if edge:
        lines = [f"M0 {y}H{wide}" for y in range(scale, tall, scale)]
        lines += [f"M{x} 0V{tall}" for x in range(scale, wide, scale)]
        pen.strokeStyle, pen.lineWidth = "#0005", edge / 2
        pen.stroke(js.Path2D.new("".join(lines)))


def _spread(pen: Any, sheet: Sheet, scale: int, reaches: Sequence[float], doubles: Sequence[int]) -> None:
    floor = dom.make("canvas", width=sheet.width, height=sheet.height)
    for colour, reach in (("#000000", reaches[0]), ("#ffffff", reaches[1])):
        palette = " ".join([letter + colour for letter in sheet.rulebook.letters if letter != "X"])
        js.mazeBridge.writePixels(floor, js_bytes(sheet.cells), 0, palette)
        spread(pen, floor, (0, 0, sheet.height, sheet.width), doubles, scale, reach)


def _pieces(pen: Any, sheet: Sheet, scale: int, thin: bool) -> None:
    """Marks as the page's icons, big enough to find. Terrain as its number, where that can be read."""
    is_small = len(sheet.cells) <= MOST_ON_PAGE
    side = max(scale * (1.4 if thin else 1), 0 if is_small else LEAST_MARK)
    for letter, piece in sheet.rulebook.pieces.items():
        if chr(letter) in "OX" or not (is_small or piece.is_mark):
            continue
        icon = dom.each(f"#i-{piece.name} > *")
        for at in indexes_of(letter, sheet.cells, MOST_ON_PAGE if is_small else 100):
            x, y = [(line + 0.5) * scale - side / 2 for line in (at % sheet.width, at // sheet.width)]
            pen.save()
            pen.transform(side / ICON_SIDE, 0, 0, side / ICON_SIDE, x, y)
            pen.fillStyle, size, place = "#000", "10", [6.0, 10.0]
            if icon:
                pen.fill(js.Path2D.new(icon[0].getAttribute("d")))
                pen.fillStyle, size = "#fff", icon[1].getAttribute("font-size")
                place = [float(icon[1].getAttribute(axis)) for axis in "xy"]
            pen.font = f"bold {size}px sans-serif"
            pen.fillText(chr(letter), *place)
            pen.restore()
