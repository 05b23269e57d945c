"""Undo and redo. Each step holds the state that is not showing, and trades it for the one that is."""

from array import array

from ui.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.drafts import Document

MAX_STEPS = 500


class Patch:
    """A change to some cells, at five bytes for each."""

    def __init__(self, indexes: list[int], letters: bytes) -> None:
        self.indexes = array("I", indexes)
        self.letters = bytearray(letters)

    def trade(self, sheet: Sheet) -> None:
        letters = self.letters
        for order, index in enumerate(self.indexes):
            showing = sheet.cells[index]
            sheet.put(index, letters[order])
            letters[order] = showing


class Swap:
    """A change of size, or of most of a big board. The other maze is kept as its compact link."""

    def __init__(self, link: str) -> None:
        self.link = link


class History:
    """Past the first step, Undo goes on to the maze that was open `before`, and Redo to the one `after`."""

    def __init__(self) -> None:
        self.before: Document | None = None
        self.after: Document | None = None
        self.done: list[Patch | Swap] = []
        self.undone: list[Patch | Swap] = []

    def record(self, step: "Patch | Swap") -> None:
        self.done.append(step)
        self.undone.clear()
        self.after = None
        if len(self.done) > MAX_STEPS:
            self.done.pop(0)
