"""The line that gives the difficulty of whatever is on the board."""

from ui.editing.editor import Editor
from ui.engine.queue import Engine, Job
from ui.parts.create import jobs
from ui.platform import dom
from ui.platform.texts import texts


class DifficultyLine:
    """Shows the open maze's difficulty, while it is switched on and the maze asks for a way out."""

    def __init__(self, editor: Editor, engine: Engine) -> None:
        self._editor, self._engine = editor, engine
        self._line = dom.element("generate-measure")
        self._is_on = False
        self._job: Job | None = None
        for signal in (editor.committed, editor.opened, engine.state_changed):
            signal.connect(self._measure)

    def switch(self, is_on: bool) -> None:
        self._is_on = is_on
        self._measure()

    def _measure(self) -> None:
        """Measure the open maze, unless that would show a wait for the engine."""
        self._engine.cancel(self._job)
        call = self._engine.call(jobs.measure, self._editor.maze.data)
        is_wanted = self._is_on and self._editor.maze.rulebook.goal == "way_out"
        if is_wanted and (self._engine.state == "ready" or not call.needs_engine):
            self._job = call.then(self._show, lambda _: self._show(None))
        else:
            texts.say(self._line, None)

    def _show(self, measured: dict[str, int] | None) -> None:
        texts.say(self._line, "difficulty.measure" if measured else "generate.no_route", **(measured or {}))
