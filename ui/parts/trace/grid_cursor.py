"""The keyboard's cursor on a typed input's grid, which tells a screen reader what each cell holds."""

from typing import Any

from solver.maze import Position
from ui.board.board import Board
from ui.board.keyboard import ARROWS, LEAPS
from ui.engine.queue import Engine
from ui.parts.trace import jobs
from ui.parts.trace.feed import TraceFeed
from ui.platform import dom
from ui.platform.texts import texts

# By a cell's letter in the frame's picture, the entry in the board's key that names its variables.
KEY_ENTRIES = {"v": "marks", "o": "marks", "f": "frontier"}


class GridCursor:
    """Takes the board's arrow keys from the open maze's cursor while a typed input is watched."""

    def __init__(self, feed: TraceFeed, engine: Engine, board: Board) -> None:
        self._feed, self._engine, self._board = feed, engine, board
        self._position: Position = (0, 0)
        self._is_shown = False
        stage = dom.element("stage")
        dom.on(stage, "focus", self._focus, capture=True)
        dom.on(stage, "keydown", self._key, capture=True)
        dom.on(board.canvas, "blur", self._blur)

    def paint(self, board: Board) -> None:
        view, (row, column) = board.view, self._position
        if self._is_shown and row < view.rows and column < view.columns:
            board.context.lineWidth, board.context.strokeStyle = 3 * view.ratio, board.colour("cursor")
            x, y = view.corner(self._position)
            board.context.strokeRect(x, y, view.scale, view.scale)

    def _is_mine(self, event: Any) -> bool:
        return self._feed.typed is not None and event.target.id == self._board.canvas.id

    def _focus(self, event: Any) -> None:
        if self._is_mine(event):
            event.stopPropagation()
            if event.target.matches(":focus-visible"):
                self._move(0, 0)

    def _key(self, event: Any) -> None:
        step = ARROWS.get(event.key) or LEAPS.get(event.key)
        if step and self._is_mine(event) and not (event.ctrlKey or event.metaKey or event.altKey):
            event.stopPropagation()
            event.preventDefault()
            self._move(*step)

    def _blur(self, _: Any) -> None:
        if self._is_shown:
            self._is_shown = False
            self._board.repaint()

    def _move(self, down: int, right: int) -> None:
        frame = self._feed.frame
        if frame is None or frame["grid"] is None or not frame["grid"]["number"]:
            return
        height, width = frame["size"]
        row = max(0, min(self._position[0] + down, height - 1))
        column = max(0, min(self._position[1] + right, width - 1))
        self._position, self._is_shown = (row, column), True
        self._board.view.reveal(self._position)
        self._board.repaint()
        entry = KEY_ENTRIES.get(chr(frame["picture"][row * width + column]).lower(), "")
        names = frame["key"].get(entry)
        numbers = [
            each.split()[2] for each in frame["labels"].split(",") if each.startswith(f"{row} {column} ")
        ]

        def speak(symbol: str) -> None:
            words = [texts("cell.piece", name=symbol, row=row, column=column)]
            if names:
                words.append(texts("trace.cell_in_" + entry, name=names))
            texts.say(dom.element("spoken"), None).textContent = ". ".join(words + numbers)

        self._engine.call(jobs.symbol_at, frame["step"], row, column).then(speak)
