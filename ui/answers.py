"""Keeps the answer in step with the maze. An answer to an older maze is never held."""

from solver.maze import EXIT, START
from ui.editor import Editor
from ui.engine import Engine, Job
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.sheet import Fields


class Answers:
    """`answer` is the reply of the job "core.solve" for the maze now shown, or None."""

    def __init__(self, editor: Editor, engine: Engine) -> None:
        self.answer: Fields | None = None
        self.changed = Signal()
        self._editor = editor
        self._engine = engine
        self._job: Job | None = None
        editor.changed.connect(self._solve)

    @property
    def is_pending(self) -> bool:
        return self.answer is None and not self.missing_marks()

    def missing_marks(self) -> str:
        return "".join([chr(mark) for mark in (START, EXIT) if mark not in self._editor.sheet.marks])

    def _solve(self) -> None:
        sheet = self._editor.sheet
        self.answer = None
        self._engine.cancel(self._job)
        if not self.missing_marks():
            self._job = self._engine.submit("core.solve", sheet.fields, self._accept, page_can=sheet.is_small)
        if self.answer is None:
            self.changed.emit()

    def _accept(self, answer: "Fields") -> None:
        self.answer = answer
        self.changed.emit()
