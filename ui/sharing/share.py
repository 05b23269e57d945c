"""The Share button and its dialog, and the way from an embed back to the editor."""

from collections.abc import Callable
from typing import Any

from solver import link
from solver.title import MOST_CHARACTERS, with_title
from ui.editing import jobs
from ui.editing.answers import Answers
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.engine.queue import Engine, Job
from ui.platform import dom
from ui.platform.address import Address, page_address
from ui.platform.clipboard import copy_later, copy_text
from ui.platform.texts import texts
from ui.sharing.offers import Offer, offers_of, suited_to
from ui.sharing.qr_code import QrCode
from ui.sharing.system_share import has_system_share, share_by_system
from ui.shell.tabs import EMBEDDED, Tabs
from ui.shell.waits import Waits
from ui.shell.walls import IN_LINK, is_shown_thin

EMBED = "embed=1"


class Share:
    """Runs the Share dialog, which asks what to send and makes its link. A desktop copies that at once."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        answers: Answers,
        engine: Engine,
        tabs: Tabs,
        waits: Waits,
        address: Address,
    ) -> None:
        self._editor, self._documents, self._engine, self._tabs = editor, documents, engine, tabs
        self._answers, self._waits, self._qr_code = answers, waits, QrCode(engine, waits)
        self._dialog, self._title = dom.element("share-dialog"), dom.element("share-maze-title")
        # A part adds a function here, which gives what it has to send just now.
        self.sources: list[Callable[[], list[Offer]]] = [self._unlisted_problem]
        self._offers: list[Offer] = []
        self._chosen = Offer("solved", "share.kind_map")
        self._job: Job | None = None
        self._finish_copy: Callable[[Any], object] | None = None  # Of a copy that waits for the link.
        self._encoded: str | None = None  # The link's maze once that is ready, or "" if it needs none.
        self._title.maxLength = MOST_CHARACTERS
        texts.say(dom.element("share-title-label"), "share.maze_title", limit=MOST_CHARACTERS)
        dom.on(self._dialog, "close", lambda _: None if self._dialog.open else self._cancel())
        editor.opened.connect(lambda: None if self._encoded is None else self._dialog.close())
        answers.changed.connect(self._warn_of_no_way)
        dom.on_click(dom.element("share"), self._open_when_tab_is_there)
        dom.on(dom.element("share-what"), "change", self._pick)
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

    def _unlisted_problem(self) -> list[Offer]:
        if self._tabs.current != "check" or not dom.root.hasAttribute("data-unlisted"):
            return []
        return [Offer("problem", "share.kind_unlisted", "tab=check&unlisted=1", has_maze=False)]

    def _open_when_tab_is_there(self) -> None:
        if self._tabs.current in EMBEDDED:  # Those have things of their own to send.
            self._tabs.parts[self._tabs.current].use(lambda _: self._open())
        else:
            self._open()

    def _open(self) -> None:
        self._cancel()
        dom.element("share-send").hidden = not has_system_share()
        dom.element("share-copy").classList.toggle("primary", not has_system_share())
        self._title.value = ""
        self._list([])
        if self._documents.is_opening:
            texts.say(dom.element("share-kind"), None)
            self._wait_for_link()
        if not self._dialog.open:
            self._dialog.showModal()
        self._documents.when_open(self._ask, lambda: self._dialog.close())

    def _ask(self) -> None:
        """List what can be sent, and choose what suits the tab."""
        if self._dialog.open:
            maze, tab = self._editor.maze, self._tabs.current
            self._list(offers_of(maze, tab, [offer for source in self.sources for offer in source()]))
            self._title.value = maze.title
            self._choose(suited_to(tab, self._offers))

    def _list(self, offers: list[Offer]) -> None:
        self._offers, group = offers, dom.element("share-what")
        group.replaceChildren()
        group.parentElement.hidden = len(offers) < 2
        for offer in offers:
            radio = dom.make(
                "input", type="radio", name="share-what", value=offer.name, id="share-" + offer.name
            )
            words = texts.say(dom.make("span"), "share.send_" + offer.name)
            group.append(dom.make("label", radio, words, class_="choice"))

    def _pick(self, event: Any) -> None:
        self._choose(next(offer for offer in self._offers if offer.name == event.target.value))

    def _choose(self, offer: Offer) -> None:
        """Make the link of an offer. Only one with a maze has a title, and can be embedded."""
        self._engine.cancel(self._job)
        self._chosen, self._encoded = offer, None
        dom.element("share-" + offer.name).checked = True
        self._title.form.hidden = dom.element("share-embed").closest("details").hidden = not offer.has_maze
        texts.say(dom.element("share-kind"), offer.about)
        self._warn_of_no_way()
        if not offer.has_maze:
            self._deliver("")
            return
        encoding = self._engine.call(jobs.encode, self._editor.maze.data)
        if not encoding.is_quick:
            self._wait_for_link()
        self._job = encoding.then(self._deliver)

    def _wait_for_link(self) -> None:
        """Show that the link is on its way, and begin its copy now, while a browser still allows one."""
        self._show_link()
        self._waits.show_in(dom.element("share-wait"))
        if self._finish_copy is None and not has_system_share():
            self._finish_copy = copy_later(lambda done: self._copied("share-link", done))

    def _warn_of_no_way(self) -> None:
        """Say so if the puzzle to be sent is known to have no way out."""
        if self._dialog.open:
            answers, answer = self._answers, self._answers.answer
            is_blocked = answer["cost"] < 0 if answer else bool(answers.missing_marks())
            is_due = is_blocked and self._chosen.name == "puzzle" and not answers.is_pending
            texts.say(dom.element("share-no-way"), "share.no_way" if is_due else None)

    def _cancel(self) -> None:
        self._encoded = None
        self._engine.cancel(self._job)
        self._qr_code.show("")
        self._end_pending_copy(None)

    def _end_pending_copy(self, address: str | None) -> None:
        """Give the link to a copy that waits for it, or with None call that copy off."""
        finish_copy, self._finish_copy = self._finish_copy, None
        if finish_copy is not None:
            finish_copy(address)

    def _deliver(self, encoded: str) -> None:
        """Show the link, whose maze is ready, and copy it.

        A phone waits for Send, since the system's menu would cover the question.
        """
        self._encoded = encoded
        address = self._show_link()
        if self._finish_copy is not None:
            self._end_pending_copy(address)
        elif not has_system_share():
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
        fields = self._chosen.fields
        title = self._editor.maze.title if self._chosen.has_maze else ""
        if self._encoded == "":
            address = f"{base}#{fields}"
        elif self._encoded:
            # The maze goes last, so that a link ends in its checksum.
            fragment = with_title(self._encoded, title)
            if is_shown_thin():
                fragment = f"{IN_LINK}&{fragment}"
            address = f"{base}#{fields}{fragment}"
            has_panel = any(fields.startswith(f"tab={tab}&") for tab in EMBEDDED)
            source = f"{base}#{EMBED}&{fields if has_panel else ''}{fragment}"
            markup = _iframe_markup(source, title or texts("app.title"), 720 if has_panel else 560)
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
        if self._encoded is None:
            self._finish_copy = None  # Refused before there is a link. It is tried again when there is one.
            return
        key = field.replace("-", ".") + "_copied" if self._chosen.has_maze else "map.copied"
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
