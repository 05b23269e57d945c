"""Writes each maze that was edited or brought in to storage, under a key of its own."""

from ui import records
from ui.engine import Engine, Job
from ui.history import History
from ui.sheet import Sheet
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.browser import Storage
    from ui.sheet import Fields

# Enough of a link's end to hold its checksum.
_TAIL = 16


def encode(engine: Engine, sheet: Sheet, use: "Callable[[str], object]") -> Job:
    """Pass on the sheet's compact link: at once if it is small, and otherwise by way of the engine."""
    return engine.submit(
        "core.encode", sheet.fields, lambda reply: use(reply["link"]), on_page=sheet.is_small
    )


class Document:
    """A maze with its history. While another is open it may have only its `link`, or only its `key`."""

    def __init__(
        self, kind: str, sheet: Sheet | None = None, link: str | None = None, key: str | None = None
    ) -> None:
        self.kind = kind  # One of `records.KINDS`.
        self.sheet = sheet
        self.link = link  # None from an edit until that is encoded.
        self.key = key  # Of its draft, or of the saved maze that it is while unedited.
        self.history = History()
        self.stamp: object = None  # That of the record which it may write over.
        self.saved_as = ""  # See `records.saved_as`.
        self.encoding: Job | None = None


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
            document.link = link
            self._store(document)

        self._engine.cancel(document.encoding)
        document.encoding = encode(self._engine, sheet, store)

    def keep(self, document: Document) -> None:
        """Save it, unless the storage has it as it is. Its record may have been deleted or changed."""
        record = document.key and self._storage.get(document.key)
        if not (record and document.link and record.endswith(document.link)):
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
            key, saved_as = twin["key"], saved_as or twin.get("saved", "")
            kind = max(kind, records.kind_of(twin), key=records.KINDS.index)
        stamp = storage.new_id()
        record = records.write_record(link, storage.now(), stamp=stamp, kind=kind, saved=saved_as)
        if storage.put(key, record):
            if own and twin:
                storage.remove(own)
            # Twins share one record, which neither may write over: the next edit of either gets a new key.
            document.key, document.stamp = key, None if twin else stamp
            self.unsaved.remove(document)
        self.changed.emit()

    def _twin(self, link: str, own: str | None) -> "Fields | None":
        """The record, with its `key`, of another draft of the very same maze."""
        for key in self._storage.keys_ending_in(records.DRAFT, link[-_TAIL:]):
            record = {} if key == own else records.read_record(self._storage.get(key) or "")
            if record.get("link") == link:
                return record | {"key": key}
        return None

    def _own_key(self, document: Document) -> str | None:
        """Its draft's key, unless someone else, such as another tab, has written there since it did."""
        key = document.key
        if key is None or not key.startswith(records.DRAFT):
            return None
        stored = self._storage.get(key)
        return key if not stored or records.read_record(stored).get("stamp") == document.stamp else None
