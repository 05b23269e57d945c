"""Opens all but plain rows: files, pictures, and text in any other form."""

from collections.abc import Callable
from typing import Any

import js

from solver.backups import is_backup
from solver.limits import MAX_BYTES
from ui.board.board import Board
from ui.board.mode import Mode
from ui.editing.answers import Answers
from ui.editing.board_edits import BoardEdits
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal
from ui.parts.importer import jobs
from ui.parts.importer.card import ImportCard
from ui.parts.importer.drop_overlay import DropOverlay
from ui.parts.importer.imported import ImportedMaze, ImportNotes
from ui.parts.importer.jobs import InputContents, PictureMaze, ReadingQuestion
from ui.parts.importer.ordinary import ordinary_import
from ui.parts.importer.pending import PendingStep
from ui.parts.importer.picture_reader import PictureReader
from ui.parts.importer.plain import read_plain
from ui.parts.importer.source import ImportSource
from ui.parts.map.strings import MapStrings
from ui.platform import dom
from ui.platform.memory import beginning_of, short_text
from ui.shell.notices import Notices
from ui.shell.picker import Picker
from ui.shell.tabs import Tabs
from ui.shell.waits import Waits
from ui.shell.walls import WallChoice

# The errors that the page's own reader gives only for rows that hold nothing but a maze's letters.
_ERRORS_OF_PLAIN_ROWS = ("error.ragged_", "error.two_", "error.too_")
# Enough for a list of 100×100 ints, with spaces.
MOST_ORDINARY_BYTES = 40_000


