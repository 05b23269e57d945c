"""The My mazes dialog."""

import js

from ui import browser
from ui.mazes.backups import MOST_BYTES, backup_text, restore_backup
from ui.mazes.library import BACKUP_FORMAT, Library
from ui.mazes.listing import Listing, group_of
from ui.mazes.news import News
from ui.mazes.saving import SaveBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields

CLEARABLE = ("drafts", "opened")
DOUBLE_TAP_MS = 350


class MyMazes:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._library = Library(page.storage)
        self._dialog = browser.element("mazes-dialog")
        self._news = News(page.texts, self._changed)
        self._box = SaveBox(page, self._library, self._news, self._ask_to_persist)
        self._listing = Listing(page, self._open, self._rename, self._duplicate, self._delete)
        self._old: dict[str, list[str]] = {}  # By group, the keys that its Clear button counts.
        self._has_asked = False
        self._settling = browser.Timer(lambda: None)
        picker = browser.element("mazes-file")
        for group in CLEARABLE:
            self._connect_clear(group)
        browser.on_click(browser.element("mazes-backup"), self._back_up)
        browser.on_click(browser.element("mazes-restore"), lambda: picker.click())
        browser.on(picker, "change", self._read_backup)
        browser.on(js.document, "paste", self._paste_backup, capture=True)
        browser.on(self._dialog, "click", self._ignore_second_click, capture=True)
        browser.on(js.window, "storage", lambda _: self._refresh())
        page.documents.drafts.changed.connect(self._refresh)
        page.editor.opened.connect(self._refresh)

    def open(self) -> None:
        self._box.suggest_name(over_typed=True)
        self._news.say(None)
        self._page.downloads.withdraw()
        self._listing.end_renaming()
        if not self._dialog.open:
            self._dialog.showModal()
        self._refresh()
        js.mazeBridge.persists(False).then(self._show_persistence)

    def _changed(self) -> None:
        self._page.downloads.withdraw()
        self._page.documents.follow_storage()
        self._refresh()

    def _refresh(self) -> None:
        if not self._dialog.open:
            return
        entries, documents = self._library.entries(), self._page.documents
        self._box.suggest_name()
        self._listing.show(entries)
        in_use = [document.key for document in (documents.current, documents.previous) if document]
        for group in CLEARABLE:
            keys = [entry["key"] for entry in entries if group_of(entry) == group]
            old = self._old[group] = [key for key in keys if key not in in_use]
            button = browser.element("mazes-clear-" + group)
            self._page.texts.say(button, "mazes.clear_" + group, count=len(old)).hidden = not old

    def _ask_to_persist(self) -> None:
        """Not at the first stroke already, since Firefox puts the question to the person."""
        if not self._has_asked:
            self._has_asked = True
            js.mazeBridge.persists(True).then(self._show_persistence)

    def _show_persistence(self, is_granted: bool) -> None:
        browser.element("mazes-fragile").hidden = is_granted

    def _ignore_second_click(self, event: "Any") -> None:
        """The first click of two moves the rows, so the second would press what was never aimed at."""
        # A tap does not always count as the second.
        is_tap = event.detail and js.matchMedia("(hover: none)").matches
        is_second = event.detail > 1 or (
            is_tap and self._settling.is_running and event.target.matches("li *")
        )
        if is_second and event.target.matches("button, button *"):
            event.preventDefault()
            event.stopPropagation()

    def _open(self, entry: "Fields") -> None:
        self._dialog.close()
        self._page.documents.open_stored(entry["key"])

    def _rename(self, entry: "Fields", name: str) -> None:
        self._news.say(None)
        self._news.attempt(lambda: self._library.rename(entry["key"], name))

    def _duplicate(self, entry: "Fields") -> None:
        name = self._library.free_name(self._page.texts("mazes.copy_of", name=self._listing.title(entry)))
        self._news.say("mazes.saved", name=name)
        self._news.attempt(lambda: self._library.save(name, entry["link"]))
        self._ask_to_persist()

    def _delete(self, entry: "Fields") -> None:
        self._remove([entry["key"]], "mazes.deleted", name=self._listing.title(entry))

    def _connect_clear(self, group: str) -> None:
        browser.on_click(
            browser.element("mazes-clear-" + group),
            lambda: self._remove(self._old[group], "mazes.cleared", count=len(self._old[group])),
        )

    def _remove(self, keys: list[str], message: str, **values: object) -> None:
        library = self._library
        removed = [(key, library.delete(key)) for key in keys]

        def undo() -> None:
            for key, record in removed:
                if record is not None:
                    library.put_back(key, record)

        self._news.say_undoable(message, undo, **values)
        self._changed()
        self._settling.start(DOUBLE_TAP_MS)
        browser.element("mazes-undo").focus()

    def _back_up(self) -> None:
        text, button = backup_text(self._library), browser.element("mazes-backup")
        self._page.downloads.give("maze-escape-backup.json", text, "application/json", button)

    def _read_backup(self, event: "Any") -> None:
        file = event.target.files.item(0)
        event.target.value = ""
        self._read(file)

    def _paste_backup(self, event: "Any") -> None:
        """A backup that could only be copied comes back the same way."""
        if self._dialog.open:
            data = js.mazeBridge.bytesOf(event.clipboardData)
            if BACKUP_FORMAT in js.TextDecoder.new().decode(data.subarray(0, 200)):
                event.preventDefault()
                self._read(js.Blob.new(js.Array.of(data)))

    def _read(self, file: "Any") -> None:
        news = self._news
        if file.size > MOST_BYTES:
            news.say("mazes.not_a_backup")
            return
        browser.make_room(file.size)
        file.text().then(
            lambda text: news.attempt(lambda: self._restore(text)), lambda _: news.say("mazes.not_a_backup")
        )

    def _restore(self, text: str) -> None:
        report = restore_backup(self._library, text)
        numbers = ", ".join([str(number) for number in report["damaged"][:20]])
        key = "mazes.restored_partly" if numbers else "mazes.restored"
        self._news.say(key, added=report["added"], known=report["known"], damaged=numbers)
        self._ask_to_persist()


def mount(page: "Page") -> MyMazes:
    return MyMazes(page)
