"""The rows of the My mazes dialog."""

import js
from pyscript.ffi import to_js

from ui import browser, records
from ui.engine import Job
from ui.sheet import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields


def group_of(entry: "Fields") -> str:
    if "error" in entry:
        return "unread"
    if entry["key"].startswith(records.SAVED):
        return "saved"
    return "drafts" if records.kind_of(entry) == records.DRAWN else "opened"


class Listing:
    def __init__(
        self,
        page: "Page",
        open: "Callable[[Fields], None]",
        rename: "Callable[[Fields, str], None]",
        duplicate: "Callable[[Fields], None]",
        delete: "Callable[[Fields], None]",
    ) -> None:
        self._page = page
        self._open, self._rename, self._duplicate, self._delete = open, rename, duplicate, delete
        # Thumbnails are filled in one at a time, so that a long list shows at once.
        self._blanks: list[tuple[Fields, Any]] = []
        self._next_thumbnail = browser.Timer(self._fill_blank)
        self._job: Job | None = None
        self._renaming: dict[str, Any] = {}  # By key, the rows in which a name is being typed.

    def end_renaming(self) -> None:
        self._renaming = {}

    def title(self, entry: "Fields") -> str:
        if "error" in entry:
            return self._page.texts("mazes.unread")
        return entry.get("name") or self._page.texts(
            "mazes.opened" if group_of(entry) == "opened" else "mazes.draft"
        )

    def show(self, entries: "list[Fields]") -> None:
        focused = js.document.activeElement.id
        self._page.engine.cancel(self._job)
        self._blanks = []
        groups: dict[str, list[Any]] = {"saved": [], "drafts": [], "opened": [], "unread": []}
        for entry in entries:
            group = group_of(entry)
            groups[group].append(
                self._renaming[entry["key"]] if entry["key"] in self._renaming else self._row(entry, group)
            )
        for group, rows in groups.items():
            listed = browser.element(f"mazes-{group}-list")
            _refill(listed, rows)
            listed.parentElement.hidden = not rows
        browser.element("mazes-empty").hidden = bool(entries)
        # Small ones first: the big ones may have to wait for the engine.
        self._blanks.sort(key=lambda blank: blank[0]["height"] * blank[0]["width"] > SMALL)
        self._next_thumbnail.start(0)
        for button in browser.each("#mazes-dialog li button"):
            if focused and button.id == focused:
                button.focus()

    def _row(self, entry: "Fields", group: str) -> "Any":
        texts, make = self._page.texts, browser.make
        if group == "unread":
            row = make(
                "li",
                make("span", texts("mazes.newer" if entry["error"] == "store.newer" else "mazes.damaged")),
            )
        else:
            blank = make("span", class_="thumbnail")
            self._blanks.append((entry, blank))
            when = js.Date.new(float(entry["time"])).toLocaleString(
                texts.language, to_js({"dateStyle": "medium", "timeStyle": "short"})
            )
            about = make("span", f"{entry['height']}×{entry['width']} · {when}", class_="hint")
            words = make("span", make("b", self.title(entry)), about)
            row = make(
                "li", make("button", blank, words, type="button", class_="entry", id="open-" + entry["key"])
            )
            browser.on_click(row.firstChild, lambda: self._open(entry))
            if group == "saved":
                row.append(self._button(entry, "rename", lambda: self._edit_name(entry, row)))
            row.append(self._button(entry, "duplicate", lambda: self._duplicate(entry)))
        row.append(self._button(entry, "delete", lambda: self._delete(entry)))
        return row

    def _button(self, entry: "Fields", action: str, act: "Callable[[], None]") -> "Any":
        label = self._page.texts("mazes." + action, name=self.title(entry))
        icon = browser.element("mazes-icon-" + action).content.cloneNode(True)
        button = browser.make(
            "button",
            icon,
            type="button",
            class_="icon",
            aria_label=label,
            title=label,
            id=f"{action}-{entry['key']}",
        )
        browser.on_click(button, act)
        return button

    def _edit_name(self, entry: "Fields", row: "Any") -> None:
        texts, name = self._page.texts, self.title(entry)
        field = browser.make("input", aria_label=texts("mazes.new_name"), maxlength=200, value=name)
        form = browser.make("form", field, browser.make("button", texts("mazes.done"), class_="primary"))

        def finish(event: "Any", new_name: str) -> None:
            event.preventDefault()
            self._renaming.pop(entry["key"], None)
            self._rename(entry, new_name or name)
            for button in browser.each("#mazes-dialog li button"):
                if button.id == "rename-" + entry["key"]:
                    button.focus()

        def cancel_on_escape(event: "Any") -> None:
            if event.key == "Escape":
                finish(event, name)

        browser.on(form, "submit", lambda event: finish(event, field.value.strip()))
        browser.on(field, "keydown", cancel_on_escape)
        row.replaceChildren(form)
        self._renaming[entry["key"]] = row
        field.focus()
        field.select()

    def _fill_blank(self) -> None:
        if not self._blanks:
            return
        entry, blank = self._blanks.pop(0)

        def fill(reply: "Fields") -> None:
            if "error" not in reply:
                blank.replaceWith(self._page.board.thumbnail(reply))
            self._next_thumbnail.start(0)

        small = entry["height"] * entry["width"] <= SMALL
        job = "core.decode" if small else "create.thumbnail"
        self._job = self._page.engine.submit(job, lambda: {"link": entry["link"]}, fill, fill, on_page=small)


def _refill(listed: "Any", rows: "list[Any]") -> None:
    """A row that is there already stays in the document, so that it keeps its focus and its typing."""
    for old in browser.each("li", listed):
        if old not in rows:
            old.remove()
    for at, row in enumerate(rows):
        if not row.isConnected:
            listed.insertBefore(row, listed.children.item(at))
