"""A text that was read, kept so that it can be read another way."""

from collections.abc import Callable

from ui.engine.wire import RawBytes
from ui.parts.importer.jobs import Choices, Remarks


class Source:
    """`number` is the maze that is wanted of it. `read` takes the source that each new choice makes."""

    def __init__(self, data: RawBytes, notes: Remarks, read: "Callable[[Source], None]") -> None:
        self.data, self.notes, self._read = data, notes, read
        self.choices: Choices = {"legend": {}, "blanks": {}, "marks": {}}
        self.number = 0

    def reads_like(self, other: "Source") -> bool:
        mine, theirs = self.choices, other.choices
        return mine["legend"] == theirs["legend"] and mine["blanks"] == theirs["blanks"]

    def pick(self, number: int) -> None:
        self._again({"legend": self.choices["legend"], "blanks": self.choices["blanks"], "marks": {}}, number)

    def tell(self, letters: dict[str, str], marks: dict[str, int]) -> None:
        legend = self.choices["legend"].copy()
        legend.update(letters)
        self._again({"legend": legend, "blanks": self.choices["blanks"], "marks": marks}, self.number)

    def answer(self, place: str, keeps: bool) -> None:
        blanks = self.choices["blanks"].copy()
        blanks[place] = keeps
        self._again({"legend": self.choices["legend"], "blanks": blanks, "marks": {}}, self.number)

    def _again(self, choices: Choices, number: int) -> None:
        source = Source(self.data, self.notes, self._read)
        source.choices, source.number = choices, number
        self._read(source)
