"""A note in storage for as long as code runs. If it is still there later, the tab crashed."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import is_none, to_js

from solver.errors import MazeError
from solver.maze import Maze
from solver.problems import DEFAULT, chosen_problem
from ui.editing import records
from ui.editing.maze_data import MazeData, data_of
from ui.platform.storage import Storage

KEY = records.CHECK_RUNNING
COMPILING = "compiler"
MOST_NOTED = 2 * 128 * 128


class CrashNote:
    """A lock, which dies with its tab, tells a crash from a check that another tab is still running."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # There are no locks on a plain http address.
        self._locks = getattr(js.navigator, "locks", None)
        self._held: Any = None
        self._problem = ""

    def begin(self, problem: str) -> None:
        self._problem = problem
        self.note(None)
        held = self._held = js.mazeBridge.deferred()
        if self._locks is not None:
            self._locks.request(KEY, to_js({"mode": "shared"}), lambda _: held.promise)

    def note(self, line: str | None) -> None:
        self._storage.put(KEY, self._problem + "\n" + line if line and len(line) <= MOST_NOTED else "")

    def note_compiler(self) -> None:
        self._storage.put(KEY, COMPILING)

    def end(self) -> None:
        if self._held is not None:
            self._storage.remove(KEY)
            self._held.resolve()
            self._held = None

    def look_for_crash(
        self, found: Callable[[MazeData | None], object], in_compiler: Callable[[], object]
    ) -> None:
        """`found` gets the maze that the code was on, if that is known."""

        def look(lock: Any) -> None:
            noted = self._storage.get(KEY)
            if noted is not None and not is_none(lock):
                self._storage.remove(KEY)
                if noted == COMPILING:
                    in_compiler()
                else:
                    found(_maze_in(noted))

        if self._locks is None:
            look(True)
        else:
            self._locks.request(KEY, to_js({"ifAvailable": True}), look)


def _maze_in(noted: str) -> MazeData | None:
    """From a problem's id, which may be empty, a line feed and an input. Or from rows joined by commas."""
    name, has_name, line = noted.partition("\n")
    try:
        if not has_name:
            return data_of(Maze.from_rows(noted.split(",")))
        return data_of((chosen_problem(name) or DEFAULT).read(line.replace("|", "\n"))[0], name)
    except MazeError:
        return None
