"""The Check tab's section on homework."""

from solver.languages import LANGUAGES
from ui.parts.check.code import Code
from ui.parts.check.report import CheckReport
from ui.platform import dom
from ui.platform.clipboard import copy_text
from ui.platform.texts import texts
from ui.shell.downloads import Downloads
from ui.shell.notices import Notices
from ui.shell.part import Dialog, Part, open_on_click


class HandingIn:
    """Saves the code as a file, copies a line with its verdict, and opens the dialog that marks a class.

    The pupil's name is not stored, since a school's computer is shared.
    """

    def __init__(
        self, code: Code, report: CheckReport, notices: Notices, downloads: Downloads, classroom: Part[Dialog]
    ) -> None:
        self._code, self._report, self._notices, self._downloads = code, report, notices, downloads
        self._save_button = dom.element("check-save-code")
        self._copy_button = dom.element("check-copy-verdict")
        self._line, self._pupil = dom.element("check-verdict-line"), dom.element("check-pupil")
        dom.on(self._pupil, "input", lambda _: self._follow_verdict())
        dom.on_click(self._save_button, self._save)
        dom.on_click(self._copy_button, self._copy)
        open_on_click(dom.element("check-class"), classroom)
        code.changed.connect(self._follow_code)
        report.changed.connect(self._follow_verdict)
        self._follow_code()
        self._follow_verdict()

    def _follow_code(self) -> None:
        self._save_button.disabled = self._code.is_starter
        self._downloads.hide_offer()
        has_verdicts = LANGUAGES[self._code.language].runs_on_page
        self._copy_button.hidden = dom.element("check-verdict-note").hidden = not has_verdicts

    def _follow_verdict(self) -> None:
        checked, code = self._report.checked, self._code
        self._line.hidden = self._copy_button.disabled = checked is None
        texts.say(
            dom.element("check-verdict-note"), "homework.no_proof" if checked else "homework.check_first"
        )
        if checked is not None:
            words = texts.say(
                dom.make("span"),
                "homework.passed" if checked["ok"] else "homework.failed",
                problem=code.problem.id,
                language=LANGUAGES[code.language].title,
                count=sum(checked.get("tried", {}).values()),
            )
            pupil = self._pupil.value.strip()
            self._line.replaceChildren(pupil + " · " if pupil else "", words)

    def _save(self) -> None:
        code = self._code
        words = [code.chosen.id if code.chosen else "solution"] + self._pupil.value.split()
        name = "_".join(words) + LANGUAGES[code.language].suffixes[0]
        # As plain text, a phone's browser may add ".txt" to the name.
        self._downloads.start(name, code.text, "application/octet-stream", self._save_button)

    def _copy(self) -> None:
        copy_text(
            self._line.textContent,
            lambda done: self._notices.flash("map.copied" if done else "homework.not_copied"),
        )
