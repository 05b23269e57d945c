"""Connects the pieces that tell the person about their problem."""

from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.parts.check.code import Code
from ui.parts.check.guide.question import ProblemQuestion
from ui.parts.check.report import CheckReport
from ui.platform import dom
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.shell.notices import Notices
from ui.shell.picker import Picker


class ProblemGuide:
    """Shows the chosen problem's statement, and holds the `question` that asks for a problem."""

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
        self._code = code
        code.changed.connect(self._describe)
        self._describe()

    def _describe(self) -> None:
        problem, link = self._code.chosen, dom.element("check-problem")
        link.hidden = problem is None
        texts.say(dom.element("check-statement"), "about." + problem.id if problem else "check.no_problem")
        if problem is not None:
            texts.say(link, "problem." + problem.id).href = problem.address
