"""The rows of the My mazes dialog."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import to_js

from solver import link
from solver.messages import TABLE
from ui.board.board import Board
from ui.editing import records
from ui.engine.queue import Engine
from ui.parts.mazes.library import LibraryEntry
from ui.parts.mazes.thumbnails import Thumbnails
from ui.platform import dom
from ui.platform.texts import texts


def group_of(entry: LibraryEntry) -> str:
    """Return the list that an entry belongs in: "saved", "drafts", "opened" or "unread"."""
    if "error" in entry:
        return "unread"
    if entry["key"].startswith(records.SAVED):
        return "saved"
    return "drafts" if records.kind_of(entry) == records.DRAWN else "opened"


class MazeList:
    """Shows the stored mazes as rows, whose buttons call `open`, `rename`, `duplicate` and `delete`."""

    def __init__(
        self,
        engine: Engine,
        board: Board,
        open: Callable[[LibraryEntry], None],
        is_taken: Callable[[LibraryEntry, str], bool],
        rename: Callable[[LibraryEntry, str], None],
        duplicate: Callable[[LibraryEntry], None],
        delete: Callable[[LibraryEntry], None],
    ) -> None:
        self._thumbnails = Thumbnails(engine, board)
        self._open, self._rename, self._duplicate, self._delete = open, rename, duplicate, delete
        self._is_taken = is_taken  # A name that is another maze's stays in its field, to be changed.
        self._renaming: dict[str, Any] = {}  # By key, the rows in which a name is being typed.

    def end_renaming(self) -> None:
        self._renaming = {}

    def title(self, entry: LibraryEntry) -> str:
        """Return what to call an entry: its name, else its title, else a word for its kind."""
        if "error" in entry:
            return texts("mazes.unread")
        unnamed = "mazes.opened" if group_of(entry) == "opened" else "mazes.draft"
        return entry.get("name") or entry["title"] or texts(unnamed)

    def show(self, entries: list[LibraryEntry]) -> None:
        """Show these entries in place of the last. The focus, and a name being typed, stay."""
        focused = js.document.activeElement.id
        self._thumbnails.forget_placeholders()
        groups: dict[str, list[Any]] = {"saved": [], "drafts": [], "opened": [], "unread": []}
        for entry in entries:
            key, group = entry["key"], group_of(entry)
            groups[group].append(self._renaming[key] if key in self._renaming else self._row(entry, group))
        for group, rows in groups.items():
            listed = dom.element(f"mazes-{group}-list")
            _refill(listed, rows)
            listed.parentElement.hidden = not rows
        dom.element("mazes-empty").hidden = bool(entries)
        self._thumbnails.start()
        _focus_button(focused)

    def _row(self, entry: LibraryEntry, group: str) -> Any:
        make = dom.make
        if group == "unread":
            why = "mazes.newer" if entry["error"] == "store.newer" else "mazes.damaged"
            row = make("li", make("span", texts(why)))
        else:
            name = self.title(entry)
            details = make("span", _details_of(entry, name), class_="hint")
            thumbnail = self._thumbnails.placeholder_for(entry, details)
            words = make("span", make("b", name), details)
            opener = make(
                "button", thumbnail, words, type="button", class_="entry", id="open-" + entry["key"]
            )
            row = make("li", opener)
            dom.on_click(opener, lambda: self._open(entry))
            if group == "saved":
                row.append(self._button(entry, "rename", lambda: self._edit_name(entry, row)))
            row.append(self._button(entry, "duplicate", lambda: self._duplicate(entry)))
        row.append(self._button(entry, "delete", lambda: self._delete(entry)))
        return row

    def _button(self, entry: LibraryEntry, action: str, act: Callable[[], None]) -> Any:
        label = texts("mazes." + action, name=self.title(entry))
        icon = dom.element("mazes-icon-" + action).content.cloneNode(True)
        button = dom.make(
            "button",
            icon,
            type="button",
            class_="icon",
            aria_label=label,
            title=label,
            id=f"{action}-{entry['key']}",
        )
        dom.on_click(button, act)
        return button

    def _edit_name(self, entry: LibraryEntry, row: Any) -> None:
        name = self.title(entry)
        field = dom.make("input", aria_label=texts("mazes.new_name"), maxlength=200, value=name)
        form = dom.make("form", field, dom.make("button", texts("mazes.done"), class_="primary"))

        def finish(event: Any, new_name: str) -> None:
            event.preventDefault()
            if self._is_taken(entry, new_name):
                dom.set_aria(field, "invalid", True)
                field.select()
                return
            self._renaming.pop(entry["key"], None)
            self._rename(entry, new_name or name)
            _focus_button("rename-" + entry["key"])

        def cancel_on_escape(event: Any) -> None:
            if event.key == "Escape":
                finish(event, name)

        dom.on(form, "submit", lambda event: finish(event, field.value.strip()))
        dom.on(field, "keydown", cancel_on_escape)
        row.replaceChildren(form)
        self._renaming[entry["key"]] = row
        field.focus()
        field.select()


def _details_of(entry: LibraryEntry, name: str) -> str:
    """Return the line under a maze's name: any other title, its size or cases, its time and any problem."""
    details = [] if entry["title"] in ("", name) else [entry["title"]]
    size = f"{entry['height']}×{entry['width']}"
    details.append(size if entry["count"] == 1 else texts("mazes.cases", count=entry["count"]))
    style = to_js({"dateStyle": "medium", "timeStyle": "short"})
    details.append(js.Date.new(float(entry["time"])).toLocaleString(texts.language, style))
    problem = "problem." + link.problem_in(entry["link"][:60].partition("&")[0])
    if problem in TABLE:
        details.append(texts(problem))
    return " · ".join(details)


def _focus_button(identifier: str) -> None:
    for button in dom.each("#mazes-dialog li button"):
        if identifier and button.id == identifier:
            button.focus()


def _refill(listed: Any, rows: list[Any]) -> None:
    """Put rows in a list. One that is there already is not moved, so it keeps its focus and its typing."""
    for old in dom.each("li", listed):
        if old not in rows:
            old.remove()
    for at, row in enumerate(rows):
        if not row.isConnected:
            listed.insertBefore(row, listed.children.item(at))
