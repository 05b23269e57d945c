"""What can be wrong with an input, and how to say it in English."""

MESSAGES = {
    "empty": "The map is empty. A maze looks like this: SOL, XXO, EOO, one row to a line.",
    "no_maze": "No maze found. A maze looks like this: SOL, XXO, EOO, one row to a line.",
    "not_rows": "A map is a list of strings, one for each row.",
    "not_a_row": "Row {row} is not a string.",
    "too_big": "The maze has {height} row(s) and {width} column(s). The most is {limit} a side.",
    "too_many_rows": "The list has more than {limit} rows, which is the most.",
    "too_small": "A maze needs at least one row and one column, not {height} by {width}.",
    "wrong_count": "A maze of {height} by {width} cannot be made of {count} cell(s).",
    "empty_row": "Row {row} has no cells.",
    "ragged_row": "Row {row} has {found} cell(s), the others have {expected}.",
    "ragged_line": "Line {line} has {found} cell(s), the others have {expected}.",
    "unknown_letter": "Unknown letter {letter} at row {row}, column {column}. Use S, L, E, O or X.",
    "two_starts": "Two starts (S): at row {first_row}, column {first_column} and row {row}, column {column}.",
    "two_levers": "Two levers (L): at row {first_row}, column {first_column} and row {row}, column {column}.",
    "two_exits": "Two exits (E): at row {first_row}, column {first_column} and row {row}, column {column}.",
    "no_start": "The maze has no start (S).",
    "no_lever": "The maze has no lever (L).",
    "no_exit": "The maze has no exit (E).",
    "mark_off_board": "{mark} cannot go at row {row}, column {column}: the board is {height} by {width}.",
    "mark_on_wall": "{mark} cannot go at row {row}, column {column}: that is a wall.",
    "mark_on_mark": "{mark} cannot go at row {row}, column {column}: {other} is there.",
    "no_room": "A board of {height} by {width} has no room for {count} marks.",
    "open_quote": "The quote that opens row {row} is never closed.",
    "open_list": "The list stops after row {row}, with no closing ]. It may have been cut short.",
    "stray_text": "Unexpected {text} in the list. Each row goes in quotes, with commas between.",
    "link_empty": "This link holds no maze. It may have been cut short.",
    "link_damaged": "This link was cut short or altered, so its maze cannot be opened. Ask for it again.",
    "link_newer": "This link is from a newer version of Maze Escape. Reload the page, or upgrade.",
}


class MazeError(ValueError):
    """Bad input, with its cause and its place.

    `key` names the cause and `values` fills its message, so that the page can translate it.
    `row` and `column` count from 0, `line` from 1; each is None where it does not apply.

    >>> error = MazeError("unknown_letter", row=1, column=2, letter="Q")
    >>> error.key, error.row, error.column
    ('unknown_letter', 1, 2)
    """

    # A subclass brings its own table, which keeps its text out of the page's first download.
    messages = MESSAGES

    def __init__(
        self,
        key: str,
        row: int | None = None,
        column: int | None = None,
        line: int | None = None,
        **values: object,
    ) -> None:
        super().__init__(key)
        self.key = key
        self.row = row
        self.column = column
        self.line = line
        self.details = values

    @property
    def values(self) -> dict[str, object]:
        return dict(self.details, row=self.row, column=self.column, line=self.line)

    def __str__(self) -> str:
        template = self.messages[self.key]
        if self.line is not None and "{line}" not in template:
            template = "Line {line}: " + template
        return fill(template, self.values)


def fill(template: str, values: dict[str, object]) -> str:
    """A message with its values. An "(s)" follows the number in the field before it.

    >>> fill("{tall} row(s) of {wide} cell(s)", {"tall": 1, "wide": 5})
    '1 row of 5 cells'
    """
    pieces = template.split("(s)")
    for at, piece in enumerate(pieces[:-1]):
        if values[piece[piece.rfind("{") + 1 : piece.rfind("}")]] != 1:
            pieces[at] += "s"
    return "".join(pieces).format(**values)


def show_letter(letter: str) -> str:
    """Name a character in a message, by code point too where it may be invisible or a look-alike."""
    code = ord(letter)
    if 32 <= code < 127:
        return f"'{letter}'"
    if code < 161 or 0xD800 <= code < 0xE000:
        return f"U+{code:04X}"
    return f"'{letter}' (U+{code:04X})"
