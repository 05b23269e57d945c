"""Every maze in a text. Each form in turn takes its own out, and leaves the rest to the next."""

import re
from collections.abc import Iterator
from itertools import islice

from solver import link
from solver.errors import MazeError
from solver.formats.answers import answers_beside
from solver.formats.blocks import Blocks
from solver.formats.decoding import FULL_WIDTH_CELL, plain
from solver.formats.drawings import drawings_in
from solver.formats.grid import FLOORS, SYMBOLS, WALLS, Row, TextGrid, found_in
from solver.formats.lists import Listed, Lists
from solver.formats.markup import unwrap
from solver.formats.movingai import maps_in
from solver.formats.reading import FormatError, check_count, remark
from solver.limits import MAX_MAZES
from solver.maze import MAX_SIDE, check_size
from solver.reading import Found, Reading
from solver.rows import read_rows

_LINK = re.compile(r"(?:(?<=[#&])|^)(?:m=\d++\.[\w-]*+|(?<=[#&])maps=[\w,%]++)", re.MULTILINE | re.ASCII)
_ASSIGNMENT = re.compile(r"""(?:m|maps)=\s*(?:new\b|\w*[({"'%][^\d])""")
_SAMPLE = 2**17
_SURE, _LIKELY, _POSSIBLE, _UNLIKELY = range(4)


def read_text(given: str, wall: int | None) -> Reading:
    text = plain(given)
    reading = Reading([])
    if FULL_WIDTH_CELL.search(given):
        remark(reading, "full_width")
    if not text.strip():
        raise MazeError("empty")
    if link.is_link(text) and not _ASSIGNMENT.match(text.lstrip()) and len(text.split(None, 1)) == 1:
        reading.mazes.append(Found(link.decode(text.strip().lstrip("<(").rstrip(">)."))))
        return reading
    if len(text) > 32 * _SAMPLE:
        _check_sides(text[:_SAMPLE])
    try:
        # The page runs this reader by itself, so it has the first word here too.
        if text.count("\n") <= 4 * MAX_SIDE:
            reading.mazes.append(Found(read_rows(text)))
            return reading
    except MazeError:
        pass
    bare, origins = unwrap(text)

    def source_line(line: int) -> int:
        return origins[min(line, len(origins)) - 1] if origins else line

    try:
        reading.mazes += [found_in(grid, wall, reading) for grid in grids_in(plain(bare), reading)]
    except MazeError as error:
        if error.line is not None:
            error.line = source_line(error.line)
            if "\n" not in text.strip() and "{line}" not in error.messages[error.key]:
                error.line = None
        raise
    for note in reading.notes:
        if isinstance(line := note.values.get("line"), int):
            note.values["line"] = source_line(line)
    return reading


def _check_sides(sample: str) -> None:
    """Refuse a large text at once if its beginning is too wide or too tall already."""
    try:
        read_text(sample, 1)
    except MazeError as error:
        if error.key in ("too_big", "too_long_a_side", "too_many_rows", "too_many_lines"):
            raise FormatError("too_long_a_side", limit=MAX_SIDE) from None


def grids_in(text: str, reading: Reading) -> list[TextGrid]:
    """The grids that are meant as mazes, in the order of the text."""
    grids: list[TextGrid] = []
    for finder in (_links_in, maps_in, drawings_in):
        found = list(islice(finder(text, reading), MAX_MAZES + 1))
        check_count(len(found))
        grids += found
        text = _without(text, found)
    lists = Lists(text)
    comments = Lists(lists.comments)
    live = _ranked(lists.found, text)
    dead = _ranked(comments.found, lists.comments)
    uncertain = live[_LIKELY] or (live[_POSSIBLE] if len(live[_POSSIBLE]) == 1 else [])
    rest = _without(text, [listed.grid for listed in live[_SURE] or uncertain])
    blocks = Blocks(rest, reading, beside_others=bool(grids or live[_SURE] or live[_LIKELY]))
    if blocks.skipped > 2:
        # Amid a program, a few letters or pairs of numbers are its own business.
        uncertain = [listed for listed in live[_LIKELY] if _is_broad(listed)]
    chosen = live[_SURE] or ([] if grids or blocks.grids else uncertain)
    if (grids or blocks.grids or chosen) and (chosen is not live[_POSSIBLE] or not dead[_SURE]):
        blocks.note_skipped(but={row.line for listed in dead[_SURE] for row in listed.grid.rows})
        _note_unchosen(chosen, live, comments.found, reading)
    elif chosen := dead[_SURE] or dead[_LIKELY]:
        remark(reading, "read_comment")
    else:
        raise MazeError("empty" if text.strip() == "[]" else "no_maze")
    for listed in chosen:
        if listed.fault:
            height, width = _sides(listed)
            check_size(height, max(1, width))
            raise listed.fault
    return sorted(grids + [listed.grid for listed in chosen] + blocks.grids, key=lambda g: g.rows[0].line)


