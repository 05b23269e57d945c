"""The Share button and its dialog, and the way from an embed back to the editor."""

from solver import link
from ui import browser
from ui.drafts import encode
from ui.tabs import EMBEDDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.engine import Job
    from ui.page import Page

EMBED = "embed=1"


class Share:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._dialog = browser.element("share-dialog")
        self._job: Job | None = None
        self._give: Callable[[Any], object] | None = None  # Takes the link that the clipboard waits for.
        browser.on(self._dialog, "close", lambda _: None if self._dialog.open else self._call_off())
        browser.on_click(browser.element("share"), self._share_screen)
        browser.on_click(browser.element("share-copy"), lambda: self._copy("share-link"))
        browser.on_click(browser.element("share-copy-embed"), lambda: self._copy("share-embed"))
        for field in browser.each("input", self._dialog):
            browser.on(field, "focus", lambda event: event.target.select())
        if page.is_embed:
            fields = [field for field in page.address.fragment().split("&") if field != EMBED]
            browser.element("open-editor").href = browser.page_address() + "#" + "&".join(fields)

    def _share_screen(self) -> None:
        tab = self._page.tabs.current
        if tab in EMBEDDED:
            self._page.parts.load(tab, lambda part: part.share())
        else:
            self.open("explain" if tab == "explain" else "map")

    def open(self, tab: str, parameters: "Callable[[], str]" = lambda: "") -> None:
        """Share the maze, to open in `tab`. `parameters` gives the tab's own, such as "step=3&"."""
        page = self._page
        self._call_off()
        page.texts.say(browser.element("share-kind"), "share.kind_" + tab)
        if not self._dialog.open:
            self._dialog.showModal()
        if page.documents.is_opening or not page.editor.sheet.is_small:
            self._fill("", "")
            page.waits.show_in(browser.element("share-wait"))
            self._give = browser.copy_later(lambda done: self._copied("share-link", done))

        def make_link() -> None:
            # The maze goes last, so that a link ends in its checksum.
            front = "" if tab == "map" else f"tab={tab}&{parameters()}"
            page.engine.cancel(self._job)
            if self._dialog.open:
                self._job = encode(page.engine, page.editor.sheet, lambda maze: self._show(tab, front, maze))

        page.documents.when_open(make_link, lambda: self._dialog.close())

    def _call_off(self) -> None:
        self._page.engine.cancel(self._job)
        self._hand_over(None)

    def _hand_over(self, address: str | None) -> None:
        give, self._give = self._give, None
        if give is not None:
            give(address)

    def _show(self, tab: str, front: str, fragment: str) -> None:
        base = browser.page_address()
        address = f"{base}#{front}{fragment}"
        front, height = (front, 720) if tab in EMBEDDED else ("", 560)
        source = f"{base}#{EMBED}&{front}{fragment}".replace("&", "&amp;")
        self._fill(
            address,
            f'<iframe src="{source}" title="{self._page.texts("app.title")}" width="560" height="{height}" '
            'style="max-width: 100%; border: 0" loading="lazy"></iframe>',
        )
        if self._give is None:
            self._copy("share-link")
        else:
            self._hand_over(address)

    def _fill(self, address: str, markup: str) -> None:
        say = self._page.texts.say
        browser.element("share-link").value, browser.element("share-embed").value = address, markup
        for line in ("share-wait", "share-status"):
            say(browser.element(line), None)
        for button in ("share-copy", "share-copy-embed"):
            browser.element(button).disabled = not address
        say(
            browser.element("share-long"),
            "share.long" if len(address) > link.CHAT_LIMIT else None,
            length=len(address),
            limit=link.CHAT_LIMIT,
        )
        say(browser.element("share-local"), "share.local" if link.is_local(browser.page_address()) else None)

    def _copy(self, field: str) -> None:
        self._page.texts.say(browser.element("share-status"), None)
        browser.copy_text(browser.element(field).value, lambda done: self._copied(field, done))

    def _copied(self, field: str, done: bool) -> None:
        if browser.element("share-copy").disabled:
            self._give = None  # Refused before there is a link. It is tried again when there is one.
            return
        key = field.replace("-", ".") + "_copied" if done else "share.by_hand"
        self._page.texts.say(browser.element("share-status"), key)
        if not done:
            browser.element(field).focus()
