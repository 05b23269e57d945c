"""The Check tab's controls, and the relay between the judge in the engine and the code in its sandbox."""

import js

from ui import browser
from ui.check.code import Code
from ui.check.crashes import CrashNote
from ui.check.report import Report
from ui.check.sandbox import Sandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.engine import Job
    from ui.page import Page
    from ui.sheet import Fields


class Panel:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._sandbox: Sandbox | None = None
        self._job: Job | None = None
        self._batch: Fields | None = None
        self._buttons = [browser.element("check-run"), browser.element("check-one")]
        self._code = Code(page, self._enable, self._check)
        self._report = Report(page, self._code, self._check)
        self._checked: tuple[str, str] | None = None  # The language and the code that the report is about.
        self._code.changed.connect(self._follow_code)
        self._note = CrashNote(page.storage)
        self._note.look_for_crash(self._report.crash)
        browser.on_click(self._buttons[0], self._check)
        browser.on_click(
            self._buttons[1],
            lambda: page.documents.when_open(lambda: self._start(page.editor.sheet.fields())),
        )
        browser.on_click(browser.element("check-stop"), self._stop)
        browser.on(js.window, "pagehide", lambda _: self._stop())
        page.waits.add(lambda: self._job is not None and page.engine.state != "ready", self._stop)

    def show(self, parameters: dict[str, str]) -> None:
        """A link can open the tab, and nothing more: it never brings code, or runs any."""

    def hide(self) -> None:
        """A check goes on behind the other tabs."""

    def paste(self, data: "Any") -> None:
        self._code.paste(data)

    def _follow_code(self) -> None:
        if self._checked is None:
            return
        language, text = self._checked
        if language == self._code.language:
            self._report.set_outdated(text != self._code.text)
        else:
            self._finish()
            self._checked = None
            self._report.clear()

    def _enable(self) -> None:
        for button in self._buttons:
            button.disabled = False

    def _check(self) -> None:
        self._start({})

    def _start(self, request: "Fields") -> None:
        self._finish()
        self._code.save()
        self._note.begin()
        self._report.clear()
        self._checked = self._code.language, self._code.text
        self._sandbox = Sandbox(self._code.language, self._code.text, self._fail, self._note.note)
        self._sandbox.on_ready = self._show_progress
        browser.element("check-busy").hidden = False
        self._show_progress()
        self._ask("check.start", request | {"language": self._code.language, "code": self._code.text})

    def _ask(self, name: str, request: "Fields") -> None:
        self._job = self._page.engine.submit(name, lambda: request, self._receive, self._receive)
        self._page.waits.refresh()

    def _receive(self, reply: "Fields") -> None:
        self._job = None
        if "mazes" in reply and self._sandbox is not None:
            self._batch = reply
            self._show_progress()
            self._sandbox.run(reply, lambda outcomes: self._ask("check.advance", {"outcomes": outcomes}))
            return
        self._finish()
        (self._report.refusal if "error" in reply else self._report.verdict)(reply)
        self._follow_code()

    def _show_progress(self) -> None:
        label, bar = browser.element("check-stage"), browser.element("check-progress")
        if self._batch is None or self._sandbox is None or not self._sandbox.is_ready:
            key = "check.stage_starting" if self._batch is None else None
            bar.removeAttribute("value")
        else:
            key = "check.stage_" + self._batch["stage"]
            bar.value = self._batch["share"]
        # Only on a change, or a screen reader would say it a hundred times.
        if key and browser.attribute(label, "data-text") != key:
            self._page.texts.say(label, key)

    def _fail(self) -> None:
        self._finish()
        self._report.refusal({"error": "check.cannot_start", "values": {}})

    def _stop(self) -> None:
        if self._sandbox is not None:
            self._finish()
            self._report.stopped()

    def _finish(self) -> None:
        if self._sandbox is not None:
            self._sandbox.stop()
        self._page.engine.cancel(self._job)
        self._sandbox = self._job = self._batch = None
        self._note.end()
        self._page.waits.refresh()
        if browser.element("check-stop").matches(":focus"):
            self._buttons[0].focus()
        browser.element("check-busy").hidden = True
