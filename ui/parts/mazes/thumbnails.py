"""The thumbnails in My mazes. They are made one at a time, so that a long list shows at once."""

from typing import Any

from solver.rules import rulebook
from solver.rules.table import RULES
from solver.stand_ins import sorted_by
from ui.board.board import Board
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.parts.mazes import jobs
from ui.parts.mazes.library import LibraryEntry
from ui.platform import dom
from ui.platform.texts import texts
from ui.platform.timer import Timer


class Thumbnails:
    """Hands out placeholders, and then replaces each by its maze's thumbnail.

    A maze's rules are known only once its link is decoded, so they are named along with the thumbnail.
    """

    def __init__(self, engine: Engine, board: Board) -> None:
        self._engine, self._board = engine, board
        self._placeholders: list[tuple[LibraryEntry, Any, Any]] = []
        self._timer = Timer(self._fill_next)
        self._job: Job | None = None

    def forget_placeholders(self) -> None:
        self._engine.cancel(self._job)
        self._placeholders = []

    def placeholder_for(self, entry: LibraryEntry, details: Any) -> Any:
        """Return what stands in for an entry's thumbnail. Its rules will be added to the line `details`."""
        placeholder = dom.make("span", class_="thumbnail")
        self._placeholders.append((entry, placeholder, details))
        return placeholder

    def start(self) -> None:
        """Begin to fill the placeholders: the small mazes first, as big ones may wait for the engine."""
        self._placeholders = sorted_by(
            lambda waiting: waiting[0]["height"] * waiting[0]["width"], self._placeholders
        )
        self._timer.start(0)

    def _fill_next(self) -> None:
        if not self._placeholders:
            return
        entry, placeholder, details = self._placeholders.pop(0)

        def fill(thumbnail: MazeData) -> None:
            placeholder.replaceWith(self._board.thumbnail(thumbnail))
            # A problem's title, which the line has already, stands for its rules.
            names = () if entry["link"].startswith("problem=") else rulebook(thumbnail["rules"]).names
            for rule in RULES:
                if rule.name in names and rule.part_of != "terrain":
                    details.append(" · " + texts("rule." + rule.name))
            self._timer.start(0)

        making = self._engine.call(jobs.thumbnail, entry["link"])
        self._job = making.then(fill, lambda _: self._timer.start(0))
