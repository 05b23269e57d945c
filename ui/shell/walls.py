"""The choice of thin walls, which `data-thin` on <html> holds, and the one checkbox that makes it."""

from typing import Protocol

import js

from solver.drawing.lattice import double_lines
from solver.errors import MazeError
from solver.maze import Maze
from ui.editing import records
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
from ui.platform import dom
from ui.platform.address import Address
from ui.platform.storage import Storage
from ui.platform.timer import Timer
from ui.shell.part import Part

IN_LINK = "walls=thin"
# Whether the checkbox is offered goes by a corner with about this side, which is quick on any maze.
CORNER_SIDE = 64


class ThinWallsPart(Protocol):
    """The part that paints thin walls. With `explains`, it says why if the maze cannot have them."""

    def choose(self, is_thin: bool, explains: bool) -> None: ...


def is_thin() -> bool:
    """Return whether the person, or the link, has chosen thin walls."""
    return bool(dom.root.hasAttribute("data-thin"))


def is_shown_thin() -> bool:
    """Return whether the board shows thin walls: they are chosen, and the maze can have them."""
    return bool(dom.element("board").hasAttribute("data-thin"))


def may_be_thin(maze: MazeData) -> bool:
    """Return whether a maze's top left corner lies on a lattice. A small maze is all corner."""
    # A side stays even or odd, since only an even one may have a double line of walls.
    height, width = [min(side, CORNER_SIDE + side % 2) for side in (maze["height"], maze["width"])]
    rows = [bytes(maze["cells"][at : at + width]) for at in range(0, height * maze["width"], maze["width"])]
    try:
        double_lines(Maze(height, width, b"".join(rows), maze["rules"]))
    except MazeError:
        return False
    return True


class WallChoice:
    """Follows the checkbox, the link and the stored choice, and loads the part once it is needed."""

    def __init__(self, editor: Editor, storage: Storage, address: Address, part: Part[ThinWallsPart]) -> None:
        self._editor, self._storage, self._address, self._part = editor, storage, address, part
        self._box = dom.element("thin-walls")
        later = Timer(self._follow_maze)  # The answer comes first.
        for signal in (editor.committed, editor.opened):
            signal.connect(lambda: later.start(0))
        dom.on(self._box, "change", lambda _: self.choose(self._box.checked))
        dom.on(js.window, "popstate", self._follow_address)
        if storage.get(records.WALLS) == "thin" and not dom.IS_EMBED:
            self._show(True)
        self._follow_address()

    def choose(self, thin: bool) -> None:
        """Turn thin walls on or off, and remember that."""
        self._show(thin, explains=True)
        self._storage.put(records.WALLS, "thin" if thin else "blocks")

    def _show(self, thin: bool, explains: bool = False) -> None:
        dom.root.toggleAttribute("data-thin", thin)
        self._box.checked = thin
        self._part.use(lambda look: look.choose(is_thin(), explains))

    def _is_in_link(self) -> bool:
        return IN_LINK in self._address.short_fragment().split("&")

    def _follow_address(self, _: object = None) -> None:
        if self._is_in_link():
            self._show(True)

    def _follow_maze(self) -> None:
        self._box.parentElement.hidden = not may_be_thin(self._editor.maze.data)
        # A link's look is stored only once an edit or another maze has taken the link out of the address.
        if is_thin() and not self._is_in_link():
            self._storage.put(records.WALLS, "thin")
