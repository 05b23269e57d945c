"""What Watch tells and shows of counting regions: the scan, and the count and the sizes as they grow."""

from array import array
from bisect import bisect_right

from solver.maze import Position
from solver.strategies import steps
from solver.strategies.replay import FRONTIER, Replay
from ui.parts.watch.flood_story import FloodStory, Labels
from ui.parts.watch.sentences import HIDDEN
from ui.parts.watch.verdicts import Words

# The caption has room for so many sizes.
MOST_SIZES = 8
WAITING = "•"


class RegionsStory(FloodStory):
    """The story of counting regions. Each has its size on its first cell. They are numbered from 0."""

    def __init__(self, replay: Replay, tints: bytes | bytearray) -> None:
        super().__init__(replay, tints)
        self._seeds, self._closings = array("i"), array("i")  # The first and the last step of each region.
        self._steps_read = 0

    def catch_up(self) -> None:
        codes = self._replay.trace.codes
        for kind, found in ((steps.SEED, self._seeds), (steps.CLOSE, self._closings)):
            number = self._steps_read - 1
            while (number := codes.find(bytes([kind]), number + 1)) >= 0:
                found.append(number)
        self._steps_read = len(codes)

    def sentence(self, by_layers: bool) -> Words:
        trace = self._replay.trace
        kind, cell, number, _ = trace.step(self._replay.number)
        values: dict[str, object] = {"cell": str(cell), "distance": number}
        if kind == steps.SCAN:
            is_wall = trace.maze.maps[cell[0]][cell[1]] == "X"
            return "watch.say_scan_wall" if is_wall else "watch.say_scan_seen", {"cell": str(cell)}
        if kind == steps.SEED:
            return "watch.say_new_region", {"cell": str(cell)}
        if kind == steps.TAKE:
            return "watch.say_region_take", values | {"value": trace.maze.value(cell)}
        if kind == steps.FIND:
            has_colours = "colours" in trace.maze.rules.names
            return "watch.say_region_find_alike" if has_colours else "watch.say_region_find", {
                "cell": str(cell)
            }
        if kind == steps.CLOSE:
            return "watch.say_region_complete", values
        return "watch.say_scan_done", {"cost": number}

    def caption(self, hides_answer: bool) -> list[Words]:
        count = self._count()
        sizes = [f"{self._size(region)}" for region in range(max(0, count - MOST_SIZES), count)]
        listed = ", ".join(["…"] + sizes if count > MOST_SIZES else sizes)
        caption: list[Words] = [("watch.regions", {"count": HIDDEN if hides_answer else f"{count:,}"})]
        return caption + [("watch.sizes", {"sizes": listed})] if count else caption

    def labels(self, distances: Labels, rows: range, columns: range, hides_answer: bool) -> Labels:
        trace, labels = self._replay.trace, dict(distances)
        for slot, count in distances.items():
            region = int(count) - 1
            if self._replay.letter(slot) == FRONTIER:
                labels[slot] = WAITING
            else:
                labels[slot] = self._size(region) if trace.slots[self._seeds[region]] == slot else ""
        return labels

    def scan(self) -> Position | None:
        trace, number = self._replay.trace, self._replay.number
        if trace.codes[number] == steps.FINISH:
            return None
        return trace.cell(number if trace.codes[number] == steps.SCAN else self._seeds[self._count() - 1])

    def _count(self) -> int:
        return bisect_right(self._seeds, self._replay.number)

    def _size(self, region: int) -> int:
        """Return a region's size, or what has been counted of it so far."""
        trace = self._replay.trace
        if region < bisect_right(self._closings, self._replay.number):
            return trace.distances[self._closings[region]]
        taken = self._replay.current()
        return 0 if taken is None else trace.distances[taken]
