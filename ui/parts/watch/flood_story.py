"""What Watch tells and shows of a flood. Each of its two goals has a subclass of `FloodStory`."""

from abc import ABC, abstractmethod
from typing import TypeAlias

from solver.maze import Position
from solver.stand_ins import translated
from solver.strategies.replay import VISITED, Replay
from ui.parts.watch.verdicts import Words

# What to write on each cell, by its index. MicroPython is slow with many positions for keys.
Labels: TypeAlias = dict[int, int | str]

_ALL_BITS_IF_VISITED = bytes(255 if letter == VISITED else 0 for letter in range(256))


class FloodStory(ABC):
    """The sentence, the caption and the colours of a flood, at the step where its replay stands."""

    def __init__(self, replay: Replay, tints: bytes | bytearray) -> None:
        self._replay = replay
        self._tints = tints  # For each cell, the letter of the colour that it gets once it is visited.

    @abstractmethod
    def catch_up(self) -> None:
        """Read the steps that have been recorded since the last call."""

    @abstractmethod
    def sentence(self, by_layers: bool) -> Words:
        """Return what the last step did."""

    @abstractmethod
    def caption(self, hides_answer: bool) -> list[Words]:
        """Return what stands above the board."""

    @abstractmethod
    def labels(self, distances: Labels, rows: range, columns: range, hides_answer: bool) -> Labels:
        """Return what to write on the cells in a window, given the distances of those that have been seen."""

    def scan(self) -> Position | None:
        """Return the cell that the scan of the board has come to, if there is a scan."""
        return None

    def tinted(self, picture: bytes, hides_answer: bool) -> bytes:
        """Return a replay's picture with each visited cell in its own colour."""
        # As three big numbers, the letters of all cells are chosen at once.
        mask, letters, tints = (
            int.from_bytes(each, "big")
            for each in (translated(picture, _ALL_BITS_IF_VISITED), picture, self._tints)
        )
        return (letters ^ ((letters ^ tints) & mask)).to_bytes(len(picture), "big")
