"""The buttons that start on an empty board. The maze that was open stays in My mazes, title and all."""

from solver.rules.classic import WALL
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import data_of_rows
from ui.platform import dom
from ui.platform.layout import unless_on_phone
from ui.shell.tabs import Tabs

# It has its marks, so that the first wall already changes a route.
NEW_MAZE_ROWS = ["O" * 11, "OSOOOOOOOLO"] + ["O" * 11] * 5 + ["OOOOOOOOOEO", "O" * 11]


class NewMaze:
    """Connects the New maze and Clear buttons."""

    def __init__(self, editor: Editor, documents: Documents, tabs: Tabs) -> None:
        self._editor, self._documents, self._tabs = editor, documents, tabs
        unless_on_phone("new-maze", lambda button: dom.element("my-mazes").before(button))
        dom.on_click(dom.element("new-maze"), self.start)
        dom.on_click(dom.element("clear"), self._clear)

    def start(self) -> None:
        """Open a small classic maze with no walls, ready to be drawn on."""
        self._documents.open_empty(data_of_rows(NEW_MAZE_ROWS))
        if self._tabs.current != "map":
            self._tabs.select("map")
        self._editor.choose_tool("wall")
        dom.element("board").focus()

    def _clear(self) -> None:
        """Open an empty board with the open maze's size, rules and problem."""
        empty, book = self._editor.maze.data.copy(), self._editor.maze.rulebook
        blank = self._editor.hooks.blank_letter(book)
        empty["cells"] = bytearray(bytes([blank]) * len(empty["cells"]))
        self._documents.open_empty(self._editor.hooks.fitted(empty))
        if blank == WALL and self._editor.tool != "open":
            self._editor.choose_tool("open")  # Islands are all that there is to draw on a sea.
