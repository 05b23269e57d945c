"""Keeps one job's reply in step with the maze. There is no DOM in here."""

from ui.editor import Editor
from ui.engine import Engine, Job
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.engine import Listener
    from ui.sheet import Fields


class Inquiry:
    """`reply` is for the maze now shown, or None. `is_stopped` once it was cancelled or refused."""

    def __init__(self, name: str, editor: Editor, engine: Engine, report: "Listener") -> None:
        self.reply: Fields | None = None
        self.progress = 0.0
        self.is_stopped = False
        self.changed = Signal()
        self.advanced = Signal()
        self._name = name
        self._editor = editor
        self._engine = engine
        self._report = report
        self._asked: object = None
        self._job: Job | None = None

    @property
    def is_waiting(self) -> bool:
        return self._job is not None

    def ask(self, **fields: str) -> None:
        """Ask about the maze as it is now, unless just that has been asked already."""
        question = (self._editor.revision, fields)
        if question != self._asked:
            self.drop()
            self._asked = question
            self._job = self._engine.submit(
                self._name, lambda: self._editor.sheet.fields() | fields, self._accept, self._refuse
            )
            self._job.on_progress = self._advance

    def drop(self) -> None:
        self._engine.cancel(self._job)
        self._job = self._asked = self.reply = None
        self.progress, self.is_stopped = 0.0, False

    def stop(self) -> None:
        if self._job is not None:
            self._engine.cancel(self._job)
            self._job, self.is_stopped = None, True
            self.changed.emit()

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self.advanced.emit()

    def _accept(self, reply: "Fields") -> None:
        self._job, self.reply = None, reply
        self.changed.emit()

    def _refuse(self, refusal: "Fields") -> None:
        self.stop()
        self._report(refusal)