class Importer:
    """Reads a text or a file, and puts its maze on the board with a card that says how.

    There is one import at a time: `Intake` calls `stop` before each.
    """

    def __init__(
        self,
        strings: MapStrings,
        editor: Editor,
        edits: BoardEdits,
        documents: Documents,
        answers: Answers,
        engine: Engine,
        board: Board,
        mode: Mode,
        tabs: Tabs,
        notices: Notices,
        waits: Waits,
        picker: Picker,
        walls: WallChoice,
        restore_backup: Callable[[RawBytes], object],
    ) -> None:
        self._walls, self._restore_backup = walls, restore_backup
        self._editor, self._documents, self._engine, self._notices = editor, documents, engine, notices
        self._strings, self._picker = strings, picker
        self.drop_overlay = DropOverlay()
        self._pending = PendingStep(engine, waits, self._show_refusal)
        self._pictures = PictureReader(engine, board, self._pending, self._show_picture)
        self._card = ImportCard(editor, edits, answers, engine, board, mode, tabs)
        self._is_typed = False  # The text is the text area's, which keeps it as it was typed.
        self._outlasts_opening = False  # The next maze to open does not end this import.
        editor.opened.connect(self._follow_opening)
        strings.overwritten.connect(self._forget_typed)

    def stop(self) -> None:
        """End the import that is under way, and take away all that shows of it."""
        self._pending.cancel()
        self.drop_overlay.hide()
        self._pictures.dialog.close()
        self._card.close()
        self._outlasts_opening = self._documents.is_opening

    def ask_for_marks(self) -> None:
        """Show the card that asks for the marks that the open maze lacks."""
        self._card.open({"maze": self._editor.maze.data.copy(), "notes": [], "count": 1})

    def list_inputs(self, data: RawBytes, problem: str) -> None:
        """Show the card for a text in a problem's own form, whose first input is on the board already."""
        source, self._is_typed = ImportSource(data, [], self._read_again, problem), False
        listing = self._engine.call(jobs.read, data, source.choices, 0)
        self._pending.after_job(listing, lambda contents: self._card.open(contents["imported"], source))

    def read_text(self, data: RawBytes, refusal: Refusal | None, typed: bool, by_key: bool) -> None:
        """Read a text that is no plain rows. `refusal` is why it is not, if that is known."""
        if not by_key and self._restore_if_backup(data):
            return
        source, self._is_typed = ImportSource(data, [], self._read_again), typed
        if self._open_if_ordinary(source):
            return
        if data.length > MAX_BYTES:
            self._refuse_size()
        elif by_key and self._engine.state == "ready":
            self._read_in_engine(source)
        elif by_key:
            self._pending.after_typing_pause(lambda: self._read_in_engine(source))
        else:
            self._notices.clear_error()
            if refusal and self._should_refuse_early(refusal, data):
                self._pending.refuse(refusal)
            self._read_in_engine(source)

    def read_clipboard(self, files: Any, data: RawBytes) -> None:
        """Read a paste that has both files and text, by whichever was meant.

        A spreadsheet copies a picture along with its cells, and a copied file may bring its name as text.
        """
        text = beginning_of(data).strip()
        if not text or files.at(0).name in text or text.startswith(("http:", "https:", "data:", "blob:")):
            self.read_files(files)
        else:
            self._read_bytes(data, [])

    def read_files(self, files: Any) -> None:
        """Read the first of a JavaScript array of files."""
        file, self._is_typed = files.at(0), False
        for dialog in dom.each("dialog[open]"):
            dialog.close()
        self._notices.clear_error()
        # Not file.size, which would be cut to 32 bits.
        if file.slice(MAX_BYTES, MAX_BYTES + 1).size:
            self._refuse_size()
            return
        notes: ImportNotes = []
        if files.length > 1:
            notes.append(("import.first_file", {"name": file.name, "count": files.length}))
        self._pending.after_promise(
            file.arrayBuffer(),
            lambda buffer: self._read_bytes(js.Uint8Array.new(buffer), notes),
            {"error": "import.unreadable", "values": {"name": file.name}},
        )

    def _follow_opening(self) -> None:
        """End the import as a maze opens, unless that is its own, or a link that was asked for first."""
        if not self._outlasts_opening:
            self.stop()
        self._outlasts_opening = False

    def _forget_typed(self) -> None:
        """Stop reading what was typed, since an edit has written over the text area."""
        if self._is_typed:
            self._pending.cancel()

    def _should_refuse_early(self, refusal: Refusal, data: RawBytes) -> bool:
        """Return whether to show the page's refusal while the engine loads, which would likely agree."""
        if self._engine.state == "ready":
            return False
        lines = js.TextDecoder.new().decode(data).strip().split("\n")
        return bool(refusal["error"].startswith(_ERRORS_OF_PLAIN_ROWS)) and all(
            line.strip() for line in lines
        )

    def _read_bytes(self, data: RawBytes, notes: ImportNotes) -> None:
        if not self._restore_if_backup(data):
            self._picker.read(data, False, False, lambda: self._read_without_problem(data, notes))

    def _restore_if_backup(self, data: RawBytes) -> bool:
        """Hand a backup over to My mazes, and return whether the data was one."""
        is_one = is_backup(beginning_of(data))
        if is_one:
            self._pending.cancel()
            self._strings.show_board_text()
            self._restore_backup(data)
        return is_one

    def _read_without_problem(self, data: RawBytes, notes: ImportNotes) -> None:
        self._is_typed = False
        maze, refusal = read_plain(data)
        if maze:
            self._show_one(maze, notes)
            return
        self._picker.part.use(lambda part: part.offer(data))
        if self._engine.state != "ready":
            self._pictures.check_size(data)  # It may spare a wait that could only end in a refusal.
        if notes:
            self._read_again(ImportSource(data, notes, self._read_again))
        else:
            self.read_text(data, refusal, typed=False, by_key=False)

    def _read_again(self, source: ImportSource) -> None:
        self._pending.cancel()
        self._is_typed = False
        if not self._open_if_ordinary(source):
            self._read_in_engine(source)

    def _open_if_ordinary(self, source: ImportSource) -> bool:
        """Open a text that the page can read by itself, and return whether it was one."""
        text = short_text(source.data, MOST_ORDINARY_BYTES)
        imported = ordinary_import(text, source.choices) if text else None
        if imported:
            imported["notes"] = source.notes
            self._show(imported, source)
        return imported is not None

    def _read_in_engine(self, source: ImportSource) -> None:
        def receive(contents: InputContents) -> None:
            if "picture" in contents:
                self._pictures.read(source.data, contents["picture"], source.notes)
            elif "question" in contents:
                self._ask(contents["question"], source)
            else:
                contents["imported"]["notes"] = source.notes + contents["imported"]["notes"]
                self._show(contents["imported"], source)

        reading = self._engine.call(jobs.read, source.data, source.choices, source.number)
        self._pending.after_job(reading, receive)

    def _ask(self, question: ReadingQuestion, source: ImportSource) -> None:
        self._notices.clear_error()
        self._card.ask(question, source)
        self._reveal("import-report")
        if question["is_error"]:
            self._pending.refuse(question["refusal"])

    def _show_picture(self, found: PictureMaze) -> None:
        self._show_one(found["maze"], [])
        if found["is_thin"]:
            self._walls.choose(True)

    def _show_one(self, maze: MazeData, notes: ImportNotes) -> None:
        self._show({"maze": maze, "notes": notes, "count": 1}, None)

    def _show(self, imported: ImportedMaze, source: ImportSource | None) -> None:
        self._pending.cancel()
        self._card.pause()
        self._outlasts_opening = True
        self._strings.show(imported["maze"], self._is_typed)
        self._outlasts_opening = False
        self._card.open(imported, source)

    def _refuse_size(self) -> None:
        self._pending.refuse({"error": "error.file_too_big", "values": {"limit": MAX_BYTES >> 20}})

    def _show_refusal(self, refusal: Refusal) -> None:
        self._strings.refuse(refusal, self._is_typed)
        self._reveal("error")

    def _reveal(self, identifier: str) -> None:
        """Scroll to a message, which on a phone may be out of view. A typist is left where they are."""
        if not self._is_typed:
            dom.reveal(dom.element(identifier))
