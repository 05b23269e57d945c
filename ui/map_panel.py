"""The Map tab: the size, and the map strings, which mirror the board."""

from solver.maze import MAX_SIDE
from ui import browser
from ui.intake import Intake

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
        self._sizes = {"height": browser.element("rows"), "width": browser.element("columns")}
        self._intake = Intake(page, self, self._area, most_in_area=2 * MOST_SHOWN)
        self._typed: Fields | None = None  # The maze last read from the text area, until the board has it.
        editor = page.editor
        browser.on_click(
            browser.element("export"), lambda: page.parts.load("exporter", lambda dialog: dialog.open())
        )
        for field in self._sizes.values():
            browser.on(field, "change", self._resize)
        browser.on_click(browser.element("copy-maps"), lambda: self._with_rows(self._copy))
        browser.on_click(
            browser.element("download-maps"),
            lambda: self._with_rows(lambda rows: browser.download("maze.txt", rows)),
        )
        editor.changed.connect(self._follow_stroke)
        for signal in (editor.committed, editor.opened):
            signal.connect(self._mirror)
        page.texts.changed.connect(self._show_summary)
        page.commands.changed.connect(self._show_size)

    def show(self, maze: "Fields", typed: bool) -> None:
        """Put a maze that was read on the board. If it was `typed`, the text area keeps its text."""
        page = self._page
        if page.mode != "edit":
            page.tabs.select("map")
        page.documents.cancel()
        page.notices.clear_error()
        self._typed = maze if typed else None
        page.commands.replace(maze)
        if not page.commands.is_busy:
            # Also if the board had this maze already, and so said nothing.
            self._typed = maze if typed else None
            self._mirror()

    def refuse(self, refusal: "Fields", typed: bool) -> None:
        self._page.notices.report(refusal)
        if typed:
            self._area.setAttribute("aria-invalid", "true")

    def _follow_stroke(self) -> None:
        if self._typed is None and len(self._page.editor.sheet.cells) <= MOST_LIVE:
            self._mirror()

    def _mirror(self) -> None:
        sheet, typed = self._page.editor.sheet, self._typed
        self._typed = None
        self._show_size()
        self._show_summary()
        is_big = len(sheet.cells) > MOST_SHOWN
        # What the person typed is left as they typed it, caret and all.
        if is_big or not typed or typed["cells"] != sheet.cells.decode() or typed["width"] != sheet.width:
            self._area.value = "" if is_big else sheet.text()
            self._intake.forget_typed()
        self._area.removeAttribute("aria-invalid")

    def _show_size(self) -> None:
        if not self._page.commands.is_busy:
            self._sizes["height"].value = self._page.editor.sheet.height
            self._sizes["width"].value = self._page.editor.sheet.width

    def _show_summary(self) -> None:
        sheet = self._page.editor.sheet
        key = "map.summary" if len(sheet.cells) > MOST_SHOWN else "map.placeholder"
        self._area.placeholder = self._page.texts(key, height=sheet.height, width=sheet.width)

    def _resize(self, event: "Any") -> None:
        field = event.target
        if field.checkValidity():
            side = "height" if field.id == "rows" else "width"
            self._page.notices.clear_error()
            self._page.commands.transform("resize", **{side: int(field.valueAsNumber)})
        else:
            self._page.notices.error("map.bad_size", limit=MAX_SIDE)
        self._show_size()

    def _with_rows(self, use: "Callable[[Any], None]") -> None:
        sheet = self._page.editor.sheet
        if sheet.is_small:
            use(sheet.text() + "\n")
        else:
            self._page.engine.submit("core.rows", sheet.fields, lambda reply: use(reply["data"]))

    def _copy(self, rows: "Any") -> None:
        browser.copy_text(
            rows, lambda done: self._page.notices.flash("map.copied" if done else "map.not_copied")
        )
