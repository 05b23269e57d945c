"""Detects that someone's code crashed the browser tab, by a note that is in storage while the code runs."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import is_none, to_js

from solver.errors import MazeError
from solver.maze import Maze
from solver.problems import DEFAULT, chosen_problem
from ui.editing import records
from ui.editing.maze_data import MazeData, data_of, data_of_case
from ui.platform.storage import Storage

KEY = records.CHECK_RUNNING
COMPILING = "compiler"
# The longest input that is worth writing to storage.
MOST_NOTED = 2 * 128 * 128


class CrashNote:
    """A record in storage of the check under way, which is left behind only if the tab crashes.

    A lock, which dies with its tab, tells a crash from a check that another tab is still running.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # There are no locks on a plain http address.
        self._locks = getattr(js.navigator, "locks", None)
        self._held: Any = None
        self._problem = ""

    def begin(self, problem: str) -> None:
        """Note that a check of the problem with this id has begun. With none, no input is noted."""
        self._problem = problem
        self.note(None)
        held = self._held = js.mazeBridge.deferred()
        if self._locks is not None:
            self._locks.request(KEY, to_js({"mode": "shared"}), lambda _: held.promise)

    def note(self, line: str | None) -> None:
        """Note the input that the code is working on, or with None, that it is not known."""
        is_noted = self._problem and len(line or "") <= MOST_NOTED
        self._storage.put(KEY, self._problem + "\n" + line if line and is_noted else "")

    def note_compiler(self) -> None:
        """Note that the compiler is at work, so that a crash is not blamed on the code."""
        self._storage.put(KEY, COMPILING)

    def end(self) -> None:
        """Remove the note: the check has ended without a crash."""
        if self._held is not None:
            self._storage.remove(KEY)
            self._held.resolve()
            self._held = None

    def look_for_crash(
        self, found: Callable[[MazeData | None], object], in_compiler: Callable[[], object]
    ) -> None:
        """Report a note that a crash left: to `in_compiler`, or to `found` with its maze if that is known."""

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
    """Return a note's input. A note is a problem's id, a line feed and an input, or rows joined by commas."""
    name, has_name, line = noted.partition("\n")
    try:
        if not has_name:
            return data_of(Maze.from_rows(noted.split(",")))
        inputs = (chosen_problem(name) or DEFAULT).form.read(line.replace("|", "\n"))
        return data_of_case(inputs.cases[0], name)
    except MazeError:
        return None
