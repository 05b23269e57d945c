"""Hands the Check tab over to Watch my code, which is a part of its own, and takes it back."""

from collections.abc import Callable
from typing import Any, Protocol

from solver.problems import Problem
from ui.editing.documents import Documents
from ui.parts.check.code import Code
from ui.platform import dom
from ui.shell.part import Part
from ui.shell.tabs import Tabs


class WatchMyCodePart(Protocol):
    """What the Check tab asks of Watch my code."""

    def open(
        self,
        code: str,
        problem: Problem,
        leave: Callable[[int | None], object],
        hints: list[tuple[str, dict[str, object]]],
        is_model: bool,
    ) -> None: ...
    def open_typed(self, code: str, typed: Any, leave: Callable[[int | None], object]) -> None: ...
    def close(self) -> None: ...


class WatchMyCodeSwitch:
    """Switches the panel between Check and Watch my code, and back as soon as the code changes."""

    def __init__(self, part: Part[Any], code: Code, documents: Documents, tabs: Tabs) -> None:
        self._part, self._code, self._documents, self._tabs = part, code, documents, tabs
        self._watcher: WatchMyCodePart | None = None
        self._watched = "", ""
        self._is_model = False
        code.changed.connect(self._follow_code)

    def watch_own(self, hints: list[tuple[str, dict[str, object]]]) -> None:
        """Watch the person's code, with these hints about it in view."""
        code = self._code
        self._start(False, lambda watcher: watcher.open(code.text, code.problem, self._leave, hints, False))

    def watch_typed(self, typed: str, expected: str) -> None:
        """Watch the person's code on an input that they typed, with the output that they expect, or ""."""
        code = self._code
        watched = {"text": typed, "expected": expected, "problem": code.chosen.id if code.chosen else ""}
        self._start(False, lambda watcher: watcher.open_typed(code.text, watched, self._leave))

    def watch_model(self, model: str) -> None:
        """Watch this code of a model solution to the chosen problem."""
        self._start(True, lambda watcher: watcher.open(model, self._code.problem, self._leave, [], True))

    @property
    def is_on(self) -> bool:
        return self._watcher is not None

    def stop(self) -> None:
        if self._watcher is not None:
            self._watcher.close()
            self._watcher = None
            dom.element("check-work").hidden = dom.element("check-results").hidden = False

    def _start(self, is_model: bool, begin: Callable[[WatchMyCodePart], object]) -> None:
        code, problem = self._code, self._code.problem

        def open_in(watcher: WatchMyCodePart) -> None:
            # Another problem or language may have been chosen while the part was loading.
            can_run = code.problem is problem if is_model else code.language == "python"
            if self._tabs.current == "check" and can_run and self._watcher is None:
                self._watcher, self._watched, self._is_model = watcher, (code.key, code.text), is_model
                dom.element("check-work").hidden = dom.element("check-results").hidden = True
                begin(watcher)

        self._part.use(lambda watcher: self._documents.when_open(lambda: open_in(watcher)))

    def _follow_code(self) -> None:
        if self._watched != (self._code.key, self._code.text):
            self.stop()

    def _leave(self, line: int | None) -> None:
        self.stop()
        if line:
            self._code.select_line(line)
        else:
            dom.element("check-model-watch" if self._is_model else "check-watch").focus()
