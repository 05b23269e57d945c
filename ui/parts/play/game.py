"""The walk on the maze now shown, with its restarts and hints. There is no DOM in here."""

from ui.editing.answers import Answers
from ui.editing.editor import Editor
from ui.editing.jobs import Answer
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal, Refuse
from ui.parts.play.jobs import best_move
from ui.parts.play.walk import Walk
from ui.platform.signals import Signal

NO_WAY = "none"


class Game:
    """`walk` is None while the maze lacks S or E. `hint` is a direction from here, NO_WAY or None."""

    def __init__(self, editor: Editor, engine: Engine, answers: Answers, report: Refuse) -> None:
        self.walk: Walk | None = None
        self.hint: str | None = None
        self.changed = Signal()
        self._editor = editor
        self._engine = engine
        self._answers = answers
        self._report = report
        self._revision = -1
        self._given_up: Walk | None = None  # Undo brings it back after a restart.
        self._hinting: Job | None = None

    @property
    def is_waiting(self) -> bool:
        return self._hinting is not None

    @property
    def can_undo(self) -> bool:
        return self.walk is not None and (bool(self.walk.steps) or self._given_up is not None)

    @property
    def has_no_way_out(self) -> bool:
        answer = self._answers.answer
        return answer is not None and answer["moves"] < 0

    def revealed_answer(self) -> Answer | None:
        """The answer, once it is earned. The next maze's arrives before the finished walk is let go."""
        is_earned = self.walk is not None and self.walk.is_out and self._revision == self._editor.revision
        return self._answers.answer if is_earned else None

    def follow_maze(self) -> bool:
        """Start afresh if the maze is not the one being walked. Returns whether it did."""
        if self._revision == self._editor.revision:
            return False
        self._revision, self._given_up = self._editor.revision, None
        self.walk = None if self._answers.missing_marks() else Walk(self._editor.sheet)
        self.drop_hint()
        return True

    def move(self, direction: str) -> bool:
        if self.walk is None or not self.walk.move(direction):
            return False
        self.drop_hint()
        return True

    def undo(self) -> None:
        if self.walk is not None and self.walk.steps:
            self.walk.undo()
        elif self._given_up is not None:
            self.walk, self._given_up = self._given_up, None
        self.drop_hint()

    def restart(self) -> None:
        if self.walk is not None and self.walk.steps:
            self._given_up, self.walk = self.walk, Walk(self.walk.sheet)
            self.drop_hint()

    def ask_hint(self) -> None:
        walk = self.walk
        if walk is None or walk.is_out or self.hint is not None or self.is_waiting:
            return

        def accept(direction: str | None) -> None:
            self._hinting, self.hint = None, direction or NO_WAY
            walk.hints += 1
            self.changed.emit()

        def refuse(refusal: Refusal) -> None:
            self.drop_hint()
            self._report(refusal)

        if self.has_no_way_out:
            accept(None)
            return
        finding = self._engine.call(best_move, walk.sheet.data, walk.at, walk.goal)
        job = finding.then(accept, refuse)
        if not finding.is_quick:
            self._hinting = job
            self.changed.emit()

    def drop_hint(self) -> None:
        self._engine.cancel(self._hinting)
        self._hinting = self.hint = None
        self.changed.emit()
