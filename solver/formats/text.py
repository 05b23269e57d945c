"""Reading every maze in a text, by trying each reader in turn."""

import re

from solver import link
from solver.backups import is_backup
from solver.case_link import decode_case
from solver.errors import MazeError
from solver.formats.answers import answers_in
from solver.formats.choices import Choices, under_chosen_rules
from solver.formats.counting import refuse_too_many
from solver.formats.decoding import FULL_WIDTH_CELL, plain
from solver.formats.errors import FormatError, excerpt
from solver.formats.finding import grids_in
from solver.formats.grid_maze import maze_of_grid
from solver.formats.json_mazes import read_json
from solver.formats.links import name_linked_mazes
from solver.formats.markup import unwrap
from solver.formats.ruled import read_ruled, refuse_if_rules_are_missing
from solver.formats.symbols import legend_letters
from solver.limits import check_count
from solver.maze import LETTERS, MAX_SIDE
from solver.reading import Found, Reading, found_in_case
from solver.rows import read_rows
from solver.title import title_in

_ASSIGNMENT = re.compile(r"""(?:m|maps)=\s*(?:new\b|\w*[({"'%][^\d])""")
_WORD_ENDING = re.compile(r"(?<=[0-9A-Za-z])\W{0,4}[가-힣]++\W*+$")
# The length of the beginning by which a very long text is first judged.
_SAMPLE = 2**17


def read_text(given: str, choices: Choices) -> Reading:
    """Return the mazes in a text: a link, our JSON, plain rows, or whatever grids can be found in it."""
    text = plain(given)
    reading = Reading([])
    if FULL_WIDTH_CELL.search(given):
        reading.add_note("full_width")
    if not text.strip():
        raise MazeError("empty")
    if is_backup(text):
        raise FormatError("is_backup")
    if link.is_link(text) and not _ASSIGNMENT.match(text.lstrip()) and len(text.split(None, 1)) == 1:
        # Korean puts no space between a link and the rest of its sentence.
        address = _WORD_ENDING.sub("", text.replace("&amp;", "&"))
        case = tuple(under_chosen_rules(maze, choices, reading) for maze in decode_case(address)[0])
        title = title_in(given.replace("&amp;", "&"))
        reading.mazes += found_in_case(case, link.problem_in(address), title)
        return reading
    if len(text) > 32 * _SAMPLE:
        _check_sides(text[:_SAMPLE], choices)
    refuse_too_many(text, choices)
    if exported := read_json(text, choices, reading):
        reading.mazes += exported
        return reading
    try:
        # The page runs the quick reader by itself. Trying it first here too makes the two agree.
        if text.count("\n") <= 4 * MAX_SIDE and not choices.legend and choices.rules is None:
            reading.mazes.append(Found(read_rows(text)))
            return reading
    except MazeError:
        pass
    bare, origins = unwrap(text)

    def source_line(line: int) -> int:
        """Return the line of the given text that a line of the unwrapped text came from."""
        return origins[min(line, len(origins)) - 1] if origins else line

    try:
        bare = plain(bare)
        ruled = read_ruled(bare, choices, reading, _read_with_legend)
        reading.mazes += ruled or _read_with_legend(bare, choices, reading)
    except MazeError as error:
        if error.line is not None:
            error.line = source_line(error.line)
            if "\n" not in text.strip() and "{line}" not in error.messages[error.wording]:
                error.line = None
        raise
    name_linked_mazes(reading.mazes, given)
    for note in reading.notes:
        if isinstance(line := note.values.get("line"), int):
            note.values["line"] = source_line(line)
    return reading


def _read_with_legend(text: str, choices: Choices, reading: Reading) -> list[Found]:
    """Find the grids of a text, and make a maze of each, with the answer that stands beside it."""
    if odd := set(choices.legend.values()) - set(LETTERS + legend_letters(choices.rules)):
        raise FormatError("legend_letter", text=excerpt(min(odd)))
    try:
        source, grids = grids_in(text, choices, reading)
    except MazeError as error:
        if error.key == "no_maze" and not choices.rules:
            refuse_if_rules_are_missing(text, [])
        raise
    check_count(len(grids))
    mazes = [maze_of_grid(grid, choices, reading) for grid in grids]
    if reading.notes and not choices.rules:
        refuse_if_rules_are_missing(text, mazes)
    for found, answer in zip(mazes, answers_in(source, [grid.span for grid in grids]), strict=True):
        found.answer = answer
    return mazes


def _check_sides(sample: str, choices: Choices) -> None:
    """Refuse a large text at once if its beginning is too wide or too tall already."""
    try:
        read_text(sample, choices)
    except MazeError as error:
        if error.key in ("too_big", "too_long_a_side", "too_many_rows", "too_many_lines"):
            raise FormatError("too_long_a_side", limit=MAX_SIDE) from None
