"""The dialog that shows a picture beside the maze that was read from it."""

from collections.abc import Callable
from typing import Any

import js

from ui.board.board import Board
from ui.editing.maze_data import MazeData
from ui.parts.importer.card import list_notes
from ui.parts.importer.imported import ImportNotes
from ui.platform import dom
from ui.platform.texts import texts

# A picture up to this wide is enlarged, with hard edges. A wider one is shrunk, smoothly.
WIDEST_ENLARGED = 250
PREVIEW_PIXELS = 640
SMALLEST_CELL_WITH_LINES = 6


class PictureDialog:
    """Asks the person whether the maze that was read from a picture is right."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._dialog = dom.element("picture-dialog")
        self._original = dom.element("picture-original")
        self._accept: Callable[[], object] = lambda: None
        dom.on_click(dom.element("picture-accept"), self._finish)
        dom.on_click(dom.element("picture-cancel"), self.close)
        dom.on(self._original, "load", lambda _: self._sharpen())

    def open(self, picture: Any, maze: MazeData, notes: ImportNotes, accept: Callable[[], object]) -> None:
        self._accept = accept
        js.URL.revokeObjectURL(self._original.src)
        self._original.src = js.URL.createObjectURL(picture)
        dom.element("picture-read").replaceChildren(self._draw_cells(maze))
        texts.say(dom.element("picture-size"), "import.read_as", height=maze["height"], width=maze["width"])
        list_notes(dom.element("picture-notes"), notes)
        self._dialog.showModal()

    def _draw_cells(self, maze: MazeData) -> Any:
        """Return a canvas of the maze. Big cells get lines, so that it is not taken for the picture."""
        height, width = maze["height"], maze["width"]
        side = max(1, PREVIEW_PIXELS // max(height, width))
        canvas = dom.make("canvas", width=width * side, height=height * side, aria_hidden="true")
        pen = canvas.getContext("2d")
        pen.imageSmoothingEnabled = False
        pen.drawImage(self._board.thumbnail(maze), 0, 0, width * side, height * side)
        if side >= SMALLEST_CELL_WITH_LINES:
            pen.fillStyle = self._board.colour("muted")
            for row in range(1, height):
                pen.fillRect(0, row * side, width * side, 1)
            for column in range(1, width):
                pen.fillRect(column * side, 0, 1, height * side)
        return canvas

    def close(self) -> None:
        self._dialog.close()

    def _finish(self) -> None:
        self.close()
        self._accept()

    def _sharpen(self) -> None:
        is_small = self._original.naturalWidth <= WIDEST_ENLARGED
        self._original.style.imageRendering = "pixelated" if is_small else "auto"
