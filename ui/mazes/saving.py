"""The Save box. A name that is taken means an update of that maze, or a question: never a silent loss."""

import js

from ui import browser, records
from ui.drafts import encode
from ui.mazes.library import Library
from ui.mazes.news import News

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.drafts import Document
    from ui.page import Page
    from ui.sheet import Fields


class SaveBox:
    def __init__(self, page: "Page", library: Library, news: News, saved: "Callable[[], object]") -> None:
        self._page = page
        self._library = library
        self._news = news
        self._saved = saved
        self._field = browser.element("mazes-name")
        self._suggested = ""
        self._changed_elsewhere: set[str] = set()
        browser.on(browser.element("mazes-form"), "submit", self._submit)
        browser.on(js.window, "storage", lambda event: self._changed_elsewhere.add(str(event.key)))

    def suggest_name(self, over_typed: bool = False) -> None:
        """Show the name under which the open maze was last saved, if any."""
        entry = self._library.entry(self._page.documents.current.saved_as.partition(" ")[0])
        name = entry.get("name", "") if entry else ""
        if over_typed or self._field.value == self._suggested:
            self._field.value = name
        self._suggested = name

    def _submit(self, event: "Any") -> None:
        event.preventDefault()
        page, news = self._page, self._news
        name = self._field.value.strip() or page.texts("mazes.untitled")

        def save() -> None:
            document = page.documents.current
            encode(
                page.engine,
                page.editor.sheet,
                lambda link: news.attempt(lambda: self._decide(document, name, link)),
            )

        news.say(None)
        page.waits.show_in(news.element)
        page.documents.when_open(save, lambda: news.say("mazes.not_opened"))

    def _decide(self, document: "Document", name: str, link: str) -> None:
        news, library = self._news, self._library
        taken = library.named(name)
        own = [
            entry
            for entry in taken
            if entry["link"] == link or records.saved_as(entry["key"], entry["link"]) == document.saved_as
        ]
        origin = document.saved_as.partition(" ")[0]
        if own or not taken:
            self._store(document, name, link, own[0] if own else None)
        elif origin in self._changed_elsewhere and origin in [entry["key"] for entry in taken]:
            self._store(document, name, link, None)
            news.say("mazes.saved_beside", name=name)
        else:
            other = library.free_name(name)
            news.say("mazes.taken", name=name)
            news.offer(
                "replace",
                "mazes.replace",
                lambda: self._store(document, name, link, library.entry(taken[0]["key"])),
            )
            news.offer(
                "both", "mazes.keep_both", lambda: self._store(document, other, link, None), name=other
            )

    def _store(self, document: "Document", name: str, link: str, old: "Fields | None") -> None:
        library, documents = self._library, self._page.documents
        key = library.save(name, link, old["key"] if old else None)
        documents.note_saved(document, key, link)
        self.suggest_name(over_typed=True)
        self._saved()
        if old is None or old.get("link") == link:
            self._news.say("mazes.saved", name=name)
            return
        written = self._page.storage.get(key)

        def undo() -> None:
            library.put_back(key, old["record"], over=written)
            if document is documents.current:
                documents.drafts.keep(document)

        self._news.say_undoable("mazes.updated", undo, name=name)
