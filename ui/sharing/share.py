"""The Share button and its dialog, and the way from an embed back to the editor."""

from collections.abc import Callable
from typing import Any

from solver import link
from solver.title import MOST_CHARACTERS, with_title
from ui.editing import jobs
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.engine.queue import Call, Engine, Job
from ui.platform import dom
from ui.platform.address import Address, page_address
from ui.platform.clipboard import copy_later, copy_text
from ui.platform.texts import texts
from ui.sharing.qr_code import QrCode
from ui.sharing.system_sheet import has_sheet, send
from ui.shell.tabs import EMBEDDED, Tabs
from ui.shell.waits import Waits
from ui.shell.walls import IN_LINK, is_shown_thin

EMBED = "embed=1"


class Share:
    def __init__(
        self, editor: Editor, documents: Documents, engine: Engine, tabs: Tabs, waits: Waits, address: Address
    ) -> None:
        self._editor, self._documents, self._engine, self._tabs = editor, documents, engine, tabs
        self._waits, self._code = waits, QrCode(engine, waits)
        self._dialog, self._title = dom.element("share-dialog"), dom.element("share-maze-title")
        self._job: Job | None = None
        self._give: Callable[[Any], object] | None = None  # Takes the link that the clipboard waits for.
        # The link's parts: its tab, that tab's fields, and the maze, which is empty until it is encoded.
        self._tab = self._front = self._maze = ""
        self._title.maxLength = MOST_CHARACTERS
        texts.say(dom.element("share-title-label"), "share.maze_title", limit=MOST_CHARACTERS)
        dom.on(self._dialog, "close", lambda _: None if self._dialog.open else self._call_off())
        editor.opened.connect(lambda: self._dialog.close() if self._maze else None)
        dom.on_click(dom.element("share"), self._share_screen)
        dom.on_click(dom.element("share-send"), self._send)
        dom.on_click(dom.element("share-copy"), lambda: self._copy("share-link"))
        dom.on_click(dom.element("share-copy-embed"), lambda: self._copy("share-embed"))
        dom.on(self._title, "input", self._retitle)
        dom.on(self._title.form, "submit", self._submit_title)
        for field in dom.each("input[readonly]", self._dialog):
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

    def open(self, tab: str, parameters: Callable[[], str] = lambda: "", kind: str = "") -> None:
        """Share the maze, to open in `tab`. `parameters` gives the tab's own, such as "step=3&".

        `kind` is the message that says what the link opens, if the tab's usual one does not.
        """
        self._call_off()
        texts.say(dom.element("share-kind"), kind or "share.kind_" + tab)
        dom.element("share-send").hidden = not has_sheet()
        dom.element("share-copy").classList.toggle("primary", not has_sheet())
        self._title.value = ""
        if not self._dialog.open:
            self._dialog.showModal()
        if self._documents.is_opening or not self._encoding().is_quick:
            self._fill()
            self._waits.show_in(dom.element("share-wait"))
            self._give = copy_later(lambda done: self._copied("share-link", done))

        def make_link() -> None:
            self._tab, self._front = tab, "" if tab == "map" else f"tab={tab}&{parameters()}"
            self._title.value = self._editor.sheet.title
            self._engine.cancel(self._job)
            if self._dialog.open:
                self._job = self._encoding().then(self._show)

        self._documents.when_open(make_link, lambda: self._dialog.close())

    def _encoding(self) -> Call[str]:
        return self._engine.call(jobs.encode, self._editor.sheet.data)

    def _call_off(self) -> None:
        self._maze = ""
        self._engine.cancel(self._job)
        self._code.show("")
        self._hand_over(None)

    def _hand_over(self, address: str | None) -> None:
        give, self._give = self._give, None
        if give is not None:
            give(address)

    def _show(self, maze: str) -> None:
        self._maze = maze
        address = self._fill()
        if self._give is not None:
            self._hand_over(address)
        # The sheet would cover the warning that a link is too long.
        elif has_sheet() and len(address) <= link.CHAT_LIMIT:
            self._send()
        else:
            self._copy("share-link")

    def _retitle(self, _: Any) -> None:
        if self._documents.retitle(self._title.value):
            self._fill()
            texts.say(dom.element("share-status"), "share.changed")

    def _submit_title(self, event: Any) -> None:
        event.preventDefault()
        dom.element("share-send" if has_sheet() else "share-copy").click()

    def _fill(self) -> str:
        """Show the link in all its forms, and return it."""
        base, title, address, markup = page_address(), self._editor.sheet.title, "", ""
        if self._maze:
            # The maze goes last, so that a link ends in its checksum.
            fragment = (IN_LINK + "&") * is_shown_thin() + with_title(self._maze, title)
            address = f"{base}#{self._front}{fragment}"
            front, height = (self._front, 720) if self._tab in EMBEDDED else ("", 560)
            markup = _frame(f"{base}#{EMBED}&{front}{fragment}", title or texts("app.title"), height)
        dom.element("share-link").value, dom.element("share-embed").value = address, markup
        for line in ("share-wait", "share-status"):
            texts.say(dom.element(line), None)
        for control in ("share-maze-title", "share-send", "share-copy", "share-copy-embed"):
            dom.element(control).disabled = not address
        texts.say(
            dom.element("share-long"),
            "share.long" if len(address) > link.CHAT_LIMIT else None,
            length=len(address),
            limit=link.CHAT_LIMIT,
        )
        texts.say(dom.element("share-local"), "share.local" if link.is_local(base) else None)
        self._code.show(address, title)
        return address

    def _send(self) -> None:
        texts.say(dom.element("share-status"), None)
        title = self._editor.sheet.title or texts("app.title")
        send(dom.element("share-link").value, title, lambda: self._copy("share-link"))

    def _copy(self, field: str) -> None:
        texts.say(dom.element("share-status"), None)
        copy_text(dom.element(field).value, lambda done: self._copied(field, done))

    def _copied(self, field: str, done: bool) -> None:
        if not self._maze:
            self._give = None  # Refused before there is a link. It is tried again when there is one.
            return
        key = field.replace("-", ".") + "_copied" if done else "share.by_hand"
        texts.say(dom.element("share-status"), key)
        if not done:
            dom.element(field).focus()


def _frame(source: str, name: str, height: int) -> str:
    for sign, entity in (("&", "&amp;"), ('"', "&quot;"), ("<", "&lt;"), (">", "&gt;")):
        source, name = source.replace(sign, entity), name.replace(sign, entity)
    return (
        f'<iframe src="{source}" title="{name}" width="560" height="{height}" '
        'style="max-width: 100%; border: 0" loading="lazy"></iframe>'
    )
