"""Asks for the marks that a maze came without, and puts the tool for each in the person's hand."""

from solver.maze import MARK_NAMES, MARKS
from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page


class MarkPrompt:
    """It asks in the order S, L, E, and stops once there is a start and an exit: the lever may be skipped."""

    def __init__(self, page: "Page") -> None:
        self.is_asking = False
        self._page = page
        self._missing: list[str] = []
        self._tool_before = page.editor.tool
        self._buttons = {name: browser.element("import-" + name) for name in MARK_NAMES.values()}
        for name in self._buttons:
            self._connect(name)
        page.editor.tool_changed.connect(self._show_tool)

    def _connect(self, name: str) -> None:
        def choose() -> None:
            self._page.editor.choose(name)
            self._page.board.canvas.focus()

        browser.on_click(self._buttons[name], choose)

    def begin(self) -> None:
        if self._page.answers.missing_marks():
            if not self._page.can_draw:
                self._page.tabs.select("map")
            self.is_asking, self._missing = True, []
            self._tool_before = self._page.editor.tool

    def end(self) -> None:
        if self.is_asking and self._page.editor.tool in self._buttons:
            self._page.editor.choose(self._tool_before)
        self.is_asking = False

    def refresh(self) -> None:
        editor = self._page.editor
        if not self._page.answers.missing_marks():
            self.end()
        browser.element("import-marks").hidden = not self.is_asking
        missing = [MARK_NAMES[mark] for mark in MARKS if mark not in editor.sheet.marks]
        if self.is_asking and missing != self._missing:
            self._missing = missing
            for name, button in self._buttons.items():
                button.hidden = name not in missing
            editor.choose(missing[0])

    def _show_tool(self) -> None:
        for name, button in self._buttons.items():
            button.setAttribute("aria-pressed", "true" if name == self._page.editor.tool else "false")
