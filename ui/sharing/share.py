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
from ui.sharing.system_share import has_system_share, share_by_system
from ui.shell.tabs import EMBEDDED, Tabs
from ui.shell.waits import Waits
from ui.shell.walls import IN_LINK, is_shown_thin

EMBED = "embed=1"


class Share:
    """Runs the Share dialog, which makes the open maze's link and at once copies or sends it."""

    def __init__(
        self, editor: Editor, documents: Documents, engine: Engine, tabs: Tabs, waits: Waits, address: Address
    ) -> None:
        self._editor, self._documents, self._engine, self._tabs = editor, documents, engine, tabs
        self._waits, self._qr_code = waits, QrCode(engine, waits)
        self._dialog, self._title = dom.element("share-dialog"), dom.element("share-maze-title")
        # A link to share in place of the maze's, such as a step of the lesson: its fragment, and its `kind`.
        self.page_link: tuple[str, str] | None = None
        self._job: Job | None = None
        self._finish_copy: Callable[[Any], object] | None = None  # Of a copy that waits for the link.
        # The link's parts: its tab, that tab's fields, and its content, which is empty until it is ready.
        self._tab = self._tab_fields = self._content = ""
        self._is_of_maze = True  # Whether the content is an encoded maze. Otherwise it is a whole fragment.
        self._title.maxLength = MOST_CHARACTERS
        texts.say(dom.element("share-title-label"), "share.maze_title", limit=MOST_CHARACTERS)
        dom.on(self._dialog, "close", lambda _: None if self._dialog.open else self._cancel())
        editor.opened.connect(lambda: self._dialog.close() if self._content else None)
        dom.on_click(dom.element("share"), self._share_open_tab)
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

    def _share_open_tab(self) -> None:
        tab = self._tabs.current
        if self.page_link is not None:
            self._share_page(*self.page_link)
        elif tab == "check" and dom.root.hasAttribute("data-unlisted"):
            self._share_page("tab=check&unlisted=1", "share.kind_unlisted")
        elif tab in EMBEDDED:
            self._tabs.parts[tab].use(lambda part: part.share())
        elif tab == "explain" or (tab == "check" and self._editor.maze.problem):
            self.open(tab)
        else:
            has_route = self._editor.maze.rulebook.goal == "way_out"
            self.open("map", kind="" if has_route else "share.kind_no_route")

    def _share_page(self, fragment: str, kind: str) -> None:
        """Share a link that holds no maze."""
        self._open_dialog(kind, is_of_maze=False)
        self._deliver(fragment)

    def open(self, tab: str, parameters: Callable[[], str] = lambda: "", kind: str = "") -> None:
        """Share the maze, to open in `tab`. `parameters` gives the tab's own, such as "step=3&".

        `kind` is the message that says what the link opens, if the tab's usual one does not.
        """
        self._open_dialog(kind or "share.kind_" + tab, is_of_maze=True)
        if self._documents.is_opening or not self._encoding().is_quick:
            self._show_link()
            self._waits.show_in(dom.element("share-wait"))
            self._finish_copy = copy_later(lambda done: self._copied("share-link", done))

        def make_link() -> None:
            self._tab, self._tab_fields = tab, "" if tab == "map" else f"tab={tab}&{parameters()}"
            self._title.value = self._editor.maze.title
            self._engine.cancel(self._job)
            if self._dialog.open:
                self._job = self._encoding().then(self._deliver)

        self._documents.when_open(make_link, lambda: self._dialog.close())

    def _open_dialog(self, kind: str, is_of_maze: bool) -> None:
        """Show the dialog with no link yet. Only a maze's link has a title, and can be embedded."""
        self._cancel()
        self._is_of_maze = is_of_maze
        self._title.form.hidden = dom.element("share-embed").closest("details").hidden = not is_of_maze
        texts.say(dom.element("share-title"), "share.title" if is_of_maze else "share.button")
        texts.say(dom.element("share-kind"), kind)
        dom.element("share-send").hidden = not has_system_share()
        dom.element("share-copy").classList.toggle("primary", not has_system_share())
        self._title.value = ""
        if not self._dialog.open:
            self._dialog.showModal()

    def _encoding(self) -> Call[str]:
        return self._engine.call(jobs.encode, self._editor.maze.data)

    def _cancel(self) -> None:
        self._content = ""
        self._engine.cancel(self._job)
        self._qr_code.show("")
        self._end_pending_copy(None)

    def _end_pending_copy(self, address: str | None) -> None:
        """Give the link to a copy that waits for it, or with None call that copy off."""
        finish_copy, self._finish_copy = self._finish_copy, None
        if finish_copy is not None:
            finish_copy(address)

    def _deliver(self, content: str) -> None:
        """Show the link, whose content is ready, and copy it or open the system's menu.

        A link that had to wait for the engine may be too late for the tap that the menu needs, so it is
        copied.
        """
        self._content = content
        address = self._show_link()
        if self._finish_copy is not None:
            self._end_pending_copy(address)
        # The system's menu would cover the warning that a link is too long.
        elif has_system_share() and len(address) <= link.CHAT_LIMIT:
            self._send()
        else:
            self._copy("share-link")

    def _retitle(self, _: Any) -> None:
        if self._documents.retitle(self._title.value):
            self._show_link()
            texts.say(dom.element("share-status"), "share.changed")

    def _submit_title(self, event: Any) -> None:
        event.preventDefault()
        dom.element("share-send" if has_system_share() else "share-copy").click()

    def _show_link(self) -> str:
        """Show the link in all its forms, and return it."""
        base, address, markup = page_address(), "", ""
        title = self._editor.maze.title if self._is_of_maze else ""
        if self._content and not self._is_of_maze:
            address = f"{base}#{self._content}"
        elif self._content:
            # The maze goes last, so that a link ends in its checksum.
            fragment = with_title(self._content, title)
            if is_shown_thin():
                fragment = f"{IN_LINK}&{fragment}"
            address = f"{base}#{self._tab_fields}{fragment}"
            tab_fields, height = (self._tab_fields, 720) if self._tab in EMBEDDED else ("", 560)
            markup = _iframe_markup(
                f"{base}#{EMBED}&{tab_fields}{fragment}", title or texts("app.title"), height
            )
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
        self._qr_code.show(address, title)
        return address

    def _send(self) -> None:
        texts.say(dom.element("share-status"), None)
        title = self._editor.maze.title or texts("app.title")
        share_by_system(dom.element("share-link").value, title, lambda: self._copy("share-link"))

    def _copy(self, field: str) -> None:
        texts.say(dom.element("share-status"), None)
        copy_text(dom.element(field).value, lambda done: self._copied(field, done))

    def _copied(self, field: str, done: bool) -> None:
        if not self._content:
            self._finish_copy = None  # Refused before there is a link. It is tried again when there is one.
            return
        key = field.replace("-", ".") + "_copied" if self._is_of_maze else "map.copied"
        texts.say(dom.element("share-status"), key if done else "share.by_hand")
        if not done:
            dom.element(field).focus()


def _iframe_markup(source: str, name: str, height: int) -> str:
    for sign, entity in (("&", "&amp;"), ('"', "&quot;"), ("<", "&lt;"), (">", "&gt;")):
        source, name = source.replace(sign, entity), name.replace(sign, entity)
    return (
        f'<iframe src="{source}" title="{name}" width="560" height="{height}" '
        'style="max-width: 100%; border: 0" loading="lazy"></iframe>'
    )
