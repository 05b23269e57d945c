"""The buttons around the board: tools, undo and redo, whole-board edits and zoom."""

from typing import Any

from pyscript.ffi import is_none

from solver.rules.book import Rulebook
from ui.board.board import Board
from ui.board.cursor import Cursor
from ui.board.piece_names import piece_name
from ui.editing.board_edits import BoardEdits
from ui.editing.editor import Editor
from ui.editing.tools import floor_tool
from ui.platform import dom
from ui.platform.texts import texts

ZOOM_STEP = 1.5


class Toolbar:
    """Connects the buttons around the board, and shows the tools that the maze's rules have."""

    def __init__(self, editor: Editor, edits: BoardEdits, board: Board, cursor: Cursor) -> None:
        self._editor, self._board, self._cursor = editor, board, cursor
        self._tools: list[Any] = []
        self._rules: object = None  # The rules and the language that the buttons were last made for.
        for group in ("tools", "pieces"):
            dom.on(dom.element(group), "click", self._choose_tool)
        for button in dom.each("[data-transform]"):
            dom.on(button, "click", lambda event: edits.transform(event.currentTarget.dataset.transform))
        dom.on_click(dom.element("undo"), edits.undo)
        dom.on_click(dom.element("redo"), edits.redo)
        dom.on_click(dom.element("zoom-in"), lambda: self._zoom(ZOOM_STEP))
        dom.on_click(dom.element("zoom-out"), lambda: self._zoom(1 / ZOOM_STEP))
        dom.on_click(dom.element("fit"), self._fit)
        for signal in (editor.tool_changed, editor.committed, editor.opened, texts.changed):
            signal.connect(self._refresh)
        editor.tool_changed.connect(self._reveal_tool)
        self._refresh()

    def _refresh(self) -> None:
        editor, history = self._editor, self._editor.history
        if self._rules != (editor.maze.rules, texts.language):
            self._follow_rules()
        self._board.canvas.setAttribute("data-using", editor.tool)
        for button in self._tools:
            dom.set_aria(
                button, "pressed", button.getAttribute("data-tool") in (editor.tool, editor.shape_tool)
            )
        # Not `disabled`, which would throw the keyboard's focus off the button at the last step.
        dom.set_aria(dom.element("undo"), "disabled", not (history.done or history.before))
        dom.set_aria(dom.element("redo"), "disabled", not (history.undone or history.after))

    def _reveal_tool(self) -> None:
        """Scroll the tools to the chosen one, which a key or a change of rules may have chosen."""
        for button in dom.each(f"#toolbar [data-tool={self._editor.shape_tool or self._editor.tool}]"):
            dom.reveal(button)

    def _follow_rules(self) -> None:
        book = self._editor.maze.rulebook
        self._rules = book.text, texts.language
        _name_rules(book)
        _show_main_tools(book)
        _show_piece_buttons(book)
        self._tools = dom.each("#toolbar [data-tool]:not([hidden])")

    def _choose_tool(self, event: Any) -> None:
        button = event.target.closest("[data-tool]")
        if not is_none(button):
            self._editor.choose_tool(button.getAttribute("data-tool"))

    def _zoom(self, factor: float) -> None:
        """Zoom around the keyboard's cursor if that shows, or else around the middle of the board."""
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


def _name_rules(book: Rulebook) -> None:
    """Have the Rules button name the rules that are on, beginning with any that is the goal."""
    others = [name for name in book.names if name != book.goal]
    names = [book.goal] + others if book.goal in book.names else others
    button = dom.element("rules")
    button.toggleAttribute("data-rules", bool(names))
    button.title = texts("tool.rules_on" if names else "tool.rules", names=", ".join(names))
    dom.element("rules-names").textContent = button.title


def _show_main_tools(book: Rulebook) -> None:
    """Show the tools for the floor and the marks that the rules have, under the names that suit the goal."""
    bar = dom.element("tools")
    buttons = {button.getAttribute("data-tool"): button for button in dom.each("[data-tool]", bar)}
    for name in ("erase", "open"):
        buttons[name].hidden = name != floor_tool(book)
    for name in ("start", "lever", "exit", "fire"):
        buttons[name].hidden = book.piece_named(name) is None
    buttons["start"].setAttribute("data-label", "tool.source" if book.goal == "spread" else "tool.start")
    texts.translate(bar)
    fit_tools_in_two_rows()


def fit_tools_in_two_rows() -> None:
    """Set the number of columns that the tools which show take on a phone."""
    bar = dom.element("tools")
    shown = dom.each("button:not([hidden], [data-lacking])", bar)
    bar.style.setProperty("--columns", str((len(shown) + 1) // 2))


def _show_piece_buttons(book: Rulebook) -> None:
    """Show the further pieces that the rules have, such as keys and terrain."""
    for button in dom.each("[data-letter]"):
        letter = button.getAttribute("data-letter")
        button.hidden = book.piece_named(button.getAttribute("data-tool")) is None
        if not button.hidden:
            name = piece_name(book, ord(letter))
            button.title = f"{name} ({letter})"
            # A swatch shows its letter, so that leads its name for someone who says what they see.
            button.setAttribute(
                "aria-label", f"{letter}: {name}" if button.matches(".ground") else button.title
            )
    dom.element("pieces").hidden = not dom.each("[data-letter]:not([hidden])")
