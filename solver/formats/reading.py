"""How the readers of text refuse, and how they remark on what they read."""

from solver.errors import MESSAGES, MazeError
from solver.limits import MAX_MAZES
from solver.messages import load_messages
from solver.reading import Note, Reading

_MOST_NOTES_OF_A_KIND = 5


class FormatError(MazeError):
    messages = MESSAGES | load_messages(__file__)


def check_count(mazes: int) -> None:
    if mazes > MAX_MAZES:
        raise FormatError("too_many_mazes", limit=MAX_MAZES)


def remark(reading: Reading, key: str, **values: object) -> None:
    """Add a note, unless it has been said, or enough of its kind have."""
    said = [note.values for note in reading.notes if note.key == key]
    if values not in said and len(said) < _MOST_NOTES_OF_A_KIND:
        reading.notes.append(Note(key, values))


def excerpt(text: str) -> str:
    """The start of someone's text, safe to print on a terminal."""
    text = text.strip()
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40]).strip()
    return f'"{shown}..."' if len(text) > 40 else f'"{shown}"'
