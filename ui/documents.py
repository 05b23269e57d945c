"""Which maze is open, and the one door by which another comes in.

An edit changes the open document. A link, a paste, a file, an example or a generated maze is a new one,
so it cannot destroy anything: the old one stays in storage, and Undo returns to it.
"""

from solver import link
from solver.errors import MazeError
from ui import records
from ui.drafts import Document, Drafts
from ui.editor import Editor
from ui.engine import Engine, Job
from ui.history import MAX_STEPS
from ui.jobs import refusal
from ui.records import DRAWN, GIVEN, IMPORTED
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
# What the tab's history remembers in place of a key while the example is shown.
EXAMPLE_KEY = "example"


class Documents:
    def __init__(
        self, editor: Editor, engine: Engine, storage: "Storage", address: "Address", report: "Listener"
    ) -> None:
        self.current = self._placeholder = Document(GIVEN, editor.sheet)
        self.previous: Document | None = None  # The person's own maze, which one click brings back.
        self.drafts = Drafts(engine, storage)
        self.changed = Signal()
        self._editor = editor
        self._engine = engine
        self._storage = storage
        self._address = address
        self._report = report
        self._left = self.current
        self._example: Document | None = None
        self._addressed: Document | None = self.current  # Until it is edited, a reload needs no key for it.
        self._opening: Job | None = None
        self._waiting: list[tuple[Callable[[], object], Callable[[], object]]] = []
        editor.committed.connect(self._edited)
        self.drafts.changed.connect(self._remember)

    @property
    def is_opening(self) -> bool:
        return self._opening is not None

    @property
    def can_go_back(self) -> bool:
        previous = self.previous
        if previous is None or previous in self.drafts.unsaved:
            return previous is not None
        return previous.key != self.current.key and self._storage.has(previous.key or "")

    def start(self) -> None:
        """Open what a new page shows: the link's maze, else the last one open, else the example."""
        storage, fragment = self._storage, self._link()
        own, earlier, _ = self._address.remembered()
        latest = storage.get(records.LATEST)
        own = None if fragment else own if own and storage.has(own) else latest
        self._offer_back([key for key in (earlier, storage.get(records.LATEST_DRAWN), latest) if key != own])
        self._follow(fragment, own if own and storage.has(own) else EXAMPLE_KEY)
        # A big maze opens later, and not at all if another is put on the board first.
        self.when_open(lambda: None, lambda: self._offer_back([own]))
        if not self._editor.revision:
            self._editor.announce(always=True)
        self.changed.emit()

    def follow_address(self) -> None:
        """Catch up with a fragment that was edited, or with the browser's Back and Forward."""
        self._follow(self._link(), self._address.remembered()[0])

    def bring(self, maze: "Fields", kind: str) -> None:
        """Put another maze on the board. `kind`, one of `records.KINDS`, says whose it is."""
        self.cancel()
        self._editor.commit()
        if not self._editor.sheet.holds(maze):
            self._enter(Document(kind, Sheet(maze)))

    def open_stored(self, key: str) -> None:
        """Open a draft or a saved maze. Editing a saved one leaves it as it is."""
        stored = self._storage.get(key)
        record = {"error": "store.gone"} if stored is None else records.read_record(stored)
        # One that is at hand keeps its history, unless another tab has changed its record since.
        for known in (self.current, self.previous):
            is_ahead = known in self.drafts.unsaved and key.startswith(records.DRAFT)
            if known and known.key == key and (is_ahead or (known.link and known.link == record.get("link"))):
                if known is self.current:
                    self.cancel()
                else:
                    self.return_to(known)
                return

        def show(sheet: Sheet) -> None:
            document = Document(records.kind_of(record), sheet, record["link"], key)
            document.stamp = record.get("stamp")
            is_saved = key.startswith(records.SAVED)
            document.saved_as = records.saved_as(key, record["link"]) if is_saved else record.get("saved", "")
            self._enter(document)

        def refuse(reply: "Fields") -> None:
            newer = reply["error"] == "error.link_newer"
            self._report({"error": "store.newer" if newer else "store.damaged", "values": {}})

        if "error" in record:
            self._report({"error": record["error"], "values": {}})
        else:
            self._decode(record["link"], show, refuse)

    def go_back(self) -> None:
        previous = self.previous
        if previous is not None and (previous.sheet or previous.link):
            self.return_to(previous)
        elif previous is not None and previous.key is not None:
            self.open_stored(previous.key)

    def return_to(self, document: Document) -> None:
        """Open a document that was open before, with its history."""

        def show(sheet: Sheet) -> None:
            document.sheet = sheet
            self._show(document)

        if document.sheet is None:
            self._decode(document.link or "", show, self._report)
        else:
            self.cancel()
            self._show(document)

    def when_open(
        self, action: "Callable[[], object]", dropped: "Callable[[], object]" = lambda: None
    ) -> None:
        """Act on the maze now, or on the one that is opening once it is there. If it never is, `dropped`."""
        if self.is_opening:
            self._waiting.append((action, dropped))
        else:
            action()

    def cancel(self) -> None:
        for _, dropped in self._stop_opening():
            dropped()

    def note_saved(self, document: Document, key: str, maze_link: str) -> None:
        """The document was saved by name, which it is to remember across a reload."""
        document.saved_as = records.saved_as(key, maze_link)
        if document.kind != DRAWN and document not in self.drafts.unsaved:
            document.kind, document.key, document.link = IMPORTED, key, maze_link
            self._remember()
        elif document.sheet is not None:
            self.drafts.save(document)

    def follow_storage(self) -> None:
        """Stored mazes were deleted or added: there may be room now, or no way back."""
        self.drafts.retry()
        self.changed.emit()

    def _offer_back(self, keys: list[str | None]) -> None:
        """Make the first of these that is stored, and the person's own, the maze to go back to."""
        for key in keys:
            record = key and self._storage.get(key)
            kind = records.kind_of(records.read_record(record)) if record else GIVEN
            if kind != GIVEN:
                self.previous = Document(kind, key=key)
                self.changed.emit()
                return

    def _link(self) -> str:
        """The address's fragment, unless all that it asks for is a tab."""
        fragment = self._address.fragment()
        try:
            names = link.parameters(self._address.short_fragment())
        except MazeError:
            return fragment  # Opening it reports that.
        # The short fragment has an empty field in place of a compact maze.
        names_a_maze = any(name in names for name in ("", "m", "maps", "embed"))
        return "" if "tab" in names and not names_a_maze else fragment

    def _follow(self, fragment: str, key: str | None) -> None:
        if fragment:
            self._decode(
                fragment, lambda sheet: self._enter(Document(GIVEN, sheet, fragment), True), self._report
            )
        elif key == EXAMPLE_KEY:
            self.cancel()
            self._example = Document(GIVEN, Sheet.of_rows(EXAMPLE))
            self._enter(self._example, True)
        elif key is not None:
            self.open_stored(key)
        else:
            self.cancel()
            self._leave_address()
            self._remember()

    def _stop_opening(self) -> "list[tuple[Callable[[], object], Callable[[], object]]]":
        self._engine.cancel(self._opening)
        self._opening, waiting, self._waiting = None, self._waiting, []
        self.changed.emit()
        return waiting

    def _decode(self, maze_link: str, opened: "Callable[[Sheet], None]", failed: "Listener") -> None:
        def finish(reply: "Fields") -> None:
            waiting = self._stop_opening()
            opened(Sheet(reply))
            for action, _ in waiting:
                action()

        def refuse(reply: "Fields") -> None:
            self.cancel()
            failed(reply)

        self.cancel()
        try:
            small = link.cell_count(maze_link) <= SMALL + 128  # A typed link's commas count too.
        except MazeError as error:
            failed(refusal(error))
            return
        job = self._engine.submit("core.decode", lambda: {"link": maze_link}, finish, refuse, on_page=small)
        if not small:
            self._opening = job
            self.changed.emit()

    def _enter(self, document: Document, is_addressed: bool = False) -> None:
        """The one door. To Undo, a new document is one step from the one that was open."""
        self._editor.commit()
        left = self.current
        if left is not self._placeholder or left.kind == DRAWN:
            left.history.undone.clear()
            left.history.after, document.history.before = document, left
        # Undo reaches back over as many mazes as it does over strokes.
        oldest, depth = document, 0
        while oldest.history.before is not None and depth < MAX_STEPS:
            oldest, depth = oldest.history.before, depth + 1
        oldest.history.before = None
        self._show(document, is_addressed)

    def _show(self, document: Document, is_addressed: bool = False) -> None:
        assert document.sheet is not None
        # A stroke under way belongs to the maze that is leaving.
        self._editor.commit()
        if not is_addressed:
            self._leave_address()
        self._put_away(self.current, document)
        self.current, self._addressed = document, document if is_addressed else None
        if not is_addressed:
            self.drafts.keep(document)
        self._editor.open(document.sheet, document.history)
        self._remember()

    def _leave_address(self) -> None:
        """The address is about to lose its link, so that maze needs a place in storage."""
        if self.current is self._addressed and self.current.key is None and self.current.link:
            self.drafts.save(self.current)

    def _put_away(self, left: Document, arriving: Document) -> None:
        previous = self.previous
        if previous is not None and (previous is arriving or (arriving.key and previous.key == arriving.key)):
            previous = None
        has_drawing = arriving.kind == DRAWN or (previous is not None and previous.kind == DRAWN)
        self.previous = (
            left if left.kind == DRAWN or (left.kind == IMPORTED and not has_drawing) else previous
        )
        # What was not drawn can be had again, so it is no reason to warn about leaving.
        if left.kind != DRAWN and left.link and left in self.drafts.unsaved:
            self.drafts.unsaved.remove(left)
        # Only the maze just left is at hand. Older ones wait as links, at an eighth of the size or less.
        if self._left.link and self._left is not left and self._left is not arriving:
            self._left.sheet = None
        self._left = left

    def _edited(self) -> None:
        self.current.kind = DRAWN
        self.drafts.save(self.current)

    def _remember(self) -> None:
        """Note what is open: for a reload in the tab's history, and for a new tab in storage."""
        current, earlier = self.current, self.previous.key if self.previous else None
        is_addressed = current is self._addressed and current.key is None
        if current.key is not None:
            self._storage.put(records.LATEST, current.key)
            if current.kind == DRAWN:
                self._storage.put(records.LATEST_DRAWN, current.key)
        is_example = is_addressed and current is self._example
        own = EXAMPLE_KEY if is_example else current.key
        self._address.remember(
            own, earlier, keep_fragment=self.is_opening or (is_addressed and not is_example)
        )
        self.changed.emit()
