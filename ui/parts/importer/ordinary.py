"""What the importer reads without the engine, described as the engine would. There is no DOM in here."""

from solver.ordinary import read_ordinary
from ui.editing.maze_data import data_of
from ui.parts.importer.imported import ImportedMaze, ReadingChoices


def ordinary_import(text: str, choices: ReadingChoices) -> ImportedMaze | None:
    """Return the maze in an ordinary text, as the job `read` does, or None if it is left to that job."""
    found = None if choices["problem"] or choices["blanks"] else read_ordinary(text, choices["legend"])
    if found is None:
        return None
    imported: ImportedMaze = {"maze": data_of(found.maze), "notes": [], "count": 1, "number": 0}
    if choices["legend"] or any(symbol != letter for symbol, _, letter in found.legend):
        imported["legend"], imported["is_guess"] = found.legend, found.is_guess
    place_marks(imported["maze"]["cells"], choices["marks"])
    return imported


def place_marks(cells: bytearray, marks: dict[str, int]) -> None:
    """Put back the marks that the person placed by hand, unless the text has them."""
    for mark, index in marks.items():
        if mark.encode() not in cells and index < len(cells) and chr(cells[index]) in "OX":
            cells[index] = ord(mark)
