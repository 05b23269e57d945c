"""The layers that paint the maze itself: cells, grid and marks."""

import js

from solver.maze import EXIT, LEVER, MARK_NAMES, START
from ui.board import Board, Pixels
from ui.editor import Editor
from ui.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FONT = "px system-ui, sans-serif"
# On a 24 by 24 square: a disc, a box with a handle, and a door. With each, its letter's baseline and size.
ICONS = {
    START: ("M12 2.5a9.5 9.5 0 1 0 .01 0z", 16.3, 12),
    LEVER: (
        "M6 9h5.2l3.3-4.3a2.5 2.5 0 1 1 1.9 1.4L14.2 9H18a3 3 0 0 1 3 3v6.5a3 3 0 0 1-3 3H6"
        "a3 3 0 0 1-3-3V12a3 3 0 0 1 3-3z",
        19,
        10.5,
    ),
    EXIT: ("M4 21.5V10.5a8 8 0 0 1 16 0v11z", 17.3, 12),
}
_FRAME_CELLS = 512 * 512


class CellLayer:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._pixels = Pixels({"X": "wall", "O": "floor", "S": "floor", "L": "floor", "E": "floor"})
        self._theme = 0

    def __call__(self, board: Board) -> None:
        sheet = self._editor.sheet
        everything = sheet.stale_rows is None or self._theme != board.theme
        stale = list(range(sheet.height)) if everything else sorted(sheet.stale_rows or ())
        # A big board takes a few frames, so that none of them is long.
        rows, later = stale[: _FRAME_CELLS // sheet.width], stale[_FRAME_CELLS // sheet.width :]
        sheet.stale_rows, self._theme = set(later), board.theme
        if later:
            board.repaint()
        # Neighbouring rows go over together.
        bands: list[list[int]] = []
        for row in rows:
            if bands and bands[-1][1] == row:
                bands[-1][1] += 1
            else:
                bands.append([row, row + 1])
        for first, end in bands:
            self._pixels.write(board, memoryview(sheet.cells)[first * sheet.width : end * sheet.width], first)
        self._pixels.draw(board)


class GridLayer:
    def __init__(self) -> None:
        self._made_for: object = None
        self._path: Any = None

    def __call__(self, board: Board) -> None:
        view, context = board.view, board.context
        top, left, bottom, right = view.visible()
        shape = (top, left, bottom, right, view.scale / view.ratio >= 6)
        if shape != self._made_for:
            rows = range(top, bottom + 1) if shape[4] else (0, view.rows)
            columns = range(left, right + 1) if shape[4] else (0, view.columns)
            lines = [f"M{left} {row}H{right}" for row in rows] + [f"M{at} {top}V{bottom}" for at in columns]
            self._made_for, self._path = shape, js.Path2D.new("".join(lines))
        thickness = max(1, int(view.ratio))
        nudge = thickness % 2 / 2
        context.setTransform(view.scale, 0, 0, view.scale, view.left + nudge, view.top + nudge)
        context.lineWidth = thickness / view.scale
        context.strokeStyle = board.colour("grid")
        context.stroke(self._path)


def mark_size(view: Viewport) -> float:
    """A mark's side in pixels: its cell's, but never too small to find or to grab."""
    return max(view.scale, 20 * view.ratio)


class MarkLayer:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._paths = {mark: js.Path2D.new(icon[0]) for mark, icon in ICONS.items()}

    def __call__(self, board: Board) -> None:
        sheet, view, context = self._editor.sheet, board.view, board.context
        size = mark_size(view)
        context.textAlign = "center"
        context.lineJoin = "round"
        context.lineWidth = 2
        context.strokeStyle = board.colour("floor")
        for mark, index in sorted(sheet.marks.items()):
            x, y = view.corner(divmod(index, sheet.width))
            overhang = (size - view.scale) / 2
            context.setTransform(size / 24, 0, 0, size / 24, x - overhang, y - overhang)
            context.stroke(self._paths[mark])
            context.fillStyle = board.colour(MARK_NAMES[mark])
            context.fill(self._paths[mark])
            context.fillStyle = board.colour("on-mark")
            context.font = f"700 {ICONS[mark][2]}{FONT}"
            context.fillText(chr(mark), 12, ICONS[mark][1])
