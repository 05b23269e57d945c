"""Takes the Check tab's place while the person's code is watched."""

from collections.abc import Callable

from solver.problems import Problem
from ui.platform import dom


class CodeWatch:
    def __init__(self) -> None:
        self._panel = dom.element("trace")
        self._leave: Callable[[int | None], object] = lambda _: None
        dom.element("panel-check").append(self._panel)
        dom.on_click(dom.element("trace-leave"), lambda: self._leave(None))

    def open(self, code: str, problem: Problem, leave: Callable[[int | None], object]) -> None:
        """`leave` goes back to the editor, at a line if one is given."""
        self._leave = leave
        self._panel.hidden = False

    def close(self) -> None:
        self._panel.hidden = True
