"""The card that says how the maze on the board was read. It never takes the focus from a typist."""

from typing import Any

from ui.board.board import Board
from ui.board.mode import Mode
from ui.editing.answers import Answers
from ui.editing.board_edits import BoardEdits
from ui.editing.editor import Editor
from ui.engine.queue import Engine
from ui.parts.importer.jobs import Comparison, Imported, Remarks
from ui.parts.importer.marks import MarkPrompt
from ui.parts.importer.picker import Picker, Source
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.tabs import Tabs


def list_notes(element: Any, notes: Remarks) -> None:
    element.replaceChildren(*[texts.say(dom.make("li"), key, **values) for key, values in notes])


class ImportCard:
    """It goes once the maze is edited, unless it has marks to ask for or other mazes to offer."""

    def __init__(
        self,
        editor: Editor,
        edits: BoardEdits,
        answers: Answers,
        engine: Engine,
        board: Board,
        mode: Mode,
        tabs: Tabs,
    ) -> None:
        self._editor, self._edits, self._board = editor, edits, board
        self._card = dom.element("import-report")
        dom.element("notices").prepend(self._card)
        self._reading: Imported | None = None
        self._source: Source | None = None
        self._is_arriving = False
        self._prompt = MarkPrompt(editor, answers, board, mode, tabs)
        self._picker = Picker(engine, board, self._pick)
        dom.on_click(dom.element("import-swap"), self._swap)
        dom.on_click(dom.element("import-close"), self._dismiss)
        editor.committed.connect(self._refresh)
        edits.changed.connect(self._follow_arrival)
        tabs.changed.connect(lambda: self._stand_aside(tabs.current != "map"))

    def open(self, reading: Imported, source: Source | None = None) -> None:
        self._reading, self._source = reading, source
        self._is_arriving = True
        self._stand_aside(False)
        self._follow_arrival()

    def pause(self) -> None:
        """Another maze is coming. The card stays as it is, so that its buttons keep the focus."""
        self._reading = None
        self._prompt.end()

    def close(self) -> None:
        self.pause()
        self._source = None
        self._picker.close()
        self._card.hidden = True

    def _stand_aside(self, is_aside: bool) -> None:
        """Going on to another tab gives that the card's room, until the way leads back to Map."""
        self._card.classList.toggle("aside", is_aside)

    def _dismiss(self) -> None:
        self.close()
        self._board.canvas.focus()

    def _follow_arrival(self) -> None:
        """A typed edit of a big maze reaches the board by way of the engine."""
        reading = self._reading
        if reading is None or not self._is_arriving or self._edits.is_busy:
            return
        self._is_arriving = False
        if self._editor.sheet.data == reading["maze"]:
            self._prompt.begin()
        self._refresh()

    def _refresh(self) -> None:
        reading = self._reading
        if reading is None or self._is_arriving:
            return
        sheet, maze = self._editor.sheet, reading["maze"]
        if (sheet.height, sheet.width) != (maze["height"], maze["width"]):
            self._prompt.end()
        self._prompt.refresh()
        intact = sheet.data == maze
        applies = intact or self._prompt.is_asking
        notes, wall = (reading["notes"], reading.get("wall")) if applies else ([], None)
        comparison = reading.get("comparison") if intact else None
        if not (notes or comparison or wall is not None or self._prompt.is_asking or reading["count"] > 1):
            self.close()
            return
        self._card.hidden = False
        texts.say(
            dom.element("import-title"),
            "import.several" if reading["count"] > 1 else "import.opened",
            count=reading["count"],
            height=maze["height"],
            width=maze["width"],
        )
        self._picker.show(self._source, reading["count"], reading.get("number") if applies else None)
        self._say_comparison(comparison)
        self._say_wall(wall)
        list_notes(dom.element("import-notes"), notes)

    def _say_comparison(self, comparison: Comparison | None) -> None:
        element = dom.element("import-verdict")
        if comparison is None:
            texts.say(element, None)
            return
        outcome = comparison["outcome"]
        element.className = outcome
        texts.say(element, "import." + outcome, **comparison)

    def _say_wall(self, wall: int | None) -> None:
        dom.element("import-wall").hidden = wall is None
        if wall is not None:
            texts.say(dom.element("import-wall-read"), "import.wall", wall=wall, floor=1 - wall)

    def _pick(self, number: int) -> None:
        if self._source:
            self._source.again(self._source.wall, number)

    def _swap(self) -> None:
        if self._source and self._reading:
            self._source.again(int(not self._reading["wall"]), self._reading["number"])
