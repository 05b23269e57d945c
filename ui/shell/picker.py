"""The problem picker. A problem belongs to the open maze, and all that is known of it comes as a part."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from ui.editing.editor import Editor
from ui.editing.jobs import Answer
from ui.engine.queue import Call
from ui.engine.wire import RawBytes
from ui.platform import dom
from ui.platform.signals import Signal
from ui.shell.part import Part

# The judge's number, the keys of its words and of the note below it, and the note's values.
Judged: TypeAlias = tuple[int | None, str, str, dict[str, int]]


class Contest(Protocol):
    def choose(self, name: str) -> None: ...
    def follow(self) -> None: ...
    def text(self) -> str: ...
    def writing(self) -> Call[RawBytes]: ...
    def judged(self, answer: Answer | None) -> Judged | None: ...
    def read(self, data: RawBytes, typed: bool, by_key: bool, otherwise: Callable[[], object]) -> None: ...
    def offer(self, data: RawBytes) -> None: ...
    def stop(self) -> None: ...


class Picker:
    def __init__(self, editor: Editor, part: Part[Any]) -> None:
        self.changed = Signal()  # Another maze or problem is open, or the part has arrived.
        self.part: Part[Contest] = part
        self._editor, self._select = editor, dom.element("problem")
        self._sheet, self._shown = editor.sheet, ""
        dom.on(self._select, "change", lambda _: self.choose(self._select.value))
        # Not `opened`, at which the answer is still that of the maze before.
        editor.changed.connect(lambda: None if editor.sheet is self._sheet else self._follow())
        editor.committed.connect(lambda: None if editor.sheet.problem == self._shown else self._follow())

    @property
    def contest(self) -> Contest | None:
        """While the maze has a problem, and the part is here."""
        return self.part.mounted if self._editor.sheet.problem else None

    def choose(self, name: str) -> None:
        self.part.use(lambda contest: contest.choose(name))

    def read(self, data: RawBytes, typed: bool, by_key: bool, otherwise: Callable[[], object]) -> None:
        """Under a problem, its own input form is tried first."""
        if self._editor.sheet.problem:
            self.part.use(lambda contest: contest.read(data, typed, by_key, otherwise))
        else:
            otherwise()

    def _follow(self) -> None:
        self._sheet = self._editor.sheet
        if self._sheet.problem or self._shown:
            self.part.use(self._tell)

    def _tell(self, contest: Contest) -> None:
        contest.follow()
        self._select.value = self._shown = self._editor.sheet.problem
        self.changed.emit()
