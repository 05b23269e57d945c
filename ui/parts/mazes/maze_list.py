"""The rows of the My mazes dialog."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import to_js

from solver import link
from solver.messages import TABLE
from ui.board.board import Board
from ui.editing import records
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.parts.mazes import jobs
from ui.parts.mazes.library import Entry
from ui.platform import dom
from ui.platform.texts import texts
from ui.platform.timer import Timer


def group_of(entry: Entry) -> str:
    if "error" in entry:
        return "unread"
    if entry["key"].startswith(records.SAVED):
        return "saved"
    return "drafts" if records.kind_of(entry) == records.DRAWN else "opened"


class MazeList:
    def __init__(
        self,
        engine: Engine,
        board: Board,
        open: Callable[[Entry], None],
        rename: Callable[[Entry, str], None],
        duplicate: Callable[[Entry], None],
        delete: Callable[[Entry], None],
    ) -> None:
        self._engine, self._board = engine, board
        self._open, self._rename, self._duplicate, self._delete = open, rename, duplicate, delete
        # Thumbnails are filled in one at a time, so that a long list shows at once.
        self._blanks: list[tuple[Entry, Any]] = []
        self._next_thumbnail = Timer(self._fill_blank)
        self._job: Job | None = None
        self._renaming: dict[str, Any] = {}  # By key, the rows in which a name is being typed.

    def end_renaming(self) -> None:
        self._renaming = {}

    def title(self, entry: Entry) -> str:
        if "error" in entry:
            return texts("mazes.unread")
        unnamed = "mazes.opened" if group_of(entry) == "opened" else "mazes.draft"
        return entry.get("name") or entry["title"] or texts(unnamed)

    def show(self, entries: list[Entry]) -> None:
        focused = js.document.activeElement.id
        self._engine.cancel(self._job)
        self._blanks = []
        groups: dict[str, list[Any]] = {"saved": [], "drafts": [], "opened": [], "unread": []}
        for entry in entries:
            group = group_of(entry)
            groups[group].append(
                self._renaming[entry["key"]] if entry["key"] in self._renaming else self._row(entry, group)
            )
        for group, rows in groups.items():
            listed = dom.element(f"mazes-{group}-list")
            _refill(listed, rows)
            listed.parentElement.hidden = not rows
        dom.element("mazes-empty").hidden = bool(entries)
        # Small ones first: the big ones may have to wait for the engine.
        self._blanks.sort(key=lambda blank: blank[0]["height"] * blank[0]["width"])
        self._next_thumbnail.start(0)
        for button in dom.each("#mazes-dialog li button"):
            if focused and button.id == focused:
                button.focus()

    def _row(self, entry: Entry, group: str) -> Any:
        make = dom.make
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
            problem = "problem." + link.problem_in(entry["link"][:60].partition("&")[0])
            facts = [f"{entry['height']}×{entry['width']}", when] + (
                [texts(problem)] if problem in TABLE else []
            )
            if entry["title"] not in ("", self.title(entry)):
                facts.insert(0, entry["title"])
            about = make("span", " · ".join(facts), class_="hint")
            words = make("span", make("b", self.title(entry)), about)
            row = make(
                "li", make("button", blank, words, type="button", class_="entry", id="open-" + entry["key"])
            )
            dom.on_click(row.firstChild, lambda: self._open(entry))
            if group == "saved":
                row.append(self._button(entry, "rename", lambda: self._edit_name(entry, row)))
            row.append(self._button(entry, "duplicate", lambda: self._duplicate(entry)))
        row.append(self._button(entry, "delete", lambda: self._delete(entry)))
        return row

    def _button(self, entry: Entry, action: str, act: Callable[[], None]) -> Any:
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

    def _edit_name(self, entry: Entry, row: Any) -> None:
        name = self.title(entry)
        field = dom.make("input", aria_label=texts("mazes.new_name"), maxlength=200, value=name)
        form = dom.make("form", field, dom.make("button", texts("mazes.done"), class_="primary"))

        def finish(event: Any, new_name: str) -> None:
            event.preventDefault()
            self._renaming.pop(entry["key"], None)
            self._rename(entry, new_name or name)
            for button in dom.each("#mazes-dialog li button"):
                if button.id == "rename-" + entry["key"]:
                    button.focus()

        def cancel_on_escape(event: Any) -> None:
            if event.key == "Escape":
                finish(event, name)

        dom.on(form, "submit", lambda event: finish(event, field.value.strip()))
        dom.on(field, "keydown", cancel_on_escape)
        row.replaceChildren(form)
        self._renaming[entry["key"]] = row
        field.focus()
        field.select()

    def _fill_blank(self) -> None:
        if not self._blanks:
            return
        entry, blank = self._blanks.pop(0)

        def fill(thumbnail: MazeData) -> None:
            blank.replaceWith(self._board.thumbnail(thumbnail))
            self._next_thumbnail.start(0)

        making = self._engine.call(jobs.thumbnail, entry["link"])
        self._job = making.then(fill, lambda _: self._next_thumbnail.start(0))


def _refill(listed: Any, rows: list[Any]) -> None:
    """A row that is there already stays in the document, so that it keeps its focus and its typing."""
    for old in dom.each("li", listed):
        if old not in rows:
            old.remove()
    for at, row in enumerate(rows):
        if not row.isConnected:
            listed.insertBefore(row, listed.children.item(at))
