"""Whole-board edits, undo and redo. On a big maze they go through the engine, in the order given."""

from collections.abc import Callable
from typing import Any, TypeAlias

from ui.editing import jobs
from ui.editing.editor import Editor
from ui.editing.history import Document, Patch, Swap
from ui.editing.jobs import Change
from ui.editing.maze_data import MazeData
from ui.engine.queue import Call, Engine, Job
from ui.engine.work import Refuse
from ui.platform.signals import Signal

# A job, and what to do with its reply.
Plan: TypeAlias = tuple[Call[Change], Callable[[Change], None]]
# Looks at the maze as it is now. None means that it needed no job, and is done.
Edit: TypeAlias = Callable[[], Plan | None]


class BoardEdits:
    """`return_to` opens the document to which an undo or a redo leads."""

    def __init__(
        self,
        editor: Editor,
        engine: Engine,
        report: Refuse,
        return_to: Callable[[Document], None] = lambda _: None,
    ) -> None:
        self.changed = Signal()  # The edits that are waiting differ.
        self._editor = editor
        self._engine = engine
        self._report = report
        self._return_to = return_to
        self._waiting: list[Edit] = []
        self._job: Job | None = None
        editor.opened.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def transform(self, name: str, **arguments: int | str) -> None:
        """Apply one of `TRANSFORMS`, as one undo step."""
        if name == "invert":
            arguments["ground"] = self._editor.ground()
        self._add(
            lambda: (self._engine.call(jobs.transform, self._editor.sheet.data, name, arguments), self._apply)
        )

    def rewrite(self, maze: MazeData) -> None:
        """Edit the maze into this one, as one undo step. What was waiting no longer matters."""
        self.cancel()
        self._add(lambda: (self._engine.call(jobs.rewrite, self._editor.sheet.data, maze), self._apply))

    def undo(self) -> None:
        history = self._editor.history
        self._add(lambda: self._travel(history.done, history.undone, history.before))

    def redo(self) -> None:
        history = self._editor.history
        self._add(lambda: self._travel(history.undone, history.done, history.after))

    def cancel(self) -> None:
        self._engine.cancel(self._job)
        self._job, self._waiting = None, []
        self.changed.emit()

    def _travel(
        self, source: list[Patch | Swap], destination: list[Patch | Swap], beyond: Document | None
    ) -> Plan | None:
        if not source:
            if beyond is not None:
                self._return_to(beyond)
            return None
        step, sheet = source[-1], self._editor.sheet

        def arrive() -> None:
            destination.append(source.pop())
            self._editor.settle()

        if isinstance(step, Patch):
            step.trade(sheet)
            arrive()
            return None

        def swap(change: Change) -> None:
            step.link = change["link"]
            sheet.load(change["maze"])
            arrive()

        return self._engine.call(jobs.swap, sheet.data, step.link), swap

    def _apply(self, change: Change) -> None:
        editor = self._editor
        if "maze" in change:
            maze = editor.fit(change["maze"])
            if maze != editor.sheet.data:
                editor.sheet.load(maze)
                editor.history.record(Swap(change["link"]))
                editor.settle()
        elif change["indexes"]:
            patch = Patch(change["indexes"], change["letters"].encode())
            patch.trade(editor.sheet)
            editor.history.record(patch)
            editor.settle()

    def _add(self, edit: Edit) -> None:
        # While the engine is away, what the page can do alone does not queue behind what it cannot.
        if self._waiting and self._engine.state == "ready":
            self._waiting.append(edit)
        elif not self._do_on_page(edit):
            self._waiting.append(edit)
            self._advance()

    def _do_on_page(self, edit: Edit) -> bool:
        self._editor.commit()
        plan = edit()
        if plan is None:
            return True
        call, finish = plan
        if call.is_quick:
            call.then(finish)
        return call.is_quick

    def _advance(self) -> None:
        while self._job is None and self._waiting:
            if self._do_on_page(self._waiting[0]):
                self._waiting = self._waiting[1:]  # It is empty already if another maze was opened.
            else:
                self._send(self._waiting[0])
        self.changed.emit()

    def _send(self, edit: Edit) -> None:
        editor, revision = self._editor, self._editor.revision
        plan = edit()
        assert plan is not None
        call, finish = plan

        def receive(use: Callable[[Any], object], reply: object) -> None:
            self._job = None
            editor.commit()
            # If the person drew in the meantime, the edit is made again on what they drew.
            if editor.revision == revision:
                self._waiting.pop(0)
                use(reply)
            self._advance()

        self._job = call.then(lambda change: receive(finish, change), lambda why: receive(self._report, why))
