"""Which maze a link, a reload, Back or a new tab opens."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solver import link
from solver.errors import MazeError
from ui.editing import records
from ui.editing.documents import Documents
from ui.editing.editable_maze import EditableMaze
from ui.editing.history import Document
from ui.editing.records import DRAWN, GIVEN
from ui.editing.stored_documents import StoredDocuments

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
    """Opens the maze that the address stands for, and notes the open one for a reload or a new tab."""

    def __init__(
        self, documents: Documents, stored: StoredDocuments, storage: "Storage", address: "Address"
    ) -> None:
        self._documents, self._stored, self._storage, self._address = documents, stored, storage, address
        self.choose_problem: Callable[[str], object] = lambda _: None
        self.follow_lesson: Callable[[], object] = lambda: None  # The lesson reads the address itself.
        self._has_met_lesson = False
        self.example: Document | None = None
        documents.identity_changed.connect(self._remember)

    def start(self) -> None:
        """Open what a new page shows: the link's maze, else the last one open, else the example."""
        documents, storage, fragment = self._documents, self._storage, self._maze_link()
        key, latest = self._address.remembered("maze"), storage.get(records.LATEST)
        is_new_visit = not (key or fragment or self._address.short_fragment())
        if is_new_visit and storage.has(records.LESSON_OPEN):
            # Someone who closed the tab in the middle of the lesson is shown the way back to it.
            self._address.remember(lesson=storage.get(records.LESSON_STEP))
        if fragment or self.lesson_in_link() is not None:
            key = None
        elif not (key and storage.has(key)):
            key = latest
        earlier = (self._address.remembered("way_back"), storage.get(records.LATEST_DRAWN), latest)
        documents.way_back.aim_at_first([other for other in earlier if other != key])
        self._open(fragment, key if key and storage.has(key) else EXAMPLE_KEY)
        # A big maze opens later, and not at all if another is put on the board first.
        documents.when_open(lambda: None, lambda: documents.way_back.aim_at_first([key]))
        documents.changed.emit()

    def follow_address(self) -> None:
        """Catch up with a fragment that was edited, or with the browser's Back and Forward."""
        self._open(self._maze_link(), self._address.remembered("maze"))

    def lesson_in_link(self) -> str | None:
        """Return the step of the lesson that the address asks for, as it is written there, if any."""
        return self._fields_without_maze().get("lesson")

    def _fields_without_maze(self) -> dict[str, str]:
        """Return the address's fields, or none if it has a maze or is damaged, which opening it reports."""
        try:
            fields = link.parameters(self._address.short_fragment())
        except MazeError:
            return {}
        # The short fragment has an empty field in place of a compact maze.
        return {} if any(name in fields for name in ("", "m", "maps", "embed")) else fields

    def _maze_link(self) -> str:
        """Return the address's fragment, or "" if all that it asks for is a tab, a problem or the lesson."""
        fields = self._fields_without_maze()
        return (
            "" if any(name in fields for name in ("tab", "problem", "lesson")) else self._address.fragment()
        )

    def _open(self, fragment: str, key: str | None) -> None:
        """Open the address's maze, and tell the lesson, which opens the maze of a step's link itself."""
        is_lessons_link = self.lesson_in_link() is not None
        if not is_lessons_link:
            self._open_maze(fragment, key)
        if is_lessons_link or self._address.remembered("lesson") or self._has_met_lesson:
            self._has_met_lesson = True
            self.follow_lesson()

    def _open_maze(self, fragment: str, key: str | None) -> None:
        """Open a link's maze. With no link, open a key's maze, and any problem that the address names."""
        documents = self._documents
        if fragment:
            documents.open_link(fragment)
            return
        problem = link.problem_in(self._address.short_fragment())  # Opening a maze clears the fragment.
        if key == EXAMPLE_KEY:
            documents.cancel_opening()
            self.example = Document(GIVEN, EditableMaze.of_rows(EXAMPLE))
            documents.open_document(self.example, is_from_address=True)
        elif key is not None:
            self._stored.open(key)
        else:
            documents.cancel_opening()
            documents.save_if_only_in_address()
            documents.announce()
        if problem:
            self.choose_problem(problem)

    def _remember(self) -> None:
        """Note which maze is open: in the tab's history for a reload, and in storage for a new tab."""
        documents = self._documents
        current, way_back = documents.current, documents.way_back.target
        if current.key is not None:
            self._storage.put(records.LATEST, current.key)
            if current.kind == DRAWN:
                self._storage.put(records.LATEST_DRAWN, current.key)
        is_only_in_address = documents.is_from_address and current.key is None
        is_example = is_only_in_address and current is self.example
        self._address.remember(
            keep_fragment=documents.is_opening or (is_only_in_address and not is_example),
            maze=EXAMPLE_KEY if is_example else current.key,
            way_back=way_back.key if way_back else None,
        )
