"""The layers that paint the maze itself: its cells and its grid."""

from typing import Any

import js

from ui.board.board import Board, Pixels
from ui.editing.editor import Editor

FONT = "px system-ui, sans-serif"


class CellLayer:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._pixels = Pixels({})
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
        colours = self._pixels.colours = {"X": "wall", "O": "floor", "S": "floor", "L": "floor", "E": "floor"}
        for piece in sheet.rulebook.pieces.values():
            colours.setdefault(chr(piece.letter), "under-" + piece.name)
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
