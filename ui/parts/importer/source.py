"""A text that was imported, kept so that it can be read again in another way."""

from collections.abc import Callable

from ui.engine.wire import RawBytes
from ui.parts.importer.imported import ImportNotes, ReadingChoices


class ImportSource:
    """An imported text, with the person's choices on how to read it and the `number` of the maze wanted.

    Each further choice makes a new source, and hands it to `read`.
    """

    def __init__(
        self, data: RawBytes, notes: ImportNotes, read: "Callable[[ImportSource], None]", problem: str = ""
    ) -> None:
        self.data, self.notes, self._read = data, notes, read
        self.choices: ReadingChoices = {"legend": {}, "blanks": {}, "marks": {}, "problem": problem}
        self.number = 0

    def reads_like(self, other: "ImportSource") -> bool:
        """Return whether another source's choices give the same list of mazes."""
        mine, theirs = self.choices, other.choices
        return mine["legend"] == theirs["legend"] and mine["blanks"] == theirs["blanks"]

    def pick(self, number: int) -> None:
        """Read the text again, for its maze with this number."""
        self._read_again(number, {}, {}, {})

    def set_legend(self, letters: dict[str, str], marks: dict[str, int]) -> None:
        """Read the text again, with these letters for its symbols and these marks placed by hand."""
        self._read_again(self.number, letters, {}, marks)

    def answer_blanks(self, place: str, keeps: bool) -> None:
        """Read the text again, keeping or dropping the blank cells at this place."""
        self._read_again(self.number, {}, {place: keeps}, {})

    def _read_again(
        self, number: int, letters: dict[str, str], blanks: dict[str, bool], marks: dict[str, int]
    ) -> None:
        source = ImportSource(self.data, self.notes, self._read, self.choices["problem"])
        source.number, source.choices["marks"] = number, marks
        source.choices["legend"] = self.choices["legend"] | letters
        source.choices["blanks"] = self.choices["blanks"] | blanks
        self._read(source)
