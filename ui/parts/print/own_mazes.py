"""The choice of mazes to print from My mazes."""

from collections.abc import Callable
from typing import Any

from ui.board.board import Board
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.engine.work import RefusalHandler
from ui.parts.mazes.library import Library, LibraryEntry
from ui.parts.mazes.thumbnails import Thumbnails
from ui.parts.print import jobs
from ui.parts.print.maze_set import MOST_MAZES
from ui.platform import dom
from ui.platform.progress import Progress
from ui.platform.signals import Signal
from ui.platform.storage import Storage
from ui.platform.tab_storage import TabStorage
from ui.platform.texts import texts


class OwnMazes:
    """The list of stored mazes, each with a checkbox. They print in the order in which they were ticked."""

    def __init__(self, engine: Engine, board: Board, storage: Storage) -> None:
        self.changed = Signal()
        self._engine, self._library, self._thumbnails = engine, Library(storage), Thumbnails(engine, board)
        self._entries: dict[str, LibraryEntry] = {}
        self._progress = Progress("print", TabStorage())
        self._ticked: list[str] = self._progress.resume("own") or []
        dom.on(dom.element("print-own"), "change", self._tick)

    def list_again(self) -> None:
        """List what is stored now: the mazes with a name, and then the drafts."""
        entries = [entry for entry in self._library.entries() if "error" not in entry]
        self._entries = {entry["key"]: entry for entry in entries}
        self._ticked = [key for key in self._ticked if key in self._entries]
        named = [entry for entry in entries if entry.get("name")]
        self._thumbnails.forget_placeholders()
        rows = [self._row(entry) for entry in named + [each for each in entries if not each.get("name")]]
        dom.element("print-own").replaceChildren(*rows)
        self._thumbnails.start()

    def get(self, done: Callable[[list[list[MazeData]]], object], refuse: RefusalHandler) -> Job | None:
        """Call `done` with the ticked mazes, in groups that can share a page. Return any job."""
        entries = [self._entries[key] for key in self._ticked]
        if len(entries) > MOST_MAZES:
            refuse({"error": "print.bad_count", "values": {"most": MOST_MAZES}})
        elif entries:
            links = [(entry["link"], entry.get("name") or entry["title"]) for entry in entries]
            return self._engine.call(jobs.open_in_groups, links).then(done, refuse)
        else:
            refuse({"error": "print.tick_some" if self._entries else "print.none_stored", "values": {}})
        return None

    def _row(self, entry: LibraryEntry) -> Any:
        box = dom.make("input", type="checkbox", value=entry["key"])
        box.checked = entry["key"] in self._ticked
        details = dom.make("span", f"{entry['height']}×{entry['width']}", class_="hint")
        name = dom.make("b", entry.get("name") or entry["title"] or texts("print.draft"))
        thumbnail = self._thumbnails.placeholder_for(entry, details)
        return dom.make("label", box, thumbnail, dom.make("span", name, details), class_="choice")

    def _tick(self, event: Any) -> None:
        key = event.target.value
        self._ticked = [other for other in self._ticked if other != key] + (
            [key] if event.target.checked else []
        )
        self._progress.keep(self._ticked)
        self.changed.emit()