def _links_in(text: str, reading: Reading) -> Iterator[TextGrid]:
    number, at = 1, 0
    for match in _LINK.finditer(text) if "m=" in text or "maps=" in text else ():
        number, at = number + text.count("\n", at, match.start()), match.start()
        try:
            rows = link.decode(match[0]).rows()
        except MazeError as error:
            error.line = number
            raise
        yield TextGrid([Row(number, row) for row in rows], span=match.span())


def _without(text: str, grids: list[TextGrid]) -> str:
    """The text with the lines that the grids are on left blank."""
    pieces, at = [], 0
    for grid in grids:
        if grid.span[1] <= at:
            continue
        start = max(at, text.rfind("\n", at, grid.span[0]))
        end = text.find("\n", grid.span[1])
        end = len(text) if end < 0 else end
        pieces += [text[at:start], "\n" * text.count("\n", start, end)]
        at = end
    return "".join([*pieces, text[at:]])


def _ranked(lists: list[Listed], text: str) -> list[list[Listed]]:
    """The lists with their answers, by how surely each is a maze. Code has many that are not."""
    ranks: list[list[Listed]] = [[], [], [], []]
    answers = answers_beside(text, [listed.grid.span for listed in lists])
    for listed, answer in zip(lists, answers, strict=True):
        listed.grid.answer = answer
        ranks[_rank(listed)].append(listed)
    return ranks


def _sides(listed: Listed) -> tuple[int, int]:
    return len(listed.grid.rows), max(len(row.cells) for row in listed.grid.rows)


def _is_broad(listed: Listed) -> bool:
    height, width = _sides(listed)
    is_sound = listed.bracketed and not any(row.flaw for row in listed.grid.rows)
    return width > 2 and (height > 2 or is_sound)


def _rank(listed: Listed) -> int:
    rows, cells = listed.grid.rows, listed.grid.cells()
    shorter, longer = sorted(_sides(listed))
    capitals = cells.upper()
    is_whole = capitals.count("S") == capitals.count("E") == 1 and capitals.count("L") < 2
    if shorter == 1:
        if cells != capitals and not listed.fault:
            return _UNLIKELY
        if (
            is_whole
            and listed.bracketed
            and ((len(rows) == 1 and not listed.fault) or listed.grid.answer is not None)
        ):
            return _SURE
        return _POSSIBLE if listed.bracketed or is_whole else _UNLIKELY
    if shorter == 2 and any(row.flaw and row.flaw[1] == "-1" for row in rows):
        return _UNLIKELY  # The four directions.
    sound = sum(len(row.cells) > 1 and not row.cells.strip(SYMBOLS + " ") for row in rows)
    has_terrain = any(symbol in cells for symbol in WALLS + FLOORS)
    if not (listed.bracketed and has_terrain) and (sound < 2 or 2 * sound < len(rows)):
        return _LIKELY
    if is_whole or (has_terrain and (longer > 2 if listed.bracketed else shorter > 2)):
        return _SURE
    return _LIKELY


def _note_unchosen(
    chosen: list[Listed], live: list[list[Listed]], commented: list[Listed], reading: Reading
) -> None:
    taken = set(map(id, chosen))
    for listed in live[_LIKELY] + live[_POSSIBLE]:
        height, width = _sides(listed)
        if id(listed) not in taken and (width > 2 if height > 1 and width > 1 else height > 4):
            remark(reading, "skipped_grid", line=listed.grid.rows[0].line)
    for listed in commented if chosen else ():
        if len(listed.grid.cells()) > 2:
            remark(reading, "skipped_comment", line=listed.grid.rows[0].line)
