"""Connects the pieces that tell the person about their problem."""

from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.standings import Standings
from ui.parts.check.code import Code
from ui.parts.check.guide.next_problem import NextProblem
from ui.parts.check.guide.question import ProblemQuestion
from ui.parts.check.guide.statement import Statement
from ui.parts.check.guide.suggestion import ProblemSuggestion
from ui.parts.check.report import CheckReport
from ui.platform.storage import Storage
from ui.shell.notices import Notices
from ui.shell.picker import Picker


class ProblemGuide:
    """Builds the statement, the suggestion, the offer of the next problem, and the `question`."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        picker: Picker,
        notices: Notices,
        storage: Storage,
        code: Code,
        report: CheckReport,
    ) -> None:
        self.question = ProblemQuestion(editor, documents, picker, code, report)
        Statement(code)
        ProblemSuggestion(picker, code, report, self.question)
        NextProblem(Standings(storage), picker, code, report)
        self._picker, self._code = picker, code
        self._was_unlisted = False
        code.changed.connect(self._name_unlisted)
        picker.none_picked.connect(code.leave_unlisted)

    def _name_unlisted(self) -> None:
        """Have the picker say so while the problem is one that is not listed, which the board cannot tell."""
        if self._code.is_unlisted != self._was_unlisted:
            self._was_unlisted = self._code.is_unlisted
            self._picker.show_name(self._code.problem_id)
