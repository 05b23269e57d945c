"""What Watch tells and shows of spreading: which source reaches each cell, and where two of them meet."""

from bisect import bisect_right
from functools import cached_property

from solver.drawing.region_tints import REGION_LETTERS
from solver.maze import Position
from solver.stand_ins import filled_array
from solver.strategies import steps
from solver.strategies.replay import UNSEEN, Replay
from solver.strategies.walking import neighbours
from ui.parts.watch.flood_story import FloodStory, Labels
from ui.parts.watch.verdicts import Words

NEVER_REACHED = ord("u")
# The tint "C" is left out, since it is too like that of a cell never reached.
_LETTERS = REGION_LETTERS.replace("C", "").encode()


class SpreadStory(FloodStory):
    """The story of spreading. A cell has the colour of the source that got there first."""

    _tints: bytearray

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay, bytearray(replay.trace.area))
        # Each cell's source, by its place among them.
        self._origins = filled_array("i", 0, replay.trace.area)
        self._steps_read = self._last_origin = 0

    def catch_up(self) -> None:
        trace, origins, origin = self._replay.trace, self._origins, self._last_origin
        for number in range(self._steps_read, len(trace)):
            kind, slot = trace.codes[number], trace.slots[number]
            if kind == steps.TAKE:
                origin = origins[slot]
            elif kind != steps.FINISH:
                # The sources are the first steps, so a source's step is its place among them.
                origins[slot] = number if kind == steps.SEED else origin
                self._tints[slot] = _LETTERS[origins[slot] % len(_LETTERS)]
        self._steps_read, self._last_origin = len(trace), origin

    def sentence(self, by_layers: bool) -> Words:
        trace, number = self._replay.trace, self._replay.number
        kind, cell, time, _ = trace.step(number)
        values: dict[str, object] = {"cell": str(cell), "distance": time}
        if kind == steps.FINISH:
            return self._ending(time)
        if kind == steps.SEED:
            count = len(trace.maze.sources)
            key = "watch.say_source" if number + 1 < count else "watch.say_all_sources"
            return key if count > 1 else "watch.say_only_source", values | {"count": count}
        current = self._replay.current()
        assert current is not None
        if by_layers and trace.stops[bisect_right(trace.stops, number) - 1] == number:
            return "watch.say_spread_so_far", {"distance": trace.distances[current]}
        if kind == steps.TAKE:
            return "watch.say_spread_take_" + trace.strategy.frontier, values
        if other := self._other_source_beside(cell):
            return "watch.say_sources_meet", values | {
                "source": str(self._source_of(cell)),
                "other": str(other),
            }
        return "watch.say_spread_find", values

    def caption(self, hides_answer: bool) -> list[Words]:
        replay, trace = self._replay, self._replay.trace
        reached = replay.visited + replay.frontier_size
        return [("watch.reached", {"reached": f"{reached:,}", "open": f"{trace.maze.open_count:,}"})]

    def labels(self, distances: Labels, rows: range, columns: range, hides_answer: bool) -> Labels:
        if hides_answer or not self._has_failed():
            return distances
        grid = self._replay.trace.maze
        cells = [row * grid.width + at for row in rows for at in columns if grid.maps[row][at] != "X"]
        return {cell: distances.get(cell, "×") for cell in cells}

    def tinted(self, picture: bytes, hides_answer: bool) -> bytes:
        letters = bytearray(super().tinted(picture, hides_answer))
        if self._has_failed() and not hides_answer:
            for cell in self._never_reached:
                letters[cell] = NEVER_REACHED
        return bytes(letters)

    def _has_failed(self) -> bool:
        """Return whether the search has ended with some cell not reached."""
        kind, _, answer, _ = self._replay.trace.step(self._replay.number)
        return kind == steps.FINISH and answer < 0

    @cached_property
    def _never_reached(self) -> list[int]:
        """The indexes of the open cells that have no colour. It is asked only once the search has ended."""
        letters = "".join(self._replay.trace.maze.maps)
        return [cell for cell, tint in enumerate(self._tints) if not tint and letters[cell] != "X"]

    def _ending(self, answer: int) -> Words:
        trace, last = self._replay.trace, self._replay.current()
        if answer < 0:
            left = self._never_reached
            first = str(divmod(left[0], trace.maze.width))
            key = "watch.say_never_reached" if trace.maze.sources else "watch.say_no_source"
            return key, {"cell": first, "count": len(left)}
        if last is None:
            return "watch.say_nothing_to_reach", {}
        return "watch.say_all_reached", {"cell": str(trace.cell(last)), "cost": answer}

    def _source_of(self, cell: Position) -> Position:
        grid = self._replay.trace.maze
        return grid.sources[self._origins[cell[0] * grid.width + cell[1]]]

    def _other_source_beside(self, cell: Position) -> Position | None:
        """Return a source that has reached a neighbour of this cell, and is not the cell's own."""
        grid = self._replay.trace.maze
        for near in neighbours(grid, cell):
            is_reached = self._replay.letter(near[0] * grid.width + near[1]) != UNSEEN
            if is_reached and self._source_of(near) != self._source_of(cell):
                return self._source_of(near)
        return None
