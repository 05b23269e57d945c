"""Whole-board edits, undo and redo. On a big maze they go through the engine, in the order given."""

from solver import link
from ui.editor import Editor
from ui.engine import Engine, Job
from ui.history import Patch, Swap
from ui.sheet import SMALL
from ui.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from ui.drafts import Document
    from ui.engine import Listener
    from ui.sheet import Fields

    # The job, its own fields, the cells in the maze it makes, and what to do with its reply.
    Plan: TypeAlias = tuple[str, Fields, int, Listener]
    # Looks at the maze as it is now. None means that it needed no job, and is done.
    Command: TypeAlias = Callable[[], Plan | None]


class Commands:
    """`return_to` opens the document to which an undo or a redo leads."""

    def __init__(
        self,
        editor: Editor,
        engine: Engine,
        report: "Listener",
        return_to: "Callable[[Document], None]" = lambda _: None,
    ) -> None:
        self.changed = Signal()  # The commands that are waiting differ.
        self._editor = editor
        self._engine = engine
        self._report = report
        self._return_to = return_to
        self._waiting: list[Command] = []
        self._job: Job | None = None
        editor.opened.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def transform(self, name: str, **arguments: int) -> None:
        """Apply one of `ui.transforms.TRANSFORMS`, as one undo step."""

        def plan() -> "Plan":
            sheet = self._editor.sheet
            cells = arguments.get("height", sheet.height) * arguments.get("width", sheet.width)
            return "core.transform", {"name": name, "arguments": arguments}, cells, self._apply

        self._add(plan)

    def rewrite(self, maze: "Fields") -> None:
        """Edit the maze into this one, as one undo step. What was waiting no longer matters."""
        height, width = maze["height"], maze["width"]
        fields = {"new_height": height, "new_width": width, "new": maze["cells"]}
        self.cancel()
        self._add(lambda: ("core.replace", fields, height * width, self._apply))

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
        self, source: "list[Patch | Swap]", destination: "list[Patch | Swap]", beyond: "Document | None"
    ) -> "Plan | None":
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

        def swap(reply: "Fields") -> None:
            step.link = reply["link"]
            sheet.load(reply)
            arrive()

        return "core.swap", {"link": step.link}, link.cell_count(step.link), swap

    def _apply(self, change: "Fields") -> None:
        editor = self._editor
        if "link" in change:
            editor.sheet.load(change)
            editor.history.record(Swap(change["link"]))
            editor.settle()
        elif change["indexes"]:
            patch = Patch(change["indexes"], change["letters"].encode())
            patch.trade(editor.sheet)
            editor.history.record(patch)
            editor.settle()

    def _add(self, command: "Command") -> None:
        # While the engine is away, what the page can do alone does not queue behind what it cannot.
        if self._waiting and self._engine.state == "ready":
            self._waiting.append(command)
        elif not self._do_on_page(command):
            self._waiting.append(command)
            self._advance()

    def _do_on_page(self, command: "Command") -> bool:
        self._editor.commit()
        plan = command()
        if plan is None:
            return True
        name, fields, cells, finish = plan
        sheet = self._editor.sheet
        if cells > SMALL or not sheet.is_small:
            return False
        self._engine.submit(name, lambda: sheet.fields() | fields, finish, self._report, on_page=True)
        return True

    def _advance(self) -> None:
        while self._job is None and self._waiting:
            if self._do_on_page(self._waiting[0]):
                self._waiting = self._waiting[1:]  # It is empty already if another maze was opened.
            else:
                self._send(self._waiting[0])
        self.changed.emit()

    def _send(self, command: "Command") -> None:
        editor, revision = self._editor, self._editor.revision
        plan = command()
        assert plan is not None
        name, fields, _, finish = plan

        def receive(reply: "Fields") -> None:
            self._job = None
            editor.commit()
            # If the person drew in the meantime, the command runs again on what they drew.
            if editor.revision == revision:
                self._waiting.pop(0)
                (self._report if "error" in reply else finish)(reply)
            self._advance()

        self._job = self._engine.submit(name, lambda: editor.sheet.fields() | fields, receive, receive)
