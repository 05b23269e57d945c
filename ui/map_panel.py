"""The Map tab: the map strings, which mirror the board."""

from ui import browser, records
from ui.intake import PASTING, Intake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields

# A text area takes 100 ms to lay out a million letters, so a big maze gets a summary.
MOST_SHOWN = 200 * 200
# Up to here the text follows a stroke as it is drawn; beyond, when it ends.
MOST_LIVE = 50 * 50


class MapPanel:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._area = browser.element("maps")
        self._intake = Intake(page, self, self._area, most_in_area=2 * MOST_SHOWN)
        self._typed: Fields | None = None  # The maze read from the text area, while the board has it.
        self._newcomer: str | None = None  # Set while the text is another maze, and not an edit: its kind.
        editor = page.editor
        browser.on_click(
            browser.element("export"), lambda: page.parts.load("exporter", lambda dialog: dialog.open())
        )
        browser.on(self._area, "beforeinput", self._notice_newcomer)
        browser.on_click(browser.element("copy-maps"), self._copy)
        browser.on_click(browser.element("download-maps"), lambda: self._with_rows(self._download))
        editor.changed.connect(self._follow_stroke)
        for signal in (editor.committed, editor.opened):
            signal.connect(self._mirror)
        page.texts.changed.connect(self._show_summary)

    def show(self, maze: "Fields", typed: bool) -> None:
        """Put a maze that was read on the board. If it was `typed`, the text area keeps its text."""
        page, kind = self._page, self._newcomer if typed else records.IMPORTED
        if page.mode != "edit":
            page.tabs.select("map")
        page.editor.commit()
        page.documents.cancel()
        page.commands.cancel()
        page.notices.clear_error()
        self._typed, self._newcomer = maze if typed else None, None
        if kind is None:
            page.commands.rewrite(maze)
        else:
            page.documents.bring(maze, kind)
        if not page.commands.is_busy:
            self._mirror()  # Also if the board had this maze already, and so said nothing.

    def refuse(self, refusal: "Fields", typed: bool) -> None:
        self._page.notices.report(refusal)
        if typed:
            self._typed = None
            self._area.setAttribute("aria-invalid", "true")

    def _notice_newcomer(self, event: "Any") -> None:
        area = self._area
        if event.inputType in PASTING:
            self._newcomer = records.IMPORTED
        elif area.selectionEnd - area.selectionStart == area.textLength:
            self._newcomer = records.DRAWN

    def _follow_stroke(self) -> None:
        if len(self._page.editor.sheet.cells) <= MOST_LIVE:
            self._mirror()

    def _mirror(self) -> None:
        sheet = self._page.editor.sheet
        self._show_summary()
        is_big = len(sheet.cells) > MOST_SHOWN
        # What the person typed is left as they typed it, caret and all.
        if is_big or not self._typed or not sheet.holds(self._typed):
            self._area.value = "" if is_big else sheet.text()
            self._typed = self._newcomer = None
            self._intake.forget_typed()
        self._area.removeAttribute("aria-invalid")

    def _show_summary(self) -> None:
        sheet = self._page.editor.sheet
        key = "map.summary" if len(sheet.cells) > MOST_SHOWN else "map.placeholder"
        self._area.placeholder = self._page.texts(key, height=sheet.height, width=sheet.width)

    def _with_rows(
        self, use: "Callable[[Any], object]", dropped: "Callable[[], object]" = lambda: None
    ) -> None:
        def write() -> None:
            sheet = self._page.editor.sheet
            if sheet.is_small:
                use(sheet.text() + "\n")
            else:
                self._page.engine.submit("core.rows", sheet.fields, lambda reply: use(reply["data"]))

        self._page.documents.when_open(write, dropped)

    def _copy(self) -> None:
        page = self._page

        def copied(done: bool) -> None:
            page.notices.flash("map.copied" if done else "map.not_copied")

        if page.editor.sheet.is_small and not page.documents.is_opening:
            self._with_rows(lambda rows: browser.copy_text(rows, copied))
        else:
            give = browser.copy_later(copied)
            self._with_rows(give, lambda: give(None))

    def _download(self, rows: "Any") -> None:
        self._page.downloads.give("maze.txt", rows, "text/plain", browser.element("download-maps"))
