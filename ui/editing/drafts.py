"""Writes each maze that was edited or brought in to storage, under a key of its own."""

from typing import TYPE_CHECKING

from solver.title import with_title
from ui.editing import jobs, records
from ui.editing.history import Document
from ui.editing.records import Record
from ui.engine.queue import Engine
from ui.platform.signals import Signal

if TYPE_CHECKING:
    from ui.platform.storage import Storage

# Enough of a link's end to hold its checksum.
_TAIL = 16


class Drafts:
    def __init__(self, engine: Engine, storage: "Storage") -> None:
        self.unsaved: list[Document] = []  # Being encoded, or refused by the storage.
        self.changed = Signal()
        self._engine = engine
        self._storage = storage

    @property
    def is_failing(self) -> bool:
        return not self._storage.is_available or any(document.link for document in self.unsaved)

    def save(self, document: Document) -> None:
        sheet = document.sheet
        assert sheet is not None
        document.link = None
        if document not in self.unsaved:
            self.unsaved.append(document)

        def store(link: str) -> None:
            document.link = with_title(link, sheet.title)
            self._store(document)

        self._engine.cancel(document.encoding)
        document.encoding = self._engine.call(jobs.encode, sheet.data).then(store)

    def keep(self, document: Document) -> None:
        """Save it, unless the storage has it as it is. Its record may have been deleted or changed."""
        record = document.key and self._storage.get(document.key)
        if not (record and document.link and record.endswith("\n" + document.link)):
            self.save(document)

    def retry(self) -> None:
        for document in [document for document in self.unsaved if document.link]:
            self._store(document)

    def _store(self, document: Document) -> None:
        storage, link = self._storage, document.link
        assert link is not None
        own = self._own_key(document)
        key, kind, saved_as = own or records.DRAFT + storage.new_id(), document.kind, document.saved_as
        twin = self._twin(link, own)
        if twin:
            key, other = twin
            saved_as = saved_as or other.get("saved", "")
            kind = max(kind, records.kind_of(other), key=records.KINDS.index)
        stamp = storage.new_id()
        record = records.write_record(link, storage.now(), stamp=stamp, kind=kind, saved=saved_as)
        if storage.put(key, record):
            if own and twin:
                storage.remove(own)
            # Twins share one record, which neither may write over: the next edit of either gets a new key.
            document.key, document.stamp = key, None if twin else stamp
            self.unsaved.remove(document)
        self.changed.emit()

    def _twin(self, link: str, own: str | None) -> tuple[str, Record] | None:
        """The key and the record of another draft of the very same maze."""
        for key in self._storage.keys_ending_in(records.DRAFT, link[-_TAIL:]):
            record = records.read_record(self._storage.get(key) or "")
            if key != own and record.get("link") == link:
                return key, record
        return None

    def _own_key(self, document: Document) -> str | None:
        """Its draft's key, unless someone else, such as another tab, has written there since it did."""
        key = document.key
        if key is None or not key.startswith(records.DRAFT):
            return None
        stored = self._storage.get(key)
        return key if not stored or records.read_record(stored).get("stamp") == document.stamp else None
