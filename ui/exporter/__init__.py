"""The Export dialog. What it shows is what Copy and Download give."""

import js

from ui import browser
from ui.exporter.printing import PrintView, address_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.engine import Job, Listener
    from ui.page import Page
    from ui.sheet import Fields

MOST_TEXT_SHOWN = 20_000
# A browser stalls on a drawing larger than this.
MOST_PICTURE_SHOWN = 3_000_000


class Exporter:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._dialog = browser.element("export-dialog")
        self._format, self._route = browser.element("export-format"), browser.element("export-route")
        self._text, self._picture = browser.element("export-text"), browser.element("export-picture")
        self._formats: list[Fields] = []
        self._data: Any = None
        self._job: Job | None = None
        self._print_view = PrintView(page)
        for control in (self._format, self._route):
            browser.on(control, "change", lambda _: self._refresh())
        browser.on_click(browser.element("export-copy"), self._copy)
        browser.on_click(browser.element("export-download"), self._download)
        browser.on_click(browser.element("export-print"), self._print)
        browser.on(self._dialog, "close", lambda _: self._refresh())
        # An import or a resize that was waiting for the engine may end while the dialog is open.
        for signal in (page.editor.committed, page.editor.opened):
            signal.connect(self._refresh)

    def open(self) -> None:
        if not self._dialog.open:
            self._dialog.showModal()
        self._refresh()

    def _chosen(self) -> "Fields":
        chosen: Fields = self._formats[self._format.selectedIndex]
        return chosen

    def _refresh(self) -> None:
        self._page.engine.cancel(self._job)
        self._print_view.clear()
        self._show(None)
        self._page.downloads.withdraw()
        if not self._dialog.open:
            return
        if self._page.documents.is_opening:
            self._page.waits.show_in(browser.element("export-status"))
            browser.element("export-print").disabled = True
            self._page.documents.when_open(self._refresh, lambda: self._dialog.close())
            return
        if not self._formats:
            self._submit("exporting.table", {}, self._list_formats)
            return
        chosen = self._chosen()
        browser.element("export-route-row").hidden = not chosen["can_show_route"]
        browser.element("export-copy").hidden = chosen["media_type"] == "image/png"
        request = {"format": chosen["name"], "route": self._route.checked}
        self._submit("exporting.write", request, lambda reply: self._show(reply["data"]))

    def _list_formats(self, reply: "Fields") -> None:
        self._formats = reply["formats"]
        for name in [entry["name"] for entry in self._formats]:
            self._format.append(self._page.texts.say(browser.make("option", value=name), "export.as_" + name))
        self._refresh()

    def _submit(self, name: str, request: "Fields", done: "Listener") -> None:
        engine, sheet = self._page.engine, self._page.editor.sheet

        def finish(reply: "Fields") -> None:
            if "error" in reply:
                self._say(reply["error"], **reply["values"])
            else:
                self._say(None)
            browser.element("export-status").classList.toggle("refused", "error" in reply)
            browser.element("export-print").disabled = False
            if "error" not in reply:
                done(reply)

        self._page.waits.show_in(browser.element("export-status"))
        browser.element("export-status").classList.remove("refused")
        browser.element("export-print").disabled = name != "exporting.sheets"
        self._job = engine.submit(name, lambda: sheet.fields() | request, finish, finish)

    def _say(self, key: str | None, **values: object) -> None:
        self._page.texts.say(browser.element("export-status"), key, **values)

    def _show(self, data: "Any") -> None:
        self._data = data
        for name in ("export-copy", "export-download"):
            browser.element(name).disabled = data is None
        js.URL.revokeObjectURL(self._picture.src)
        self._picture.removeAttribute("src")
        self._text.hidden = self._picture.hidden = True
        if data is None:
            return
        media_type = self._chosen()["media_type"]
        if not media_type.startswith("image/"):
            self._text.textContent = js.TextDecoder.new().decode(data.subarray(0, MOST_TEXT_SHOWN))
            self._text.hidden = False
            if data.length > MOST_TEXT_SHOWN:
                self._say("export.beginning")
        elif data.length <= MOST_PICTURE_SHOWN:
            self._picture.src = address_of(data, media_type)
            self._picture.hidden = False
        else:
            self._say("export.not_shown")

    def _copy(self) -> None:
        browser.copy_text(self._data, lambda done: self._say("map.copied" if done else "map.not_copied"))

    def _download(self) -> None:
        chosen = self._chosen()
        button = browser.element("export-download")
        self._page.downloads.give("maze." + chosen["suffix"], self._data, chosen["media_type"], button)

    def _print(self) -> None:
        self._page.engine.cancel(self._job)
        self._submit("exporting.sheets", {}, self._print_view.print)


def mount(page: "Page") -> Exporter:
    return Exporter(page)
