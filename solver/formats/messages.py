"""What the readers can refuse and what they remark on, in English. The page has them in reading.json."""

from solver.errors import MESSAGES, MazeError
from solver.formats.reading import Note

ERRORS = {
    "not_text": "Byte {offset} of the input is not {encoding} text. Save the file as UTF-8.",
}

NOTES: dict[str, str] = {}


class FormatError(MazeError):
    messages = MESSAGES | ERRORS | {"file_too_big": "The input is larger than {limit} MB, which is the most."}


def noted(key: str, **values: object) -> Note:
    return Note(key, NOTES[key], values)
