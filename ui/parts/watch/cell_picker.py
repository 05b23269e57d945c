"""Choosing a cell of the board: by a tap or a click, by the arrow keys and Enter, or from the list."""

from collections.abc import Callable
from typing import Any

from pyscript.ffi import is_none

from solver.maze import Position
from ui.board.board import Board
from ui.board.cursor import Cursor
from ui.platform import dom

# A pointer that moves further, in CSS pixels, is panning.
TAP_PX = 10
DOUBLE_TAP_MS = 300


class CellPicker:
    """Calls `pick` with the cell that the person chooses, while it `is_on`.

    A tap on the board goes to `move_closer` first, and chooses nothing if that returns True.
    It `is_aiming` while the keyboard, not a click, has brought the focus to the board.
    """

    def __init__(
        self,
        board: Board,
        cursor: Cursor,
        pick: Callable[[Position], None],
        move_closer: Callable[[Position], bool],
    ) -> None:
        self.is_on = self.is_aiming = False
        self._board, self._cursor, self._pick = board, cursor, pick
        self._move_closer = move_closer
        self._last_tap = 0.0, 0.0, 0.0, (0, 0)  # Its time, x, y and cell.
        self._press: tuple[int, float, float] | None = None
        canvas = board.canvas
        dom.on(canvas, "pointerdown", self._down)
        dom.on(canvas, "pointerup", self._up)
        dom.on(canvas, "pointercancel", self._up)
        dom.on(canvas, "keydown", self._key)
        dom.on(canvas, "focus", lambda _: self._aim(canvas.matches(":focus-visible")))
        dom.on(canvas, "blur", lambda _: self._aim(False))
        dom.on(dom.each(".watch-entries")[0], "click", self._listed)

    def _aim(self, is_aiming: bool) -> None:
        self.is_aiming = is_aiming
        if is_aiming and self.is_on:
            self._cursor.move()

    def _down(self, event: Any) -> None:
        # A second finger makes it a pinch.
        is_tap = self._press is None and event.button == 0
        self._press = event.pointerId if is_tap else -1, event.clientX, event.clientY
        self.is_aiming = False

    def _up(self, event: Any) -> None:
        press, self._press, view = self._press, None, self._board.view
        if not self.is_on or press is None or press[0] != event.pointerId or event.type != "pointerup":
            return
        row, column = view.cell_at(*self._board.point(event))
        is_still = max(abs(event.clientX - press[1]), abs(event.clientY - press[2])) <= TAP_PX
        if is_still and 0 <= row < view.rows and 0 <= column < view.columns:
            self._tap(event, (row, column))

    def _tap(self, event: Any, cell: Position) -> None:
        time, x, y, before = self._last_tap
        self._last_tap = event.timeStamp, event.clientX, event.clientY, cell
        is_same_place = max(abs(event.clientX - x), abs(event.clientY - y)) <= TAP_PX
        if is_same_place and cell != before and event.timeStamp - time < DOUBLE_TAP_MS:
            return  # The first half of a double tap has moved the view.
        if not self._move_closer(cell):
            self._pick(cell)

    def _listed(self, event: Any) -> None:
        button = event.target.closest("button")
        # By the second half of a double click, the list may be that of the next question.
        if not is_none(button) and event.detail < 2:
            row, column = button.value.split()
            self._board.view.reveal((int(row), int(column)))
            self._pick((int(row), int(column)))
            dom.reveal(dom.element("quiz-verdict"))

    def _key(self, event: Any) -> None:
        if not self.is_on:
            return
        if event.key in ("Enter", " "):
            event.preventDefault()
            if self.is_aiming and not event.repeat:
                self._pick(self._cursor.position)
            self._aim(True)
        elif event.key.startswith("Arrow"):
            self.is_aiming = True
