"""What the page says about the person's work: the way back to it, and when it is not being saved."""

import js

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.page import Page


class Keeping:
    def __init__(self, page: "Page") -> None:
        self._page = page
        documents = page.documents
        browser.on_click(browser.element("back"), documents.go_back)
        browser.on(js.window, "hashchange", lambda _: documents.follow_address())
        browser.on(js.window, "beforeunload", self._before_unload)
        documents.changed.connect(self._refresh)

    def _refresh(self) -> None:
        documents, notices = self._page.documents, self._page.notices
        browser.element("back").hidden = documents.previous is None
        if documents.is_saving:
            notices.hide("saving")
        else:
            notices.show("saving", "store.not_saving")

    def _before_unload(self, event: "Any") -> None:
        # A big maze is saved by the engine, a moment after the edit.
        if self._page.documents.has_unsaved_work:
            event.preventDefault()
