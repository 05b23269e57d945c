"""The My mazes dialog."""

from typing import Any

import js

from ui.board.board import Board
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.engine.queue import Engine
from ui.parts.mazes.backups import MOST_BYTES, backup_text, restore_backup
from ui.parts.mazes.library import BACKUP_FORMAT, Entry, Library
from ui.parts.mazes.maze_list import MazeList, group_of
from ui.parts.mazes.saving import SaveBox
from ui.parts.mazes.status_line import StatusLine
from ui.platform import dom
from ui.platform.blobs import blob_of
from ui.platform.memory import make_room
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.platform.timer import Timer
from ui.shell.downloads import Downloads
from ui.shell.waits import Waits

CLEARABLE = ("drafts", "opened")
DOUBLE_TAP_MS = 350


class MyMazes:
    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        engine: Engine,
        board: Board,
        waits: Waits,
        downloads: Downloads,
        storage: Storage,
    ) -> None:
        self._documents, self._downloads = documents, downloads
        self._library = Library(storage)
        self._dialog = dom.element("mazes-dialog")
        self._status = StatusLine(self._changed)
        self._box = SaveBox(
            editor, documents, engine, waits, storage, self._library, self._status, self._ask_to_persist
        )
        self._list = MazeList(engine, board, self._open, self._rename, self._duplicate, self._delete)
        self._old: dict[str, list[str]] = {}  # By group, the keys that its Clear button counts.
        self._has_asked = False
        self._settling = Timer(lambda: None)
        picker = dom.element("mazes-file")
        for group in CLEARABLE:
            self._connect_clear(group)
        dom.on_click(dom.element("mazes-backup"), self._back_up)
        dom.on_click(dom.element("mazes-restore"), lambda: picker.click())
        dom.on(picker, "change", self._read_backup)
        dom.on(js.document, "paste", self._paste_backup, capture=True)
        dom.on(self._dialog, "click", self._ignore_second_click, capture=True)
        dom.on(js.window, "storage", lambda _: self._refresh())
        documents.drafts.changed.connect(self._refresh)
        editor.opened.connect(self._refresh)

    def open(self) -> None:
        self._box.suggest_name(over_typed=True)
        self._status.say(None)
        self._downloads.withdraw()
        self._list.end_renaming()
        if not self._dialog.open:
            self._dialog.showModal()
        self._refresh()
        js.mazeBridge.persists(False).then(self._show_persistence)

    def _changed(self) -> None:
        self._downloads.withdraw()
        self._documents.follow_storage()
        self._refresh()

    def _refresh(self) -> None:
        if not self._dialog.open:
            return
        entries, documents = self._library.entries(), self._documents
        self._box.suggest_name()
        self._list.show(entries)
        in_use = [document.key for document in (documents.current, documents.previous) if document]
        for group in CLEARABLE:
            keys = [entry["key"] for entry in entries if group_of(entry) == group]
            old = self._old[group] = [key for key in keys if key not in in_use]
            button = dom.element("mazes-clear-" + group)
            texts.say(button, "mazes.clear_" + group, count=len(old)).hidden = not old

    def _ask_to_persist(self) -> None:
        """Not at the first stroke already, since Firefox puts the question to the person."""
        if not self._has_asked:
            self._has_asked = True
            js.mazeBridge.persists(True).then(self._show_persistence)

    def _show_persistence(self, is_granted: bool) -> None:
        dom.element("mazes-fragile").hidden = is_granted

    def _ignore_second_click(self, event: Any) -> None:
        """The first click of two moves the rows, so the second would press what was never aimed at."""
        # A tap does not always count as the second.
        is_tap = event.detail and js.matchMedia("(hover: none)").matches
        is_second = event.detail > 1 or (
            is_tap and self._settling.is_running and event.target.matches("li *")
        )
        if is_second and event.target.matches("button, button *"):
            event.preventDefault()
            event.stopPropagation()

    def _open(self, entry: Entry) -> None:
        self._dialog.close()
        self._documents.open_stored(entry["key"])

    def _rename(self, entry: Entry, name: str) -> None:
        self._status.say(None)
        self._status.attempt(lambda: self._library.rename(entry["key"], name))

    def _duplicate(self, entry: Entry) -> None:
        name = self._library.free_name(texts("mazes.copy_of", name=self._list.title(entry)))
        self._status.say("mazes.saved", name=name)
        self._status.attempt(lambda: self._library.save(name, entry["link"]))
        self._ask_to_persist()

    def _delete(self, entry: Entry) -> None:
        self._remove([entry["key"]], "mazes.deleted", name=self._list.title(entry))

    def _connect_clear(self, group: str) -> None:
        dom.on_click(
            dom.element("mazes-clear-" + group),
            lambda: self._remove(self._old[group], "mazes.cleared", count=len(self._old[group])),
        )

    def _remove(self, keys: list[str], message: str, **values: object) -> None:
        library = self._library
        removed = [(key, library.delete(key)) for key in keys]

        def undo() -> None:
            for key, record in removed:
                if record is not None:
                    library.put_back(key, record)

        self._status.say_undoable(message, undo, **values)
        self._changed()
        self._settling.start(DOUBLE_TAP_MS)
        dom.element("mazes-undo").focus()

    def _back_up(self) -> None:
        text, button = backup_text(self._library), dom.element("mazes-backup")
        self._downloads.give("maze-escape-backup.json", text, "application/json", button)

    def _read_backup(self, event: Any) -> None:
        file = event.target.files.item(0)
        event.target.value = ""
        self._read(file)

    def _paste_backup(self, event: Any) -> None:
        """A backup that could only be copied comes back the same way."""
        if self._dialog.open:
            data = js.mazeBridge.bytesOf(event.clipboardData)
            if BACKUP_FORMAT in js.TextDecoder.new().decode(data.subarray(0, 200)):
                event.preventDefault()
                self._read(blob_of(data))

    def _read(self, file: Any) -> None:
        status = self._status
        if file.size > MOST_BYTES:
            status.say("mazes.not_a_backup")
            return
        make_room(file.size)
        file.text().then(
            lambda text: status.attempt(lambda: self._restore(text)),
            lambda _: status.say("mazes.not_a_backup"),
        )

    def _restore(self, text: str) -> None:
        added, known, damaged = restore_backup(self._library, text)
        numbers = ", ".join([str(number) for number in damaged[:20]])
        key = "mazes.restored_partly" if numbers else "mazes.restored"
        self._status.say(key, added=added, known=known, damaged=numbers)
        self._ask_to_persist()
