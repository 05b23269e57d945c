"""Which maze is open, and keeping the person's own work safe.

A maze becomes a draft, with a storage key of its own, the first time it is edited. Links and
examples are only ever copied into new drafts, so opening one cannot destroy anything.
"""

from solver import link
from solver.errors import MazeError
from ui import records
from ui.editor import Editor
from ui.engine import Engine, Job
from ui.history import History
from ui.jobs import refusal
from ui.sheet import SMALL, Sheet
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.browser import Address, Storage
    from ui.engine import Listener
    from ui.sheet import Fields

BLANK = ["O" * 9] * 7
EXAMPLE = [
    "SOOOXOOOOOXOL",
    "XXXOXOXXXOXOX",
    "OOOOXOOOXOOOX",
    "OXXXXXXOXXXOX",
    "OOOOOOOOXOXOO",
    "XOXXXOXXXOXXX",
    "OOXOOOXOOOOOX",
    "OXXOXXXOXXXXX",
    "OOXOOOOOOOOOE",
]


class Document:
    """A maze with its history. `key` is None until it is a draft; `sheet` is None until it is read."""

    def __init__(self, sheet: Sheet | None, key: str | None = None) -> None:
        self.sheet = sheet
        self.key = key
        self.history = History()
        self.stamp: object = None  # That of the record this tab last read or wrote.
        self.saving: Job | None = None


class Documents:
    def __init__(
        self, editor: Editor, engine: Engine, storage: "Storage", address: "Address", report: "Listener"
    ) -> None:
        self.current = Document(editor.sheet)
        self.previous: Document | None = None  # The person's own maze, which one click brings back.
        self.is_saving = storage.is_available
        self.changed = Signal()
        self._editor = editor
        self._engine = engine
        self._storage = storage
        self._address = address
        self._report = report
        self._opening: Job | None = None
        editor.committed.connect(self._save)

    @property
    def is_opening(self) -> bool:
        return self._opening is not None

    @property
    def has_unsaved_work(self) -> bool:
        return any(document and document.saving for document in (self.current, self.previous))

    def start(self) -> None:
        """Open what a new page shows: the link's maze, else the last draft, else the example."""
        own, earlier = self._address.remembered()
        own = own or self._storage.get(records.LATEST)
        fragment = self._address.fragment()
        back = own if fragment else earlier
        if back and self._storage.get(back):
            self.previous = Document(None, back)
        if fragment:
            self.open_link(fragment)
        elif not own or not self._storage.get(own):
            self._show(Document(Sheet.of_rows(EXAMPLE)))
        else:
            self.open_draft(own)
        if not self._editor.revision:
            self._editor.announce(always=True)
        self.changed.emit()

    def follow_address(self) -> None:
        """Catch up with a fragment that was edited, or with the browser's Back and Forward."""
        fragment, own = self._address.fragment(), self._address.remembered()[0]
        if fragment:
            self.open_link(fragment)
        elif own and own != self.current.key:
            self.open_draft(own)

    def open_link(self, fragment: str) -> None:
        self._decode(fragment, lambda sheet: self._show(Document(sheet), keep_fragment=True), self._report)

    def open_copy(self, maze_link: str, opened: "Callable[[], None]") -> None:
        """Open a stored maze, such that editing it leaves the stored one as it is."""

        def show(sheet: Sheet) -> None:
            self._show(Document(sheet))
            opened()

        self._decode(maze_link, show, self._report)

    def open_draft(self, key: str) -> None:
        if self.previous is not None and self.previous.key == key and self.previous.sheet is not None:
            self.cancel()
            self._show(self.previous)
            return
        stored = self._storage.get(key)
        if stored is None:
            self._report({"error": "store.gone", "values": {}})
            return
        record = records.read_record(stored)

        def show(sheet: Sheet) -> None:
            document = Document(sheet, key)
            document.stamp = record.get("stamp")
            self._show(document)

        def refuse(reply: "Fields") -> None:
            newer = reply["error"] in ("store.newer", "error.link_newer")
            self._report({"error": "store.newer" if newer else "store.damaged", "values": {}})

        if "error" in record:
            refuse(record)
        else:
            self._decode(record["link"], show, refuse)

    def go_back(self) -> None:
        if self.previous is not None and self.previous.key is not None:
            self.open_draft(self.previous.key)

    def cancel(self) -> None:
        self._engine.cancel(self._opening)
        self._opening = None
        self.changed.emit()

    def _decode(self, maze_link: str, opened: "Callable[[Sheet], None]", failed: "Listener") -> None:
        def finish(reply: "Fields") -> None:
            self.cancel()
            if "error" in reply:
                failed(reply)
            else:
                opened(Sheet(reply))

        self.cancel()
        try:
            small = link.cell_count(maze_link) <= SMALL + 128  # A typed link's commas count too.
        except MazeError as error:
            failed(refusal(error))
            return
        job = self._engine.submit("core.decode", lambda: {"link": maze_link}, finish, finish, on_page=small)
        if not small:
            self._opening = job
            self.changed.emit()

    def _show(self, document: Document, keep_fragment: bool = False) -> None:
        assert document.sheet is not None
        # A stroke under way belongs to the maze that is leaving, and may make a draft of it.
        self._editor.commit()
        if self.current.key is not None and self.current.key != document.key:
            self.previous = self.current
        elif self.previous is not None and self.previous.key == document.key:
            self.previous = None
        self.current = document
        if document.key is not None:
            self._storage.put(records.LATEST, document.key)
        self._remember(keep_fragment)
        self._editor.open(document.sheet, document.history)
        self.changed.emit()

    def _remember(self, keep_fragment: bool = False) -> None:
        earlier = self.previous.key if self.previous else None
        # At a link's address, the draft to remember is the one that "back" should bring.
        self._address.remember(earlier if keep_fragment else self.current.key, earlier, keep_fragment)

    def _save(self) -> None:
        document, sheet = self.current, self._editor.sheet
        if document.key is None:
            document.key = records.DRAFT + self._storage.new_id()
        self._engine.cancel(document.saving)
        job = self._engine.submit(
            "core.encode",
            sheet.fields,
            lambda reply: self._store(document, reply["link"]),
            on_page=sheet.is_small,
        )
        document.saving = None if sheet.is_small else job

    def _store(self, document: Document, maze_link: str) -> None:
        storage = self._storage
        assert document.key is not None
        stored = storage.get(document.key)
        if stored and records.read_record(stored).get("stamp") != document.stamp:
            # Another tab has written here since this one last did. Both mazes are kept.
            document.key = records.DRAFT + storage.new_id()
        stamp = storage.new_id()
        self.is_saving = storage.put(
            document.key, records.write_record(maze_link, storage.now(), stamp=stamp)
        )
        document.saving = None
        if self.is_saving:
            document.stamp = stamp
        if document is self.current:
            if self.is_saving:
                storage.put(records.LATEST, document.key)
            self._remember(self.is_opening)
        self.changed.emit()
