"""What the page says about the person's work: the way back to it, and when it is not being saved."""

import js

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page


class Keeping:
    def __init__(self, page: "Page") -> None:
        self._page = page
        documents = page.documents
        browser.on_click(browser.element("back"), documents.go_back)
        # Not "hashchange": two entries of the history can have one address and different mazes.
        browser.on(js.window, "popstate", lambda _: documents.follow_address())
        browser.guard_leaving(lambda: bool(documents.drafts.unsaved))
        documents.changed.connect(self._refresh)

    def _refresh(self) -> None:
        page = self._page
        browser.element("back").hidden = not page.documents.can_go_back
        if page.documents.drafts.is_failing:
            action = (
                ("store.make_room", lambda: browser.element("my-mazes").click())
                if page.storage.is_available
                else None
            )
            page.notices.show("saving", "store.not_saving", action)
        else:
            page.notices.hide("saving")
