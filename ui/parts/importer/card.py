"""The card that says how the maze on the board was read. It never takes the focus from a typist."""

from typing import Any

from ui.board.board import Board
from ui.board.mode import Mode
from ui.editing.answers import Answers
from ui.editing.board_edits import BoardEdits
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine
from ui.parts.importer.imported import AnswerComparison, ImportedMaze, ImportNotes, Legend
from ui.parts.importer.jobs import ReadingQuestion
from ui.parts.importer.legend_chips import LegendChips
from ui.parts.importer.mark_prompt import MarkPrompt
from ui.parts.importer.maze_chooser import MazeChooser
from ui.parts.importer.source import ImportSource
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.tabs import Tabs


def list_notes(element: Any, notes: ImportNotes) -> None:
    """Fill a list element with an import's notes."""
    element.replaceChildren(*[texts.say(dom.make("li"), key, **values) for key, values in notes])


class ImportCard:
    """Shows an import's notes, legend and other mazes, or asks how to read its text.

    It goes once the maze is edited, unless it has marks to ask for or other mazes to offer. Placing or
    moving a mark leaves the legend in force.
    """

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
        self._editor, self._edits, self._answers, self._board = editor, edits, answers, board
        self._card = dom.element("import-report")
        dom.element("notices").prepend(self._card)
        self._imported: ImportedMaze | None = None
        self._source: ImportSource | None = None
        self._question: ReadingQuestion | None = None
        self._marked: set[int] = set()  # Where marks have stood since the maze was read.
        self._is_arriving = False  # The maze was read, but the board does not have it yet.
        self._prompt = MarkPrompt(editor, answers, board, mode, tabs)
        self._chooser = MazeChooser(engine, board)
        self._chips = LegendChips(self._set_legend)
        dom.on_click(dom.element("import-keep"), lambda: self._answer_blanks(True))
        dom.on_click(dom.element("import-leave"), lambda: self._answer_blanks(False))
        dom.on_click(dom.element("import-close"), self._dismiss)
        editor.committed.connect(self._refresh)
        answers.changed.connect(self._show_no_route_hint)
        edits.changed.connect(self._follow_arrival)
        tabs.changed.connect(lambda: self._set_aside(tabs.current != "map"))

    def open(self, imported: ImportedMaze, source: ImportSource | None = None) -> None:
        """Show how a maze was read, as soon as that maze is on the board."""
        self._imported, self._source = imported, source
        self._question, self._marked = None, set()
        self._is_arriving = True
        self._set_aside(False)
        self._follow_arrival()

    def ask(self, question: ReadingQuestion, source: ImportSource) -> None:
        """Ask what a text's symbols mean, or whether its blank cells belong to the maze."""
        self.pause()
        self._question, self._source = question, source
        self._set_aside(False)
        self._chooser.close()
        self._prompt.refresh()
        self._say_comparison(None)
        list_notes(dom.element("import-notes"), [])
        texts.say(
            dom.element("import-title"), "import.ask_blanks" if question["place"] else "import.ask_legend"
        )
        self._show_choices(question["legend"], False)

    def pause(self) -> None:
        """Forget the maze, as another is coming. The card stays in view, so its buttons keep the focus."""
        self._imported = self._question = None
        self._prompt.end()

    def close(self) -> None:
        self.pause()
        self._source = None
        self._chooser.close()
        self._card.hidden = True

    def _set_aside(self, is_aside: bool) -> None:
        """Hide the card while another tab than Map needs its room, or bring it back."""
        self._card.classList.toggle("aside", is_aside)

    def _dismiss(self) -> None:
        self.close()
        self._board.canvas.focus()

    def _follow_arrival(self) -> None:
        """Fill the card once the board has the maze. A typed edit of a big one waits for the engine."""
        imported = self._imported
        if imported is None or not self._is_arriving or self._edits.is_busy:
            return
        self._is_arriving = False
        if self._editor.maze.data == imported["maze"] and not imported["maze"]["problem"]:
            self._prompt.begin()
        self._refresh()

    def _refresh(self) -> None:
        imported = self._imported
        if self._question:
            self.close()
        if imported is None or self._is_arriving:
            return
        editable, maze = self._editor.maze, imported["maze"]
        if (editable.height, editable.width) != (maze["height"], maze["width"]):
            self._prompt.end()
        self._prompt.refresh()
        self._marked.update(editable.marks.values())
        intact = editable.data == maze
        legend = imported.get("legend", [])
        applies = intact or self._prompt.is_asking or (bool(legend) and self._differs_only_in_marks(maze))
        notes, legend = (imported["notes"], legend) if applies else ([], [])
        comparison = imported.get("comparison") if intact else None
        if not (notes or comparison or legend or self._prompt.is_asking or imported["count"] > 1):
            self.close()
            return
        texts.say(
            dom.element("import-title"),
            "import.several" if imported["count"] > 1 else "import.opened",
            count=imported["count"],
            height=maze["height"],
            width=maze["width"],
        )
        self._chooser.show(self._source, imported["count"], imported.get("number") if applies else None)
        self._say_comparison(comparison)
        list_notes(dom.element("import-notes"), notes)
        is_legend_set_by_hand = self._source is not None and bool(self._source.choices["legend"])
        self._show_choices(legend, imported.get("is_guess", False) or is_legend_set_by_hand)

    def _differs_only_in_marks(self, maze: MazeData) -> bool:
        editable, read = self._editor.maze, maze["cells"]
        if (editable.height, editable.width) != (maze["height"], maze["width"]):
            return False
        cells = bytearray(editable.cells)
        for index in self._marked:
            cells[index] = read[index]
        return cells == read

    def _show_choices(self, legend: Legend, can_swap: bool) -> None:
        question, said = self._question, dom.element("import-question")
        if question and question["place"]:
            texts.say(said, question["refusal"]["error"], **question["refusal"]["values"])
            for answer in ("keep", "leave"):
                key = f"import.{answer}_wide" if question["place"] == "wide" else "import." + answer
                texts.say(dom.element("import-" + answer), key)
        else:
            texts.say(said, None)
        dom.element("import-blanks").hidden = not (question and question["place"])
        self._card.classList.toggle("asking", question is not None)
        self._chips.show(legend, can_swap, question["rules"] if question else self._editor.maze.rules)
        self._show_no_route_hint()
        self._card.hidden = False

    def _show_no_route_hint(self) -> None:
        """Suggest that the legend may be wrong, if the maze that it gave has no route."""
        answer = self._answers.answer
        has_no_route = bool(self._imported and self._chips.legend and answer and answer["failed_leg"])
        dom.element("import-no-way").hidden = not has_no_route

    def _say_comparison(self, comparison: AnswerComparison | None) -> None:
        element = dom.element("import-verdict")
        if comparison is None:
            texts.say(element, None)
            return
        outcome = comparison["outcome"]
        element.className = outcome
        texts.say(element, "import." + outcome, **comparison)

    def _set_legend(self, letters: dict[str, str]) -> None:
        """Read the text again with these letters, and with the marks that were placed by hand."""
        if self._source is None:
            return
        marks = self._source.choices["marks"]
        if self._imported:
            written = [meaning[2] for meaning in self._chips.legend]
            marks = {
                chr(mark): at for mark, at in self._editor.maze.marks.items() if chr(mark) not in written
            }
        self._source.set_legend(letters, marks)

    def _answer_blanks(self, keeps: bool) -> None:
        if self._source and self._question:
            self._board.canvas.focus()
            self._source.answer_blanks(self._question["place"] or "", keeps)
