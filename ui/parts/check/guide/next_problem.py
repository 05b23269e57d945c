"""Notes how a check of the person's own code ended, and after a pass offers the next problem."""

from solver.problems import PROBLEMS
from ui.editing.standings import FAULT, PASSED, Standings
from ui.parts.check.code import Code
from ui.parts.check.report import CheckReport, button, words
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.picker import Picker


class NextProblem:
    """Raises the chosen problem's standing after each whole check, and puts the offer in the report."""

    def __init__(self, standings: Standings, picker: Picker, code: Code, report: CheckReport) -> None:
        self._standings, self._picker, self._code, self._report = standings, picker, code, report
        self._button = button("check-next-problem", self._open, "primary")
        self._offer = dom.make("div", id="check-next")
        report.changed.connect(self._follow_report)

    def _follow_report(self) -> None:
        checked, problem = self._report.checked, self._code.chosen
        # To press Check on the starter is not yet to try the problem.
        if checked is None or problem is None or self._code.is_starter:
            return
        self._standings.raise_to(problem.id, PASSED if checked["ok"] else FAULT)
        if not checked["ok"]:
            return
        following = self._standings.next_after(problem.id, [each.id for each in PROBLEMS])
        if following is None:
            self._offer.replaceChildren(words("p", "check.all_passed", total=len(PROBLEMS)))
        else:
            texts.say(self._button, "check.next_problem", problem=following).value = following
            self._offer.replaceChildren(self._button)
        dom.element("check-report").append(self._offer)

    def _open(self) -> None:
        self._picker.open_example(self._button.value)
        dom.element("panel-check").scrollTop = 0  # On a phone, that is where the problem is named.
