"""The My mazes dialog."""

from typing import Any

import js

from ui.board.board import Board
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.stored_documents import StoredDocuments
from ui.engine.queue import Engine
from ui.engine.wire import RawBytes
from ui.parts.mazes.backup_buttons import BackupButtons
from ui.parts.mazes.backups import Backups
from ui.parts.mazes.library import Library, LibraryEntry
from ui.parts.mazes.maze_list import MazeList, group_of
from ui.parts.mazes.save_box import SaveBox
from ui.parts.mazes.status_line import StatusLine
from ui.platform import dom
from ui.platform.blobs import blob_of
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.platform.timer import Timer
from ui.shell.downloads import Downloads
from ui.shell.waits import Waits

CLEARABLE = ("drafts", "opened")
DOUBLE_TAP_MS = 350


class MyMazes:
    """Runs the dialog that lists the stored mazes, and opens, renames, copies and deletes them."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        stored: StoredDocuments,
        engine: Engine,
        board: Board,
        waits: Waits,
        downloads: Downloads,
        storage: Storage,
        unsaved_code: dict[str, str],
    ) -> None:
        self._documents, self._stored, self._downloads = documents, stored, downloads
        self._library = Library(storage)
        self._dialog = dom.element("mazes-dialog")
        self._status = StatusLine(self._follow_change)
        self._box = SaveBox(
            editor, documents, engine, waits, storage, self._library, self._status, self._ask_to_persist
        )
        self._list = MazeList(
            engine, board, self._open, self._is_taken, self._rename, self._duplicate, self._delete
        )
        self._clearable_keys: dict[str, list[str]] = {}  # By group, the keys that its Clear button counts.
        self._has_asked_to_persist = False
        self._rows_just_moved = Timer(lambda: None)  # Runs for a moment after a deletion.
        backups = Backups(storage, documents.drafts, unsaved_code)
        self._backup_buttons = BackupButtons(
            backups, documents, downloads, waits, self._status, self._ask_to_persist
        )
        for group in CLEARABLE:
            dom.on(dom.element("mazes-clear-" + group), "click", self._clear)
        dom.on(self._dialog, "click", self._ignore_second_click, capture=True)
        dom.on(js.window, "storage", lambda _: self._refresh())
        documents.drafts.changed.connect(self._refresh)
        editor.opened.connect(self._refresh)

    def open(self) -> None:
        self._box.suggest_name(over_typed=True)
        self._status.say(None)
        self._downloads.hide_offer()
        self._list.end_renaming()
        if not self._dialog.open:
            self._dialog.showModal()
        self._refresh()
        js.mazeBridge.persists(False).then(self._show_persistence)

    def restore(self, data: RawBytes) -> None:
        """Open the dialog, and restore the backup that these bytes hold."""
        self.open()
        self._backup_buttons.restore(blob_of(data))

    def _follow_change(self) -> None:
        self._downloads.hide_offer()
        self._documents.drafts.retry()  # There may be room again.
        self._documents.changed.emit()  # The maze to go back to may be gone.
        js.window.dispatchEvent(js.Event.new("mymazeschange"))  # For Check, which shares the storage.
        self._refresh()

    def _refresh(self) -> None:
        if not self._dialog.open:
            return
        entries, documents = self._library.entries(), self._documents
        self._box.suggest_name()
        self._list.show(entries)
        in_use = [document.key for document in (documents.current, documents.way_back.target) if document]
        for group in CLEARABLE:
            keys = [entry["key"] for entry in entries if group_of(entry) == group]
            clearable = self._clearable_keys[group] = [key for key in keys if key not in in_use]
            button = dom.element("mazes-clear-" + group)
            texts.say(button, "mazes.clear_" + group, count=len(clearable)).hidden = not clearable

    def _ask_to_persist(self) -> None:
        """Ask the browser, once, never to evict the storage.

        This waits until something is saved, since Firefox puts the question to the person.
        """
        if not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            js.mazeBridge.persists(True).then(self._show_persistence)

    def _show_persistence(self, is_granted: bool) -> None:
        dom.element("mazes-fragile").hidden = is_granted

    def _ignore_second_click(self, event: Any) -> None:
        """Swallow the second of two quick clicks, which would press a button that the first moved there."""
        # A tap does not always count as the second.
        is_tap = event.detail and js.matchMedia("(hover: none)").matches
        is_second = event.detail > 1 or (
            is_tap and self._rows_just_moved.is_running and event.target.matches("li *")
        )
        if is_second and event.target.matches("button, button *"):
            event.preventDefault()
            event.stopPropagation()

    def _open(self, entry: LibraryEntry) -> None:
        self._dialog.close()
        self._stored.open(entry["key"])

    def _rename(self, entry: LibraryEntry, name: str) -> None:
        self._status.say(None)
        self._status.attempt(lambda: self._library.rename(entry["key"], name))

    def _is_taken(self, entry: LibraryEntry, name: str) -> bool:
        """Return whether a new name for an entry is another maze's, and if it is, say so."""
        is_taken = name != entry.get("name") and bool(self._library.named(name))
        if is_taken:
            self._status.say("mazes.taken_rename", name=name)
        return is_taken

    def _duplicate(self, entry: LibraryEntry) -> None:
        name = self._library.free_name(texts("mazes.copy_of", name=self._list.title(entry)))
        self._status.say("mazes.saved", name=name)
        self._status.attempt(lambda: self._library.save(name, entry["link"]))
        self._ask_to_persist()

    def _delete(self, entry: LibraryEntry) -> None:
        self._remove([entry["key"]], "mazes.deleted", name=self._list.title(entry))

    def _clear(self, event: Any) -> None:
        keys = self._clearable_keys[event.currentTarget.id.split("-")[-1]]
        self._remove(keys, "mazes.cleared", count=len(keys))

    def _remove(self, keys: list[str], message: str, **values: object) -> None:
        """Delete the entries with these keys, and offer to undo that."""
        library = self._library
        removed = [(key, library.delete(key)) for key in keys]

        def undo() -> None:
            for key, record in removed:
                if record is not None:
                    library.put_back(key, record)

        self._status.say_undoable(message, undo, **values)
        self._follow_change()
        self._rows_just_moved.start(DOUBLE_TAP_MS)
        dom.element("mazes-undo").focus()
