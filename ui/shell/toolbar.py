"""The buttons around the board: tools, undo and redo, whole-board edits and zoom."""

from typing import Any

from ui.board.board import Board
from ui.board.cursor import Cursor
from ui.editing.board_edits import BoardEdits
from ui.editing.editor import Editor
from ui.platform import dom

ZOOM_STEP = 1.5


class Toolbar:
    def __init__(self, editor: Editor, edits: BoardEdits, board: Board, cursor: Cursor) -> None:
        self._editor, self._board, self._cursor = editor, board, cursor
        self._tools = dom.each("[data-tool]")
        for button in self._tools:
            dom.on(button, "click", lambda event: editor.choose(_data(event, "tool")))
        for button in dom.each("[data-transform]"):
            dom.on(button, "click", lambda event: edits.transform(_data(event, "transform")))
        dom.on_click(dom.element("undo"), edits.undo)
        dom.on_click(dom.element("redo"), edits.redo)
        dom.on_click(dom.element("zoom-in"), lambda: self._zoom(ZOOM_STEP))
        dom.on_click(dom.element("zoom-out"), lambda: self._zoom(1 / ZOOM_STEP))
        dom.on_click(dom.element("fit"), self._fit)
        for signal in (editor.tool_changed, editor.committed, editor.opened):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        editor, history = self._editor, self._editor.history
        self._board.canvas.setAttribute("data-using", editor.tool)
        for button in self._tools:
            dom.set_aria(button, "pressed", button.getAttribute("data-tool") == editor.tool)
        # Not `disabled`, which would throw the keyboard's focus off the button at the last step.
        dom.set_aria(dom.element("undo"), "disabled", not (history.done or history.before))
        dom.set_aria(dom.element("redo"), "disabled", not (history.undone or history.after))

    def _zoom(self, factor: float) -> None:
        board, view = self._board, self._board.view
        x, y = view.width / 2, view.height / 2
        if board.canvas.matches(":focus-visible"):
            left, top = view.corner(self._cursor.position)
            x, y = left + view.scale / 2, top + view.scale / 2
        view.zoom(factor, x, y)
        board.repaint()

    def _fit(self) -> None:
        self._board.view.fit()
        self._board.repaint()


def _data(event: Any, name: str) -> str:
    return str(event.currentTarget.getAttribute("data-" + name))
