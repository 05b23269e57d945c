"""The button that names the problem. A problem belongs to the open maze, and its code loads as a part."""

from collections.abc import Callable
from typing import Any, Protocol, TypedDict

from ui.editing.editor import Editor
from ui.editing.jobs import Answer
from ui.engine.queue import Call
from ui.engine.wire import RawBytes
from ui.platform import dom
from ui.platform.signals import Signal
from ui.platform.texts import texts
from ui.shell.part import Part


class Judged(TypedDict):
    """What the result shows under a problem."""

    state: str  # "solved", "blocked" or "none".
    answer: str | None  # The judge's, on one line.
    shown: int | str  # What stands for it in large type,
    unit: str  # and the key of the words around that.
    note: str  # The key of the message beside it,
    values: dict[str, Any]  # and that message's values.


class ProblemPart(Protocol):
    """What the page asks of the Problem part, which `ui/parts/problem/contest.py` describes."""

    def choose(self, name: str) -> None: ...
    def open_example(self, name: str) -> None: ...
    def follow(self) -> None: ...
    def is_text_long(self) -> bool: ...
    def text(self) -> str: ...
    def input_text_job(self) -> Call[RawBytes]: ...
    def judged(self, answer: Answer | None) -> Judged | None: ...
    def read(self, data: RawBytes, typed: bool, by_key: bool, otherwise: Callable[[], object]) -> None: ...
    def offer(self, data: RawBytes) -> None: ...
    def stop(self) -> None: ...


class ListPart(Protocol):
    """What the page asks of the list of problems, which `ui/parts/problems/dialog.py` describes."""

    def open(self, chosen: str, choose: Callable[[str], object], allows_none: bool) -> None: ...


class Picker:
    """Runs the button that opens the list, and loads the Problem part once a maze has a problem."""

    def __init__(self, editor: Editor, part: Part[Any], list_part: Part[Any]) -> None:
        self.changed = Signal()  # Another maze or problem is open, or the part has arrived.
        self.judgement_changed = Signal()  # The judge's answer has come, later than the board's.
        self.none_picked = Signal()  # The person has picked "None" in the list.
        self.part: Part[ProblemPart] = part
        self._list_part: Part[ListPart] = list_part
        self._editor, self._button = editor, dom.element("problem")
        self._maze, self._shown_problem = editor.maze, ""
        dom.on_click(self._button, self.open_list)
        # Not `opened`, at which the new maze has no answer yet.
        editor.changed.connect(self._follow_new_maze)
        editor.committed.connect(self._follow_new_problem)

    @property
    def problem_part(self) -> ProblemPart | None:
        """The Problem part, if the open maze has a problem and the part has loaded."""
        return self.part.mounted if self._editor.maze.problem else None

    def choose(self, name: str) -> None:
        """Choose the problem with this id, or none for ""."""
        self.part.use(lambda mounted: mounted.choose(name))

    def open_example(self, name: str) -> None:
        """Choose the problem with this id, and open its first example whatever the board holds."""
        self.part.use(lambda mounted: mounted.open_example(name))

    def open_list(self, answer: Callable[[str], object] | None = None) -> None:
        """Show the list. With an `answer`, a problem has to be picked, and that is given its id."""
        self._list_part.use(
            lambda mounted: mounted.open(self._button.value, answer or self._pick, not answer)
        )

    def show_name(self, name: str) -> None:
        """Have the button name the problem with this id, or none for ""."""
        self._button.value = name
        texts.say(self._button.firstChild, "problem." + name if name else "app.no_problem")

    def read(self, data: RawBytes, typed: bool, by_key: bool, otherwise: Callable[[], object]) -> None:
        """Read a text in the input form of the open maze's problem. Failing that, call `otherwise`."""
        if self._editor.maze.problem:
            self.part.use(lambda mounted: mounted.read(data, typed, by_key, otherwise))
        else:
            otherwise()

    def _pick(self, name: str) -> None:
        self.choose(name)
        if not name:
            self.none_picked.emit()

    def _follow_new_maze(self) -> None:
        if self._editor.maze is not self._maze:
            self._follow()

    def _follow_new_problem(self) -> None:
        if self._editor.maze.problem != self._shown_problem:
            self._follow()

    def _follow(self) -> None:
        self._maze = self._editor.maze
        if self._maze.problem or self._shown_problem or "others" in self._maze.data:
            self.part.use(self._show_problem)

    def _show_problem(self, problem_part: ProblemPart) -> None:
        problem_part.follow()
        self._shown_problem = self._editor.maze.problem
        self.show_name(self._shown_problem)
        self.changed.emit()
