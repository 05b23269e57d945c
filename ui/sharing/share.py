"""The Share button and its dialog, and the way from an embed back to the editor."""

from collections.abc import Callable
from typing import Any

from solver import link
from ui.editing import jobs
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.engine.queue import Call, Engine, Job
from ui.platform import dom
from ui.platform.address import Address, page_address
from ui.platform.clipboard import copy_later, copy_text
from ui.platform.texts import texts
from ui.shell.tabs import EMBEDDED, Tabs
from ui.shell.waits import Waits

EMBED = "embed=1"


class Share:
    def __init__(
        self, editor: Editor, documents: Documents, engine: Engine, tabs: Tabs, waits: Waits, address: Address
    ) -> None:
        self._editor, self._documents, self._engine, self._tabs = editor, documents, engine, tabs
        self._waits = waits
        self._dialog = dom.element("share-dialog")
        self._job: Job | None = None
        self._give: Callable[[Any], object] | None = None  # Takes the link that the clipboard waits for.
        dom.on(self._dialog, "close", lambda _: None if self._dialog.open else self._call_off())
        dom.on_click(dom.element("share"), self._share_screen)
        dom.on_click(dom.element("share-copy"), lambda: self._copy("share-link"))
        dom.on_click(dom.element("share-copy-embed"), lambda: self._copy("share-embed"))
        for field in dom.each("input", self._dialog):
            dom.on(field, "focus", lambda event: event.target.select())
        if dom.IS_EMBED:
            fields = [field for field in address.fragment().split("&") if field != EMBED]
            dom.element("open-editor").href = page_address() + "#" + "&".join(fields)

    def _share_screen(self) -> None:
        tab = self._tabs.current
        if tab in EMBEDDED:
            self._tabs.parts[tab].use(lambda part: part.share())
        else:
            self.open("explain" if tab == "explain" else "map")

    def open(self, tab: str, parameters: Callable[[], str] = lambda: "") -> None:
        """Share the maze, to open in `tab`. `parameters` gives the tab's own, such as "step=3&"."""
        self._call_off()
        texts.say(dom.element("share-kind"), "share.kind_" + tab)
        if not self._dialog.open:
            self._dialog.showModal()
        if self._documents.is_opening or not self._encoding().is_quick:
            self._fill("", "")
            self._waits.show_in(dom.element("share-wait"))
            self._give = copy_later(lambda done: self._copied("share-link", done))

        def make_link() -> None:
            # The maze goes last, so that a link ends in its checksum.
            front = "" if tab == "map" else f"tab={tab}&{parameters()}"
            self._engine.cancel(self._job)
            if self._dialog.open:
                self._job = self._encoding().then(lambda maze: self._show(tab, front, maze))

        self._documents.when_open(make_link, lambda: self._dialog.close())

    def _encoding(self) -> Call[str]:
        return self._engine.call(jobs.encode, self._editor.sheet.data)

    def _call_off(self) -> None:
        self._engine.cancel(self._job)
        self._hand_over(None)

    def _hand_over(self, address: str | None) -> None:
        give, self._give = self._give, None
        if give is not None:
            give(address)

    def _show(self, tab: str, front: str, fragment: str) -> None:
        base = page_address()
        address = f"{base}#{front}{fragment}"
        front, height = (front, 720) if tab in EMBEDDED else ("", 560)
        source = f"{base}#{EMBED}&{front}{fragment}".replace("&", "&amp;")
        self._fill(
            address,
            f'<iframe src="{source}" title="{texts("app.title")}" width="560" height="{height}" '
            'style="max-width: 100%; border: 0" loading="lazy"></iframe>',
        )
        if self._give is None:
            self._copy("share-link")
        else:
            self._hand_over(address)

    def _fill(self, address: str, markup: str) -> None:
        dom.element("share-link").value, dom.element("share-embed").value = address, markup
        for line in ("share-wait", "share-status"):
            texts.say(dom.element(line), None)
        for button in ("share-copy", "share-copy-embed"):
            dom.element(button).disabled = not address
        texts.say(
            dom.element("share-long"),
            "share.long" if len(address) > link.CHAT_LIMIT else None,
            length=len(address),
            limit=link.CHAT_LIMIT,
        )
        texts.say(dom.element("share-local"), "share.local" if link.is_local(page_address()) else None)

    def _copy(self, field: str) -> None:
        texts.say(dom.element("share-status"), None)
        copy_text(dom.element(field).value, lambda done: self._copied(field, done))

    def _copied(self, field: str, done: bool) -> None:
        if dom.element("share-copy").disabled:
            self._give = None  # Refused before there is a link. It is tried again when there is one.
            return
        key = field.replace("-", ".") + "_copied" if done else "share.by_hand"
        texts.say(dom.element("share-status"), key)
        if not done:
            dom.element(field).focus()
