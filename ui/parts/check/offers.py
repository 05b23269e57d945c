"""What the report offers where the page cannot run the code yet, or at all: a download, or a test program."""

from collections.abc import Callable
from typing import Any

import js

from ui.parts.check.report import CheckReport, button, words
from ui.parts.check.steps import TestProgramFile
from ui.platform import dom
from ui.platform.blobs import blob_url
from ui.platform.texts import texts


class Offers:
    """Fills the report with the offer to download the compiler, or with a test program to copy or save."""

    def __init__(
        self,
        report: CheckReport,
        download_and_check: Callable[[], object],
        write_program: Callable[[], object],
    ) -> None:
        self._report = report
        self._program: TestProgramFile | None = None
        self._agree = button("check-download", download_and_check, "primary")
        self._instead = button("check-program", write_program, "listed-only")
        self._copy = button("check-copy-program", self._copy_program, "primary")
        self._save = dom.make("a", id="check-save-program", class_="button")

    def instead(self) -> Any:
        """Return the button that asks for a test program instead."""
        return texts.say(self._instead, "check.program_instead")

    def setback(self, state: str, megabytes: int) -> None:
        """Show why the compiler did not run, which `state` says, and what can be done about it."""
        labels = {"absent": "check.download", "unreachable": "engine.retry"}
        buttons = [texts.say(self._agree, labels[state])] if state in labels else []
        parts = [
            words("h2", "check.compiler_" + state),
            words("p", f"check.{state}_why", megabytes=megabytes),
        ]
        parts.append(dom.make("div", *(buttons + [self.instead()]), class_="row"))
        self._report.fill("asking" if state == "absent" else "refused", parts)

    def show_program(self, program: TestProgramFile) -> None:
        self._program = program
        js.URL.revokeObjectURL(self._save.href)
        self._save.href = blob_url(program["text"])
        self._save.download = program["file"]
        buttons = [texts.say(self._copy, "check.copy_program"), texts.say(self._save, "check.save_program")]
        text = dom.make("pre", id="check-program-text", tabindex=0, translate="no")
        text.textContent = js.TextDecoder.new().decode(program["text"])
        parts = [words("h2", "check.program", language=program["language"])] + self._report.problem_lines()
        parts += [
            words("p", "check.program_how"),
            dom.make("pre", program["run"], translate="no"),
            dom.make("div", *buttons, class_="row"),
            dom.make("details", words("summary", "check.program_text"), text),
        ]
        self._report.fill("program", parts)

    def _copy_program(self) -> None:
        if self._program is not None:
            self._report.copy(self._program["text"], "check.program_not_copied")
