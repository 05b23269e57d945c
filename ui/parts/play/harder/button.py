"""The Next maze button."""

import js

from ui.editing import records
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal, RefusalHandler
from ui.parts.play.harder.jobs import harder_maze
from ui.platform import dom
from ui.platform.signals import Signal
from ui.shell.waits import Waits


class NextMaze:
    """Asks the engine for a harder maze when its button is pressed, and opens that maze."""

    def __init__(
        self, editor: Editor, documents: Documents, engine: Engine, waits: Waits, report: RefusalHandler
    ) -> None:
        self._editor, self._documents, self._engine = editor, documents, engine
        self._waits, self._report = waits, report
        self.opened = Signal()
        self._job: Job | None = None
        dom.on_click(dom.element("play-next"), self._ask)
        waits.add(lambda: self._job is not None, self.cancel)

    def cancel(self) -> None:
        self._engine.cancel(self._job)
        self._set_job(None)

    def _ask(self) -> None:
        if self._job is None:
            seed = int(js.Math.random() * 1_000_000_000)
            making = self._engine.call_in_slices(harder_maze, self._editor.maze.data, seed)
            self._set_job(making.then(self._open, self._refuse))

    def _set_job(self, job: Job | None) -> None:
        self._job = job
        dom.set_aria(dom.element("play-next"), "disabled", job is not None)
        self._waits.refresh()

    def _open(self, maze: MazeData) -> None:
        self._set_job(None)
        self._documents.open_maze(maze, records.GIVEN)
        self.opened.emit()

    def _refuse(self, refusal: Refusal) -> None:
        self._set_job(None)
        self._report(refusal)
