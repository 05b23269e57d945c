"""The layers that paint the maze itself: cells, grid and marks."""

from typing import Any

import js

from solver.rules.classic import MARK_NAMES, MARKS
from ui.board.board import Board, Pixels
from ui.board.viewport import Viewport
from ui.editing.editor import Editor
from ui.platform import dom

FONT = "px system-ui, sans-serif"


def _icon(mark: int) -> tuple[str, float, float]:
    outline, letter = dom.each("*", dom.element("i-" + MARK_NAMES[mark]))
    return outline.getAttribute("d"), float(letter.getAttribute("y")), float(letter.getAttribute("font-size"))


# From the markup, where the build puts them. On a 24 by 24 square: an outline, a letter's baseline and size.
ICONS = {mark: _icon(mark) for mark in MARKS}


class CellLayer:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._pixels = Pixels({"X": "wall", "O": "floor", "S": "floor", "L": "floor", "E": "floor"})
        self._theme = 0
        self._refreshed: set[int] = set()

    def __call__(self, board: Board) -> None:
        self.refresh(board)
        self.draw(board)

    def draw(self, board: Board) -> None:
        self._pixels.draw(board)

    def take_refreshed(self) -> set[int]:
        """The rows whose pixels have been written since the last call."""
        rows, self._refreshed = self._refreshed, set()
        return rows

    def refresh(self, board: Board) -> None:
        sheet = self._editor.sheet
        if sheet.stale_rows == set() and self._theme == board.theme:
            return
        everything = sheet.stale_rows is None or self._theme != board.theme
        rows = list(range(sheet.height)) if everything else sorted(sheet.stale_rows or ())
        sheet.stale_rows, self._theme = set(), board.theme
        # Neighbouring rows go over together.
        bands: list[list[int]] = []
        for row in rows:
            if bands and bands[-1][1] == row:
                bands[-1][1] += 1
            else:
                bands.append([row, row + 1])
        for first, end in bands:
            self._pixels.write(board, memoryview(sheet.cells)[first * sheet.width : end * sheet.width], first)
        self._refreshed.update(rows)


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
    """The three icons are drawn side by side on a strip, which serves until their size changes."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._paths = [js.Path2D.new(ICONS[mark][0]) for mark in MARKS]
        self._strip = dom.make("canvas")
        self._made_for: object = None

    def __call__(self, board: Board) -> None:
        sheet, view = self._editor.sheet, board.view
        size = round(mark_size(view))
        if (size, board.theme) != self._made_for:
            self._made_for = size, board.theme
            self._draw_icons(board, size)
        overhang = (size - view.scale) / 2
        for mark, index in sorted(sheet.marks.items()):
            x, y = view.corner(divmod(index, sheet.width))
            place = round(x - overhang), round(y - overhang), size, size
            board.context.drawImage(self._strip, MARKS.index(mark) * size, 0, size, size, *place)

    def _draw_icons(self, board: Board, size: int) -> None:
        self._strip.width, self._strip.height = len(MARKS) * size, size
        pen = self._strip.getContext("2d")
        pen.textAlign = "center"
        pen.lineJoin = "round"
        pen.lineWidth = 2
        pen.strokeStyle = board.colour("floor")
        for order, mark in enumerate(MARKS):
            pen.setTransform(size / 24, 0, 0, size / 24, order * size, 0)
            pen.stroke(self._paths[order])
            pen.fillStyle = board.colour(MARK_NAMES[mark])
            pen.fill(self._paths[order])
            pen.fillStyle = board.colour("on-mark")
            pen.font = f"700 {ICONS[mark][2]}{FONT}"
            pen.fillText(chr(mark), 12, ICONS[mark][1])
