"""The buttons around the board: tools, undo and redo, whole-board edits and zoom."""

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.page import Page

ZOOM_STEP = 1.5


class Toolbar:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._tools = browser.each("[data-tool]")
        editor, commands = page.editor, page.commands
        for button in self._tools:
            browser.on(button, "click", lambda event: editor.choose(_data(event, "tool")))
        for button in browser.each("[data-transform]"):
            browser.on(button, "click", lambda event: commands.transform(_data(event, "transform")))
        browser.on_click(browser.element("undo"), commands.undo)
        browser.on_click(browser.element("redo"), commands.redo)
        browser.on_click(browser.element("zoom-in"), lambda: self._zoom(ZOOM_STEP))
        browser.on_click(browser.element("zoom-out"), lambda: self._zoom(1 / ZOOM_STEP))
        browser.on_click(browser.element("fit"), self._fit)
        for signal in (editor.tool_changed, editor.committed, editor.opened):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        editor, history = self._page.editor, self._page.editor.history
        self._page.board.canvas.setAttribute("data-using", editor.tool)
        for button in self._tools:
            button.setAttribute("aria-pressed", _truth(button.getAttribute("data-tool") == editor.tool))
        # Not `disabled`, which would throw the keyboard's focus off the button at the last step.
        browser.element("undo").setAttribute("aria-disabled", _truth(not (history.done or history.before)))
        browser.element("redo").setAttribute("aria-disabled", _truth(not (history.undone or history.after)))

    def _zoom(self, factor: float) -> None:
        board, view = self._page.board, self._page.board.view
        x, y = view.width / 2, view.height / 2
        if board.canvas.matches(":focus-visible"):
            left, top = view.corner(self._page.cursor.position)
            x, y = left + view.scale / 2, top + view.scale / 2
        view.zoom(factor, x, y)
        board.repaint()

    def _fit(self) -> None:
        self._page.board.view.fit()
        self._page.board.repaint()


def _data(event: "Any", name: str) -> str:
    return str(event.currentTarget.getAttribute("data-" + name))


def _truth(value: bool) -> str:
    return "true" if value else "false"
