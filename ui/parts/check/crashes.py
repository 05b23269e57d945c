"""A note in storage for as long as code runs. If it is still there later, the tab crashed."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import is_none, to_js

from solver.errors import MazeError
from solver.maze import Maze
from ui.editing import records
from ui.platform.storage import Storage

KEY = records.CHECK_RUNNING
MOST_NOTED = 128 * 128


class CrashNote:
    """A lock, which dies with its tab, tells a crash from a check that another tab is still running."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # There are no locks on a plain http address.
        self._locks = getattr(js.navigator, "locks", None)
        self._held: Any = None

    def begin(self) -> None:
        self.note(None)
        held = self._held = js.mazeBridge.deferred()
        if self._locks is not None:
            self._locks.request(KEY, to_js({"mode": "shared"}), lambda _: held.promise)

    def note(self, maze: str | None) -> None:
        self._storage.put(KEY, maze if maze and len(maze) <= MOST_NOTED else "")

    def end(self) -> None:
        if self._held is not None:
            self._storage.remove(KEY)
            self._held.resolve()
            self._held = None

    def look_for_crash(self, found: Callable[[str], object]) -> None:
        """`found` gets the maze that the code was on, as rows joined by commas, or "" if that is unknown."""

        def look(lock: Any) -> None:
            maze = self._storage.get(KEY)
            if maze is not None and not is_none(lock):
                self._storage.remove(KEY)
                try:
                    found(",".join(Maze.from_rows(maze.split(",")).rows()))
                except MazeError:
                    found("")

        if self._locks is None:
            look(True)
        else:
            self._locks.request(KEY, to_js({"ifAvailable": True}), look)
