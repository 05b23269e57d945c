"""The text area that shows the board as text. "Map strings" are the contest's word for a maze's rows."""

from typing import Any

from ui.board.mode import Mode
from ui.editing import records
from ui.editing.board_edits import BoardEdits
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData, cells_in_all
from ui.engine.work import Refusal
from ui.platform import dom
from ui.platform.signals import Signal
from ui.platform.texts import texts
from ui.shell.notices import Notices
from ui.shell.picker import Picker
from ui.shell.tabs import Tabs

# A text area takes 100 ms to lay out a million letters, so a big maze gets a summary.
MOST_SHOWN = 200 * 200
# Up to here the text follows a stroke as it is drawn; beyond, when it ends.
MOST_LIVE = 50 * 50
# The kinds of input event that bring a whole text.
PASTING = ("insertFromPaste", "insertFromDrop")


class MapStrings:
    """Keeps the text area in step with the board, and puts a maze that was read on the board."""

    def __init__(
        self,
        editor: Editor,
        edits: BoardEdits,
        documents: Documents,
        mode: Mode,
        tabs: Tabs,
        notices: Notices,
        picker: Picker,
    ) -> None:
        self._editor, self._edits, self._documents, self._mode = editor, edits, documents, mode
        self._tabs, self._notices, self._picker = tabs, notices, picker
        self.area = dom.element("maps")
        self.overwritten = Signal()  # An edit has written over what was typed.
        self._typed: MazeData | None = None  # The maze read from the text area, while the board has it.
        self._new_maze_kind: str | None = None  # Set while the text is another maze, and not an edit.
        dom.on(self.area, "beforeinput", self._notice_new_maze)
        editor.changed.connect(self._follow_stroke)
        for signal in (editor.committed, editor.opened, picker.changed):
            signal.connect(self.show_board_text)
        for signal in (editor.committed, editor.opened, texts.changed):
            signal.connect(self._show_help)
        texts.changed.connect(self._show_summary)
        self._show_help()

    def show(self, data: MazeData, typed: bool) -> None:
        """Put a maze that was read on the board. If it was `typed`, the text area keeps its text."""
        kind = self._new_maze_kind if typed else records.IMPORTED
        if self._mode.name != "edit":
            self._tabs.select("map")
        self._editor.commit()
        self._documents.cancel_opening()
        self._edits.cancel()
        self._notices.clear_error()
        self._typed, self._new_maze_kind = data if typed else None, None
        if kind is None:
            self._edits.rewrite(data)
        else:
            self._documents.open_maze(data, kind)
        if not self._edits.is_busy:
            self.show_board_text()  # Also if the board had this maze already, and so sent no signal.

    def refuse(self, refusal: Refusal, typed: bool) -> None:
        """Show why a text was not read. If it was `typed`, the text area is marked as invalid."""
        self._notices.report(refusal)
        if typed:
            self._typed = None
            self.area.setAttribute("aria-invalid", "true")

    def _notice_new_maze(self, event: Any) -> None:
        """Note that the coming input is another maze: it is a paste, or replaces the whole text."""
        area = self.area
        if event.inputType in PASTING:
            self._new_maze_kind = records.IMPORTED
        elif area.selectionEnd - area.selectionStart == area.textLength:
            self._new_maze_kind = records.DRAWN

    def _follow_stroke(self) -> None:
        if cells_in_all(self._editor.maze.data) <= MOST_LIVE:
            self.show_board_text()

    def show_board_text(self) -> None:
        """Put the open maze's text in the text area, unless that has it already as the person typed it."""
        maze = self._editor.maze
        self._show_summary()
        is_big = self._is_text_long()
        # What the person typed is left as they typed it, caret and all. A problem's may be just its sizes.
        if (is_big and not maze.problem) or maze.data != self._typed:
            self.area.value = "" if is_big else (self._picker.problem_part or maze).text()
            self._typed = self._new_maze_kind = None
            self.overwritten.emit()
        self.area.removeAttribute("aria-invalid")
        has_only_capitals = maze.rulebook.is_classic and not maze.problem
        self.area.setAttribute("autocapitalize", "characters" if has_only_capitals else "off")

    def _is_text_long(self) -> bool:
        problem_part = self._picker.problem_part
        return problem_part.is_text_long() if problem_part else len(self._editor.maze.cells) > MOST_SHOWN

    def _show_help(self) -> None:
        """Say what the commonest letters mean, leaving out those that the maze's rules lack."""
        book = self._editor.maze.rulebook
        meanings = []
        for letter in "SLEFOX":
            if letter in book.letters:
                is_source = letter == "S" and book.goal == "spread"
                name = "source" if is_source else book.pieces[ord(letter)].message_id
                meanings.append(letter + " " + texts("piece." + name))
        dom.element("maps-help").textContent = texts("map.help", letters=", ".join(meanings))

    def _show_summary(self) -> None:
        maze = self._editor.maze
        key = "map.summary" if self._is_text_long() else "map.placeholder"
        if key == "map.summary" and maze.problem and "others" in maze.data:
            key = "map.summary_cases"
        self.area.placeholder = texts(key, height=maze.height, width=maze.width)
