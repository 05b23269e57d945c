"""Sharing the maze as a link that opens in Play."""

from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page


class Challenge:
    """No link is made until the maze is known to have a way out, or the person has been told it has none."""

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._is_wanted = False
        self._dialog = browser.element("play-warning")
        browser.on_click(browser.element("play-share"), self.share)
        browser.on_click(browser.element("play-share-anyway"), self._share)
        page.answers.changed.connect(self._decide)
        page.editor.opened.connect(self.cancel)
        page.waits.add(lambda: self._is_wanted, self.cancel)

    def cancel(self) -> None:
        self._is_wanted = False
        self._dialog.close()
        self._page.waits.refresh()

    def share(self) -> None:
        self._page.documents.when_open(self._ask)

    def _ask(self) -> None:
        self._is_wanted = True
        self._page.waits.refresh()
        self._decide()

    def _decide(self) -> None:
        answer = self._page.answers.answer
        if not self._is_wanted or self._page.answers.is_pending:
            return
        if answer is not None and answer["moves"] >= 0:
            self._share()
        else:
            self.cancel()
            self._dialog.showModal()

    def _share(self) -> None:
        self.cancel()
        self._page.share.open("play")
