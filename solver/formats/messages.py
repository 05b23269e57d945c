"""What the readers can refuse and what they remark on, in English. The page has them in reading.json."""

from solver.errors import MESSAGES, MazeError
from solver.formats.reading import Note, Reading
from solver.limits import MAX_MAZES

ERRORS = {
    "not_text": "Byte {offset} of the input is not {encoding} text. Save the file as UTF-8.",
    "not_a_maze_file": "The file is neither text nor a PNG, JPEG or GIF picture.",
    "workbook": "The file is a workbook, a document or an archive. Copy its cells, or save them as CSV.",
    "too_many_lines": "The maze has more than {limit} rows, which is the most.",
    "too_long_a_side": "The maze has more than {limit} cells on a side, which is the most.",
    "too_many_mazes": "The input has more than {limit} mazes, which is the most.",
    "bad_cell": "Row {row}, column {column} holds {text}, which is not one cell.",
    "broken_maze": "Line {line} is inside the maze, but is not a row of it: {text}",
    "broken_drawing": "Line {line} of the wall drawing does not fit the others at character {place}.",
    "open_drawing": "The wall drawing lacks a line of posts beside line {line}. It may have been cut short.",
    "map_header": "A Moving AI map begins with the lines type, height, width and map.",
    "map_height": "The map's header says {expected} row(s), but it has {found}.",
    "map_width": "Line {line} has {found} cell(s), but the map's header says {expected}.",
    "map_letter": "Unknown terrain {letter} at row {row}, column {column} of the Moving AI map.",
}

NOTES = {
    "skipped_line": "Skipped line {line}, which is not part of a maze: {text}",
    "skipped_lines": "Skipped {count} lines that are not part of a maze, from line {line}: {text}",
    "skipped_grid": "Skipped the grid on line {line}, which does not look like a maze.",
    "skipped_comment": "Skipped the commented-out rows that begin on line {line}.",
    "read_comment": "The maze is commented out, and was read all the same.",
    "replaced": "Read {old} as {new}.",
    "full_width": "Read full-width letters as plain ones.",
    "empty_cells": "Read empty cells as open cells, the first on line {line}.",
    "empty_edge": "An empty row or column at the edge was read as open cells. Delete it if it is a margin.",
    "row_numbers": "Skipped the row numbers.",
    "short_line": "Line {line} ends early. The rest of it was read as open.",
    "joined": "Read the rows above and below the blank line before line {line} as one maze.",
    "other_size": "Line {line} gives the size {text}, but the maze is {height} by {width}.",
    "several_goals": "Of the {count} goals (G), the nearest became the exit. The others were left out.",
    "water": "Read water (W) as a wall, since it cannot be entered from land.",
}

_MOST_NOTES_OF_A_KIND = 5


class FormatError(MazeError):
    # The page refuses a large file before it has the reader, so it keeps that message itself.
    messages = MESSAGES | ERRORS | {"file_too_big": "The input is larger than {limit} MB, which is the most."}


def check_count(mazes: int) -> None:
    if mazes > MAX_MAZES:
        raise FormatError("too_many_mazes", limit=MAX_MAZES)


def remark(reading: Reading, key: str, **values: object) -> None:
    """Add a note, unless it has been said, or enough of its kind have."""
    said = [note.values for note in reading.notes if note.key == key]
    if values not in said and len(said) < _MOST_NOTES_OF_A_KIND:
        reading.notes.append(Note(key, NOTES[key], values))


def excerpt(text: str) -> str:
    """The start of someone's text, safe to print on a terminal."""
    text = text.strip()
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40]).strip()
    return f'"{shown}..."' if len(text) > 40 else f'"{shown}"'
