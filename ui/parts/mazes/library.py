"""The stored mazes: the ones saved by name, and the drafts. There is no DOM in here.

Each has a storage key of its own and there is no index, so tabs have nothing to fight over.
"""

from typing import TYPE_CHECKING

from solver import link
from solver.errors import MazeError
from solver.stand_ins import sorted_by
from solver.title import title_in
from ui.editing import records
from ui.editing.records import SAVED, MazeRecord

if TYPE_CHECKING:
    from ui.platform.storage import Storage


class StorageFullError(Exception):
    """The browser's storage refused a write."""


class LibraryEntry(MazeRecord, total=False):
    """A stored maze's record, with its key and what the list shows of it."""

    key: str
    record: str  # As it is stored.
    height: int
    width: int
    count: int  # Of its mazes.
    title: str


def read_entry(key: str, record: str) -> LibraryEntry:
    """Parse a stored record and verify its link. If either cannot be read, the entry has an `error`."""
    entry: LibraryEntry = records.read_record(record)  # type: ignore[assignment]
    entry["key"], entry["record"] = key, record
    if "error" in entry:
        return entry
    try:
        entry["height"], entry["width"] = link.verify(entry["link"])
        entry["count"] = link.maze_count(entry["link"])
        entry["title"] = title_in(entry["link"]) if "title=" in entry["link"][:70] else ""
    except MazeError as error:
        entry["error"] = "store.newer" if error.key == "link_newer" else "store.damaged"
    return entry


class Library:
    """Lists, saves, renames and deletes stored mazes. A write may raise StorageFullError."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage

    def entry(self, key: str) -> LibraryEntry | None:
        record = self._storage.get(key)
        return None if record is None else read_entry(key, record)

    def entries(self) -> list[LibraryEntry]:
        """Return all the saved mazes and drafts, the newest first."""
        found = [self.entry(key) for key in self._storage.keys(SAVED) + self._storage.keys(records.DRAFT)]
        return sorted_by(
            lambda entry: (-entry.get("time", 0), entry["key"]), [entry for entry in found if entry]
        )

    def save(self, name: str, maze_link: str, key: str | None = None, time: int | None = None) -> str:
        """Store a maze under a name, as a new entry unless `key` is given. Returns its key."""
        storage = self._storage
        key = key or SAVED + storage.new_id()
        time = storage.now() if time is None else time
        self._put(key, records.write_record(maze_link, time, name=name, stamp=storage.new_id()))
        return key

    def save_draft(self, maze_link: str, kind: str, time: int, key: str | None = None) -> str:
        """Store a maze with no name, and return its key. `kind` is one of `records.KINDS`."""
        key = key or records.DRAFT + self._storage.new_id()
        self._put(key, records.write_record(maze_link, time, kind=kind, stamp=self._storage.new_id()))
        return key

    def save_unreadable(self, record: str) -> None:
        """Store a record that cannot be read, as it is."""
        self._put(SAVED + self._storage.new_id(), record)

    def named(self, name: str) -> list[LibraryEntry]:
        """Return the saved mazes that have this name."""
        return [entry for entry in self._saved() if entry.get("name") == name]

    def free_name(self, name: str) -> str:
        """Return the name, with a number after it if a saved maze has it already."""
        taken = [entry.get("name") for entry in self._saved()]
        free, number = name, 1
        while free in taken:
            number += 1
            free = f"{name} ({number})"
        return free

    def _saved(self) -> list[LibraryEntry]:
        found = [self.entry(key) for key in self._storage.keys(SAVED)]
        return [entry for entry in found if entry and "error" not in entry]

    def rename(self, key: str, name: str) -> None:
        # Read afresh: another tab may have changed the maze since the list was drawn.
        entry = self.entry(key)
        if entry is not None and "error" not in entry:
            self.save(name, entry["link"], key, entry["time"])

    def delete(self, key: str) -> str | None:
        """Remove an entry, and return its record for `put_back`."""
        record = self._storage.get(key)
        self._storage.remove(key)
        return record

    def put_back(self, key: str, record: str, over: str | None = None) -> None:
        """Undo a deletion, or the saving of the record `over`. Anything else now at the key is kept."""
        if self._storage.get(key) == record:
            return
        if self._storage.get(key) != over:
            key = key[: key.rfind(":") + 1] + self._storage.new_id()
        self._put(key, record)

    def _put(self, key: str, record: str) -> None:
        if not self._storage.put(key, record):
            raise StorageFullError
