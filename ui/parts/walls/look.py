"""Shows thin walls while they are wanted and the maze can have them."""

from ui.board.board import Board
from ui.board.scene import Scene
from ui.editing.editor import Editor
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal
from ui.parts.walls import jobs
from ui.parts.walls.jobs import ThinLook
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.notices import Notices


class ThinWalls:
    """Asks after every edit whether the maze lies on a lattice, and tells the board."""

    def __init__(self, editor: Editor, engine: Engine, board: Board, scene: Scene, notices: Notices) -> None:
        self._editor, self._engine, self._board, self._scene = editor, engine, board, scene
        self._notices = notices
        self._is_wanted = False
        self._job: Job | None = None
        editor.opened.connect(lambda: self._follow(explains=False))
        editor.committed.connect(lambda: self._follow(explains=scene.ground.double_lines is not None))

    def choose(self, is_thin: bool, explains: bool) -> None:
        """Turn thin walls on or off. With `explains`, a maze that cannot have them is told why."""
        self._is_wanted = is_thin
        self._notices.hide("flash")
        self._follow(explains)

    def _follow(self, explains: bool) -> None:
        def refuse(refusal: Refusal) -> None:
            self._show(None)
            if explains:
                self._notices.flash(refusal["error"], **refusal["values"])

        self._engine.cancel(self._job)
        if not self._is_wanted:
            self._show(None)
            return
        finding = self._engine.call(jobs.thin_look, self._editor.maze.data)
        self._job = finding.then(self._show, refuse)

    def _show(self, look: ThinLook | None) -> None:
        self._board.canvas.toggleAttribute("data-thin", look is not None)
        dom.element("thin-walls").checked = look is not None
        size = dom.element("map-corridors")
        size.hidden = look is None
        if look is None:
            self._scene.show_thin_walls(None, [])
        else:
            self._scene.show_thin_walls(look["double_lines"], look["openings"])
            texts.say(size, "map.corridors", rows=look["corridors"][0], columns=look["corridors"][1])
