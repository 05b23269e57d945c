"""All that is known of one file, which opens below its row: the whole hint, the input, and the code."""

from collections.abc import Callable
from typing import Any

from solver.checker.marking.files import suffix_of
from solver.languages import language_with_suffix
from ui.engine.queue import Engine, Job
from ui.parts.check.dropping import jobs
from ui.parts.classroom.rows import CRASHED, Row
from ui.platform import dom
from ui.platform.address import page_address
from ui.platform.clipboard import copy_text
from ui.platform.texts import texts


class FileDetails:
    """The one row of details, which moves to the file whose name is pressed. `check` marks a row again."""

    def __init__(self, engine: Engine, check: Callable[[Row], object]) -> None:
        self._engine = engine
        self._row: Row | None = None
        self._name_button: Any = None
        self._job: Job | None = None
        self._running: Row | None = None
        self._drawn: tuple[object, ...] = ()
        self._element = dom.element("class-details")
        self._words, self._input, self._copy, self._again, self._no_code, self._listing = (
            dom.element("class-" + name) for name in ("words", "input", "copy", "again", "no-code", "listing")
        )
        self._element.remove()
        dom.on_click(self._copy, self._copy_link)
        dom.on_click(self._again, lambda: self._row and check(self._row))

    def toggle(self, row: Row, line: Any) -> None:
        """Open a row's details below its element, or close them if they are open."""
        if self._name_button is not None:
            dom.set_aria(self._name_button, "expanded", False)
        self._element.remove()
        self._row, self._drawn = None if row is self._row else row, ()
        if self._row is not None:
            self._name_button = line.firstChild.firstChild
            dom.set_aria(self._name_button, "expanded", True)
            line.after(self._element)
            texts.translate(self._element)
            self.refresh(self._running)
            dom.reveal(self._copy.parentElement)
            dom.reveal(line)

    def refresh(self, running: Row | None) -> None:
        """Catch up with the open row, if it has changed."""
        row, self._running = self._row, running
        if row is None or not self._element.isConnected:
            self._row = None
            return
        state = (row.grade, row.why, row is running, row.data is None, texts.language)
        if state == self._drawn:
            return
        self._drawn, grade = state, row.shown_grade
        self._words.replaceChildren(
            *[dom.make("p", text) for text in grade["words"][texts.language]["details"]]
        )
        self._input.textContent, self._input.hidden = grade["input"], not grade["input"]
        texts.say(self._copy, "class.copy_link").hidden = not grade["link"]
        if self._again.matches(":focus"):
            self._name_button.focus()
        self._again.hidden = row is running or not _may_change(row)
        self._read_code(row)

    def _read_code(self, row: Row) -> None:
        self._engine.cancel(self._job)
        self._listing.hidden = True
        texts.say(self._no_code, "class.code_not_kept" if row.data is None else None)
        if row.data is not None:
            self._job = self._engine.call(jobs.read_code, row.data).then(
                self._show_code,
                lambda refusal: texts.say(self._no_code, refusal["error"], **refusal["values"]),
            )

    def _show_code(self, code: str) -> None:
        numbers, source = self._listing.children
        source.textContent = code
        numbers.textContent = "\n".join([str(line + 1) for line in range(code.rstrip("\n").count("\n") + 1)])
        self._listing.hidden = False
        self._listing.scrollTop = 0

    def _copy_link(self) -> None:
        assert self._row is not None
        copy_text(
            page_address() + "#" + self._row.shown_grade["link"],
            lambda done: texts.say(self._copy, "map.copied" if done else "class.not_copied"),
        )


def _may_change(row: Row) -> bool:
    """Tell whether a row's file was run without a pass, and can be run again."""
    language = language_with_suffix(suffix_of(row.name))
    if row.data is None or language is None or not language.runs_on_page:
        return False
    return row.why == CRASHED if row.grade is None else row.grade["verdict"] != "passed"
