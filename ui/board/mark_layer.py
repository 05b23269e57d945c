"""The layer that paints what stands on the cells: the marks' icons, and the numbers of terrain."""

from typing import Any

import js

from solver.rules.book import Piece
from solver.rules.classic import OPEN, WALL
from ui.board.board import Board
from ui.board.maze_layers import FONT
from ui.board.viewport import Viewport
from ui.editing.editor import Editor
from ui.platform import dom
from ui.platform.memory import js_bytes

# A cell's side, in CSS pixels.
SMALLEST_WITH_ICON, SMALLEST_WITH_NUMBER, ROOMY = 8, 14, 34
FADED = 0.3


def mark_size(view: Viewport) -> float:
    """A mark's side in pixels: its cell's, but never too small to find or to grab."""
    return max(view.scale, 20 * view.ratio)


def icon_of(name: str) -> tuple[str, float, float, float]:
    """From the markup, where the build puts it. On a square of 24: an outline, a letter's x, y and size."""
    outline, letter = dom.each("*", dom.element("i-" + name))
    x, y, size = (float(letter.getAttribute(name)) for name in ("x", "y", "font-size"))
    return outline.getAttribute("d"), x, y, size


class MarkLayer:
    """The pieces are drawn side by side on a strip, which serves until their size changes."""

    def __init__(self, editor: Editor) -> None:
        self.faded = ""  # The letters of the marks that no longer matter.
        self._editor = editor
        self._icons: dict[str, tuple[Any, float, float, float]] = {}
        self._strip = dom.make("canvas")
        self._made_for: object = None

    def __call__(self, board: Board) -> None:
        sheet, view = self._editor.sheet, board.view
        size, letters = round(mark_size(view)), sheet.rulebook.letters
        if (size, board.theme, letters) != self._made_for:
            self._made_for = size, board.theme, letters
            self._draw_strip(board, size, [sheet.rulebook.pieces[letter] for letter in letters.encode()])
        if sheet.rules:
            self._stamp(board, size)
        overhang = (size - view.scale) / 2
        for mark, index in sorted(sheet.marks.items()):
            x, y = view.corner(divmod(index, sheet.width))
            place = round(x - overhang), round(y - overhang), size, size
            board.context.drawImage(self._strip, letters.index(chr(mark)) * size, 0, size, size, *place)

    def _stamp(self, board: Board, size: int) -> None:
        """All that a maze may have any number of."""
        sheet, view, context = self._editor.sheet, board.view, board.context
        book, (top, left, bottom, right) = sheet.rulebook, view.visible()
        many = [chr(piece.letter) for piece in book.pieces.values() if piece.most != 1]
        icons = [letter for letter in many if book.is_mark(ord(letter))]
        numbers = [letter for letter in many if letter not in icons and ord(letter) not in (OPEN, WALL)]
        if not (icons or numbers):
            return
        rows = js_bytes(memoryview(sheet.cells)[top * sheet.width : bottom * sheet.width])
        where = (rows, sheet.width, left, right) + view.corner((top, 0)) + (view.scale,)
        for letters, wide, smallest, opacity in (
            (numbers, view.scale, SMALLEST_WITH_NUMBER, 1),
            ([letter for letter in icons if letter in self.faded], size, SMALLEST_WITH_ICON, FADED),
            ([letter for letter in icons if letter not in self.faded], size, SMALLEST_WITH_ICON, 1),
        ):
            if letters:
                context.globalAlpha = opacity
                order = "".join([letter if letter in letters else " " for letter in book.letters])
                js.mazeBridge.stamp(context, self._strip, order, *(where + (wide, smallest * view.ratio)))
        context.globalAlpha = 1

    def _draw_strip(self, board: Board, size: int, pieces: list[Piece]) -> None:
        self._strip.width, self._strip.height = len(pieces) * size, size
        pen = self._strip.getContext("2d")
        pen.textAlign = "center"
        pen.lineJoin = "round"
        pen.lineWidth = 2
        pen.strokeStyle = board.colour("floor")
        for order, piece in enumerate(pieces):
            pen.setTransform(size / 24, 0, 0, size / 24, order * size, 0)
            if piece.is_mark:
                self._draw_icon(board, pen, piece)
            elif piece.letter not in (OPEN, WALL):
                # In the corner, clear of the route.
                tall = 8 if size >= ROOMY * board.view.ratio else 13
                pen.fillStyle = board.colour("on-terrain")
                pen.font = f"700 {tall}{FONT}"
                pen.fillText(chr(piece.letter), 1.5 + tall / 3, 1.5 + tall * 0.75)

    def _draw_icon(self, board: Board, pen: Any, piece: Piece) -> None:
        if piece.name not in self._icons:
            icon = icon_of(piece.name)
            self._icons[piece.name] = (js.Path2D.new(icon[0]),) + icon[1:]
        outline, x, y, tall = self._icons[piece.name]
        pen.stroke(outline)
        pen.fillStyle = board.colour(piece.name)
        pen.fill(outline)
        pen.fillStyle = board.colour("on-mark")
        pen.font = f"700 {tall}{FONT}"
        pen.fillText(dom.element("i-" + piece.name).textContent, x, y)  # A problem may have its own letter.
