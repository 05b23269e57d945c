"""Which maze a link, a reload, Back or a new tab opens."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solver import link
from solver.errors import MazeError
from ui.editing import records
from ui.editing.documents import Documents
from ui.editing.history import Document
from ui.editing.records import DRAWN, GIVEN
from ui.editing.sheet import Sheet

if TYPE_CHECKING:
    from ui.platform.address import Address
    from ui.platform.storage import Storage

# Open ground shows BFS's wave, and the loops lead DFS and the greedy search the long way round.
EXAMPLE = [
    "OOOOOXOOOOOOO",
    "OOOOOXOXOXOLO",
    "OOSOOXOXOXOOO",
    "OOOOOOOXOXXXO",
    "OOOOOXOOOOOOO",
    "OXXXXXXXXXOXX",
    "OOOXOOOOOXOOO",
    "XXOXOXEXOXXXO",
    "OOOOOXOXOOOOO",
]
# What the tab's history remembers in place of a key while the example is shown.
EXAMPLE_KEY = "example"


class Navigation:
    def __init__(self, documents: Documents, storage: "Storage", address: "Address") -> None:
        self._documents, self._storage, self._address = documents, storage, address
        self.choose_problem: Callable[[str], object] = lambda _: None
        self.example: Document | None = None
        documents.settled.connect(self._remember)

    def start(self) -> None:
        """Open what a new page shows: the link's maze, else the last one open, else the example."""
        storage, fragment = self._storage, self._link()
        own, earlier = self._address.remembered()[:2]
        latest = storage.get(records.LATEST)
        own = None if fragment else own if own and storage.has(own) else latest
        self._offer_back([key for key in (earlier, storage.get(records.LATEST_DRAWN), latest) if key != own])
        self._follow(fragment, own if own and storage.has(own) else EXAMPLE_KEY)
        # A big maze opens later, and not at all if another is put on the board first.
        self._documents.when_open(lambda: None, lambda: self._offer_back([own]))
        self._documents.changed.emit()

    def follow_address(self) -> None:
        """Catch up with a fragment that was edited, or with the browser's Back and Forward."""
        self._follow(self._link(), self._address.remembered()[0])

    def _offer_back(self, keys: list[str | None]) -> None:
        """Make the first of these that is stored, and the person's own, the maze to go back to."""
        for key in keys:
            record = key and self._storage.get(key)
            kind = records.kind_of(records.read_record(record)) if record else GIVEN
            if kind != GIVEN:
                self._documents.previous = Document(kind, key=key)
                self._documents.changed.emit()
                return

    def _link(self) -> str:
        """The address's fragment, unless all that it asks for is a tab or a problem."""
        fragment = self._address.fragment()
        try:
            names = link.parameters(self._address.short_fragment())
        except MazeError:
            return fragment  # Opening it reports that.
        # The short fragment has an empty field in place of a compact maze.
        names_a_maze = any(name in names for name in ("", "m", "maps", "embed"))
        return "" if ("tab" in names or "problem" in names) and not names_a_maze else fragment

    def _follow(self, fragment: str, key: str | None) -> None:
        problem = "" if fragment else link.problem_in(self._address.short_fragment())
        self._open(fragment, key)
        if problem:
            self.choose_problem(problem)

    def _open(self, fragment: str, key: str | None) -> None:
        if fragment:
            self._documents.open_link(fragment)
        elif key == EXAMPLE_KEY:
            self._documents.cancel()
            self.example = Document(GIVEN, Sheet.of_rows(EXAMPLE))
            self._documents.enter(self.example, True)
        elif key is not None:
            self._documents.open_stored(key)
        else:
            self._documents.cancel()
            self._documents.leave_address()
            self._documents.settle()

    def _remember(self) -> None:
        """Note what is open: for a reload in the tab's history, and for a new tab in storage."""
        current, previous = self._documents.current, self._documents.previous
        is_addressed = current is self._documents.addressed and current.key is None
        if current.key is not None:
            self._storage.put(records.LATEST, current.key)
            if current.kind == DRAWN:
                self._storage.put(records.LATEST_DRAWN, current.key)
        is_example = is_addressed and current is self.example
        own = EXAMPLE_KEY if is_example else current.key
        keep_fragment = self._documents.is_opening or (is_addressed and not is_example)
        self._address.remember(own, previous.key if previous else None, keep_fragment)
