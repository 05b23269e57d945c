"""The Share button and its dialog, and the way from an embed back to the editor."""

from solver import link
from ui import browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page

EMBED = "embed=1"


class Share:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._dialog = browser.element("share-dialog")
        self._link = browser.element("share-link")
        browser.on_click(browser.element("share"), self.open)
        browser.on_click(browser.element("share-copy"), lambda: self._copy("share-link"))
        browser.on_click(browser.element("share-copy-embed"), lambda: self._copy("share-embed"))
        for field in browser.each("input", self._dialog):
            browser.on(field, "focus", lambda event: event.target.select())
        if page.mode == "embed":
            fields = [field for field in page.address.fragment().split("&") if field != EMBED]
            browser.element("open-editor").href = browser.page_address() + "#" + "&".join(fields)

    def open(self, parameters: str = "") -> None:
        """Share the maze. `parameters`, such as "tab=play&", go first: a link ends in its checksum."""
        sheet = self._page.editor.sheet
        self._page.engine.submit(
            "core.encode",
            sheet.fields,
            lambda reply: self._show(parameters, reply["link"]),
            on_page=sheet.is_small,
        )

    def _show(self, parameters: str, fragment: str) -> None:
        say, base = self._page.texts.say, browser.page_address()
        address = self._link.value = f"{base}#{parameters}{fragment}"
        source = f"{base}#{EMBED}&{fragment}".replace("&", "&amp;")
        browser.element("share-embed").value = (
            f'<iframe src="{source}" title="{self._page.texts("app.title")}" width="560" height="560" '
            'style="max-width: 100%; border: 0" loading="lazy"></iframe>'
        )
        too_long = len(address) > link.CHAT_LIMIT
        say(
            browser.element("share-long"),
            "share.long" if too_long else None,
            length=len(address),
            limit=link.CHAT_LIMIT,
        )
        say(browser.element("share-local"), "share.local" if link.is_local(base) else None)
        if not self._dialog.open:
            self._dialog.showModal()
        self._copy("share-link")

    def _copy(self, field: str) -> None:
        say, status = self._page.texts.say, browser.element("share-status")

        def copied(done: bool) -> None:
            say(status, field.replace("-", ".") + "_copied" if done else "share.by_hand")
            if not done:
                browser.element(field).focus()

        say(status, None)
        browser.copy_text(browser.element(field).value, copied)
