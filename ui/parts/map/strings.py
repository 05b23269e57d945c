"""The text area with the map strings, which mirror the board."""

from typing import Any

from ui.board.mode import Mode
from ui.editing import records
from ui.editing.board_edits import BoardEdits
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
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
PASTING = ("insertFromPaste", "insertFromDrop")


class MapStrings:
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
        self._newcomer: str | None = None  # Set while the text is another maze, and not an edit: its kind.
        dom.on(self.area, "beforeinput", self._notice_newcomer)
        editor.changed.connect(self._follow_stroke)
        for signal in (editor.committed, editor.opened, picker.changed):
            signal.connect(self._mirror)
        texts.changed.connect(self._show_summary)

    def show(self, maze: MazeData, typed: bool) -> None:
        """Put a maze that was read on the board. If it was `typed`, the text area keeps its text."""
        kind = self._newcomer if typed else records.IMPORTED
        if self._mode.name != "edit":
            self._tabs.select("map")
        self._editor.commit()
        self._documents.cancel()
        self._edits.cancel()
        self._notices.clear_error()
        self._typed, self._newcomer = maze if typed else None, None
        if kind is None:
            self._edits.rewrite(maze)
        else:
            self._documents.bring(maze, kind)
        if not self._edits.is_busy:
            self._mirror()  # Also if the board had this maze already, and so said nothing.

    def refuse(self, refusal: Refusal, typed: bool) -> None:
        self._notices.report(refusal)
        if typed:
            self._typed = None
            self.area.setAttribute("aria-invalid", "true")

    def _notice_newcomer(self, event: Any) -> None:
        area = self.area
        if event.inputType in PASTING:
            self._newcomer = records.IMPORTED
        elif area.selectionEnd - area.selectionStart == area.textLength:
            self._newcomer = records.DRAWN

    def _follow_stroke(self) -> None:
        if len(self._editor.sheet.cells) <= MOST_LIVE:
            self._mirror()

    def _mirror(self) -> None:
        sheet = self._editor.sheet
        self._show_summary()
        is_big = len(sheet.cells) > MOST_SHOWN
        # What the person typed is left as they typed it, caret and all.
        if is_big or sheet.data != self._typed:
            self.area.value = "" if is_big else (self._picker.contest or sheet).text()
            self._typed = self._newcomer = None
            self.overwritten.emit()
        self.area.removeAttribute("aria-invalid")
        self.area.setAttribute("autocapitalize", "off" if sheet.rules or sheet.problem else "characters")

    def _show_summary(self) -> None:
        sheet = self._editor.sheet
        key = "map.summary" if len(sheet.cells) > MOST_SHOWN else "map.placeholder"
        self.area.placeholder = texts(key, height=sheet.height, width=sheet.width)
