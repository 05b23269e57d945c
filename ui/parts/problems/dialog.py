"""The dialog that lists the problems. The build writes its rows, so it loads none of the problems' code."""

from collections.abc import Callable
from typing import Any

import js

from ui.editing import records
from ui.editing.saved_code import SavedCode, problem_and_language
from ui.editing.standings import FAULT, PASSED, UNTRIED, Standings
from ui.parts.problems.names import ProblemNames
from ui.parts.problems.search import ProblemSearch
from ui.platform import dom
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.shell.tabs import Tabs

# Shown in place of `UNTRIED` where there is code in a language whose verdicts the page never hears.
UNKNOWN = "unknown"


class ProblemList:
    """Runs the list of problems: its search, its keys, and each problem's standing."""

    def __init__(self, tabs: Tabs, storage: Storage) -> None:
        self._tabs, self._storage = tabs, storage
        self._dialog, self._field = dom.element("problems-dialog"), dom.element("problems-search")
        self._choose: Callable[[str], object] = lambda _: None
        self._rows = {row.value: row for row in dom.each("[data-address]", self._dialog)}
        self._search = ProblemSearch(
            [ProblemNames(name, row.getAttribute("data-address")) for name, row in self._rows.items()]
        )
        dom.on(self._field, "input", lambda _: self._filter())
        # Not Enter's keydown, which also ends a Korean syllable.
        dom.on(dom.element("problems-form"), "submit", self._take_only_match)
        dom.on(dom.element("problems-rows"), "click", self._take_clicked)
        dom.on(self._dialog, "keydown", self._move_by_key)
        dom.on(js.window, "storage", lambda _: self._show_standings())
        texts.changed.connect(self._word_field)
        self._word_field()

    def open(self, chosen: str, choose: Callable[[str], object], allows_none: bool) -> None:
        """Show the list with the `chosen` id marked. `choose` gets the id that is picked, or "" for none."""
        self._choose, self._field.value = choose, ""
        dom.element("problems-none").hidden = not allows_none
        if not self._dialog.open:
            self._dialog.showModal()
        self._filter()
        self._show_standings()
        for row in dom.each("#problems-rows button"):
            dom.set_aria(row, "current", row.value == chosen)
        # On a touch screen the field would raise a keyboard over the list.
        if js.matchMedia("(hover: none)").matches:
            dom.element("problems-title").focus()
        else:
            self._field.focus()
        if chosen in self._rows:
            dom.reveal(self._rows[chosen])

    def _word_field(self) -> None:
        self._field.placeholder = texts("problems.search")

    def _filter(self) -> None:
        query = self._field.value.strip()
        found = self._search.find(query)
        for name, row in self._rows.items():
            row.hidden = name not in found
        for group in dom.each("section", self._dialog):
            group.hidden = not dom.each("button:not([hidden])", group)
        dom.element("problems-first").hidden = dom.element("problems-count").hidden = bool(query)
        said = "problems.found" if found else "problems.none_found"
        texts.say(dom.element("problems-found"), said if query else None, count=len(found))
        dom.element("problems-rows").scrollTop = 0

    def _show_standings(self) -> None:
        if not self._dialog.open:
            return
        if not self._storage.is_available:
            texts.say(dom.element("problems-count"), "problems.not_kept")
            return
        note = dom.element("problems-elsewhere")
        languages = note.getAttribute("data-languages").split()
        saved = [problem_and_language(key) for key in SavedCode(self._storage).used_keys()]
        standings = {problem: UNKNOWN for problem, language in saved if language in languages}
        note.hidden = not standings and self._storage.get(records.CHECK_LANGUAGE) not in languages
        standings.update(Standings(self._storage).tried())
        shown = []
        for name, row in self._rows.items():
            shown.append(standings.get(name, UNTRIED))
            row.setAttribute("data-standing", shown[-1])
            texts.say(row.lastChild, "standing." + shown[-1])
        faults = shown.count(FAULT)
        said = "problems.count_with_faults" if faults else "problems.count"
        texts.say(
            dom.element("problems-count"), said, passed=shown.count(PASSED), faults=faults, total=len(shown)
        )

    def _shown_rows(self) -> list[Any]:
        return [row for row in dom.each("#problems-rows :is(a, button)") if row.getClientRects().length]

    def _take_only_match(self, event: Any) -> None:
        """Choose the only problem that was found. Otherwise go to the first row."""
        event.preventDefault()
        found = [row for row in self._rows.values() if not row.hidden]
        if len(found) == 1:
            found[0].click()
        else:
            self._shown_rows()[0].focus()

    def _take_clicked(self, event: Any) -> None:
        if not event.target.matches(".problem-row, .problem-row *"):
            return
        row = event.target.closest(".problem-row")
        self._dialog.close()
        if row.id == "problems-unlisted":
            self._tabs.select("check", {"unlisted": "1"})
        elif row.tagName == "BUTTON":
            self._choose(row.value)

    def _move_by_key(self, event: Any) -> None:
        """Move the focus through the field and the rows with the arrow keys. A letter goes to the field."""
        if event.isComposing or event.ctrlKey or event.metaKey or event.altKey:
            return
        step = {"ArrowDown": 1, "ArrowUp": -1}.get(event.key)
        if step is not None:
            event.preventDefault()
            stops = [self._field] + self._shown_rows()
            focused = [at for at, stop in enumerate(stops) if stop.matches(":focus")] or [0]
            stops[(focused[0] + step) % len(stops)].focus()
        elif event.key == "Backspace" or len(event.key.strip()) == 1:
            self._field.focus()
