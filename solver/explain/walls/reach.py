"""Finds a cut: a few walls of which at least one has to be removed."""

from collections.abc import Iterable

from solver.explain.walls.wall_moves import NEVER, OUT, WallMoves
from solver.explain.work import Work


class _Reach:
    """The states that can be reached as walls are removed one by one. A removal that leads out is undone."""

    def __init__(self, graph: WallMoves, removed: Iterable[int]) -> None:
        self.removed = set(removed)
        self.walls_met: list[int] = []
        self._graph = graph
        self._times = {graph.first: 0}
        self._stopped_by: dict[int, list[int]] = {}  # For each wall that was met, the states that met it.
        # The states that are known to lead out, each with a time at which it does. They end a search early.
        self._leading_out = {OUT: NEVER}

    def remove(self, wall: int) -> Work[bool]:
        """Remove a wall that was met, unless that opens a way out. Return whether it was removed."""
        self.removed.add(wall)
        if (yield from self.spread(self._stopped_by[wall])):
            return True
        self.removed.remove(wall)
        return False

    def spread(self, origins: list[int]) -> Work[bool]:
        """Reach all that can be reached from these states. If that leads out, undo it and return False."""
        graph, times, removed = self._graph, self._times, self.removed
        sooner: dict[int, int] = {}
        came_from: dict[int, int] = {}
        stops: list[tuple[int, int]] = []
        queue = list(origins)
        for state in queue:  # It grows meanwhile.
            now = sooner[state] if state in sooner else times[state]
            for near, price, catches, walls in graph.moves(state):
                time = now + price
                if time >= catches or time >= sooner.get(near, times.get(near, NEVER)):
                    continue
                if walls and (standing := [wall for wall in walls if wall not in removed]):
                    stops.append((standing[0], state))
                elif time <= self._leading_out.get(near, -1):
                    while state in came_from:
                        self._leading_out[state], state = sooner[state], came_from[state]
                    return False
                else:
                    sooner[near], came_from[near] = time, state
                    queue.append(near)
            yield from graph.steps.pause()
        times.update(sooner)
        for wall, state in stops:
            if wall not in self._stopped_by:
                self._stopped_by[wall] = []
                self.walls_met.append(wall)
            self._stopped_by[wall].append(state)
        return True


def find_cut(graph: WallMoves, removed: Iterable[int]) -> Work[list[int] | None]:
    """Return walls, none of them `removed`, of which every way out needs one. None if there is a way already.

    It removes every wall that it can without opening a way, and so leaves few.
    """
    reach = _Reach(graph, removed)
    if not (yield from reach.spread([graph.first])):
        return None
    cut = []
    for wall in reach.walls_met:  # It grows meanwhile.
        if not (yield from reach.remove(wall)):
            cut.append(wall)
    return cut
