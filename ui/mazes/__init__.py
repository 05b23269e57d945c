"""The My mazes dialog."""

import js

from solver.errors import MazeError
from ui import browser
from ui.mazes.backups import MOST_BYTES, download_backup, restore_backup
from ui.mazes.library import SAVED, Library, StorageFullError
from ui.mazes.listing import Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.documents import Document
    from ui.page import Page
    from ui.sheet import Fields


class MyMazes:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._library = Library(page.storage)
        self._dialog = browser.element("mazes-dialog")
        self._name = browser.element("mazes-name")
        self._listing = Listing(page, self._open, self._rename, self._duplicate, self._delete)
        self._undo: list[Callable[[], None]] = []
        # The open document, and the saved entry that it came from or was last saved as.
        self._origin: tuple[Document, Fields] | None = None
        picker = browser.element("mazes-file")
        browser.on(browser.element("mazes-form"), "submit", self._save)
        browser.on_click(browser.element("mazes-undo"), lambda: self._change(self._take_back))
        browser.on_click(browser.element("mazes-backup"), lambda: download_backup(self._library))
        browser.on_click(browser.element("mazes-restore"), lambda: picker.click())
        browser.on(picker, "change", self._read_backup)
        browser.on(js.window, "storage", lambda _: self._refresh())

    def open(self) -> None:
        origin = self._own_origin()
        self._name.value = origin["name"] if origin else ""
        self._say(None)
        if not self._dialog.open:
            self._dialog.showModal()
        self._refresh()

    def _own_origin(self) -> "Fields | None":
        return self._origin[1] if self._origin and self._origin[0] is self._page.documents.current else None

    def _refresh(self) -> None:
        if self._dialog.open:
            browser.element("mazes-undo").hidden = not self._undo
            self._listing.show(self._library.entries())

    def _say(self, key: str | None, **values: object) -> None:
        self._page.texts.say(browser.element("mazes-status"), key, **values)

    def _change(self, action: "Callable[[], object]") -> None:
        try:
            action()
        except StorageFullError:
            self._say("mazes.full")
        except MazeError as error:
            self._say("mazes." + error.key)
        self._refresh()

    def _save(self, event: "Any") -> None:
        event.preventDefault()
        page, sheet = self._page, self._page.editor.sheet
        name = self._name.value.strip() or page.texts("mazes.untitled")
        document, origin = page.documents.current, self._own_origin()

        def store(maze_link: str) -> None:
            library = self._library
            # The same name means the same maze, unless another tab has changed it: then both are kept.
            old = (
                origin
                if origin and origin["name"] == name and library.entry(origin["key"]) == origin
                else None
            )
            new = library.entry(library.save(name, maze_link, old["key"] if old else None))
            assert new is not None
            if old:
                self._undo.append(lambda: library.put_back(old["key"], old["record"], over=new["record"]))
            self._origin = (document, new)
            self._say("mazes.updated" if old else "mazes.saved", name=name)

        self._say("wait.working")
        page.engine.submit(
            "core.encode",
            sheet.fields,
            lambda reply: self._change(lambda: store(reply["link"])),
            on_page=sheet.is_small,
        )

    def _open(self, entry: "Fields") -> None:
        documents = self._page.documents

        def opened() -> None:
            self._origin = (documents.current, entry)

        self._dialog.close()
        if entry["key"].startswith(SAVED):
            documents.open_copy(entry["link"], opened)
        elif entry["key"] != documents.current.key:
            documents.open_draft(entry["key"])

    def _rename(self, entry: "Fields", name: str) -> None:
        self._change(lambda: self._library.rename(entry["key"], name))

    def _duplicate(self, entry: "Fields") -> None:
        name = self._page.texts("mazes.copy_of", name=self._listing.title(entry))
        self._say("mazes.saved", name=name)
        self._change(lambda: self._library.save(name, entry["link"]))

    def _delete(self, entry: "Fields") -> None:
        record = self._library.delete(entry["key"])
        if record is not None:
            self._undo.append(lambda: self._library.put_back(entry["key"], record))
        self._say("mazes.deleted", name=self._listing.title(entry))
        self._refresh()
        browser.element("mazes-undo").focus()

    def _take_back(self) -> None:
        self._undo[-1]()
        self._undo.pop()
        self._say("mazes.undone")
        if not self._undo:
            self._name.focus()

    def _read_backup(self, event: "Any") -> None:
        file = event.target.files.item(0)
        event.target.value = ""
        if file.size > MOST_BYTES:
            self._say("mazes.not_a_backup")
            return
        browser.make_room(file.size)
        file.text().then(
            lambda text: self._change(lambda: self._restore(text)), lambda _: self._say("mazes.not_a_backup")
        )

    def _restore(self, text: str) -> None:
        report = restore_backup(self._library, text)
        numbers = ", ".join([str(number) for number in report["damaged"][:20]])
        key = "mazes.restored_partly" if numbers else "mazes.restored"
        self._say(key, added=report["added"], known=report["known"], damaged=numbers)


def mount(page: "Page") -> MyMazes:
    return MyMazes(page)
