"""Reading mazes that have rules. There letters and digits are cells, so no line is taken for a title."""

import re
from collections.abc import Callable, Iterator, Sequence

from solver.errors import MazeError, show_letter
from solver.formats.grid import Row, numbered_lines, packed
from solver.formats.reading import Choices, FormatError, check_count, excerpt, remark
from solver.formats.symbols import FLOORS, WALLS
from solver.maze import MAX_SIDE, Maze
from solver.reading import Found, Reading
from solver.rows import read_rows, rules_in
from solver.rules import RULES, pieces_added_by, rulebook

# Reads a text as classic, into the reading.
ReadClassic = Callable[[str], list[Found]]

_LINE = re.compile(r'^[ \t"]*+rules"?[ \t]*+:.*', re.IGNORECASE | re.MULTILINE)
# As in JSON and in code.
_FIELD = re.compile(r"""\brules["']?\s*+[:=]\s*+["']([^"'\n]{0,200}+)["']""")
_LIST = re.compile(r"""[\[{](?:\s*+(?:"[^"\n]*+"|'[^'\n]*+'|\w(?!\w))\s*+,?)++\s*+[\]}]""")
_ITEM = re.compile(r"""["']([^"'\n]*+)["']|(\w)""")
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~).*", re.MULTILINE)
_SPACED = re.compile(r"\S(?: ++\S)++")
_USUAL = dict.fromkeys(WALLS, "X") | dict.fromkeys(FLOORS, "O")


def read_ruled(
    text: str, choices: Choices, reading: Reading, read_classic: ReadClassic
) -> list[Found] | None:
    """None if neither the text nor the person names any rules."""
    if not choices.rules and "rules" not in text.lower():
        return None
    text = _FENCE.sub("", text)
    fields = list(_FIELD.finditer(text))
    if any(field[1] for field in fields) and (grids := [rows for rows in _lists(text) if _has_letters(rows)]):
        if len(fields) not in (1, len(grids)):
            raise FormatError("rules_unpaired", rules=len(fields), mazes=len(grids))
        named = [_rules_on(text, field.start(), field[1], choices, reading) for field in fields]
        return [_found(rows, named[at % len(named)], choices, reading) for at, rows in enumerate(grids)]

    lines = [line for line in _LINE.finditer(text) if _is_meant(line, text)]
    if not (lines or choices.rules):
        return None
    found: list[Found] = []
    ends = [line.start() for line in lines] + [len(text)]
    if text[: ends[0]].strip():
        try:
            found += _section(text[: ends[0]], choices.rules or "", choices, reading, read_classic)
        except MazeError as error:
            if not lines or error.key != "no_maze":
                raise
    above = 0
    for at, line in enumerate(lines):
        above += text.count("\n", ends[at - 1] if at else 0, line.start())
        rules = _rules_on(text, line.start(), rules_in(line[0]) or "", choices, reading)
        body = text[line.end() : ends[at + 1]]
        if not body.strip():
            raise FormatError("rules_without_maze", line=above + 1)
        try:
            found += _section(body, rules, choices, reading, read_classic)
        except MazeError as error:
            error.line = error.line and error.line + above
            raise
        check_count(len(found))
    return found


def refuse_if_rules_are_missing(text: str, found: Sequence[Found]) -> None:
    """Bare rows with keys or terrain, of which the classic reader made nothing, or took some for titles."""
    rows = [row.strip() for row in text.strip().split("\n", MAX_SIDE)]
    cells, heights = "".join(rows), sum(each.maze.height for each in found)
    if (
        heights >= sum(not row.isdigit() for row in rows)
        or len(set(map(len, rows))) > 1
        or cells.count("S") != 1
    ):
        return
    added = {chr(piece.letter): rule.name for rule in RULES for piece in pieces_added_by(rule)}
    odd = set(cells) - set("SLEOX")
    if odd and "E" in cells and odd <= added.keys():
        row, column = divmod(min(map(cells.index, odd)), len(rows[0]))
        names = ", ".join(dict.fromkeys(name for letter, name in added.items() if letter in odd))
        details = {"wording": "rules_not_named", "letter": show_letter(rows[row][column]), "rules": names}
        raise FormatError("unknown_letter", row, column, None, **details)


def _is_meant(line: re.Match[str], text: str) -> bool:
    """Further down, "Rules: …" may be a sentence about the problem."""
    words = re.findall(r"\w+", (rules_in(line[0]) or "").lower())
    is_named = any(word in ["classic", *(rule.name for rule in RULES)] for word in words[:1])
    return is_named or len(words) == 1 or not text[: line.start()].strip()


def _rules_on(text: str, at: int, written: str, choices: Choices, reading: Reading) -> str:
    try:
        rules = rulebook(written).text
    except MazeError as error:
        error.line = text.count("\n", 0, at) + 1
        raise
    return chosen_rules(rules, choices, reading)


def chosen_rules(own: str, choices: Choices, reading: Reading) -> str:
    """What the person says goes before what the input says."""
    if own and choices.rules not in (None, own):
        remark(reading, "rules_replaced", old=own, new=choices.rules or "classic")
    return own if choices.rules is None else choices.rules


def _section(text: str, rules: str, choices: Choices, reading: Reading, classic: ReadClassic) -> list[Found]:
    if not rules:
        return classic(text)
    try:
        if not choices.legend and choices.wall is None and text.count("\n") <= 4 * MAX_SIDE:
            return [Found(read_rows(f"rules: {rules}\n{text}"))]
    except MazeError:
        pass
    notes = len(reading.notes)
    try:
        return [_found(rows, rules, choices, reading) for rows in list(_lists(text)) or _blocks(text)]
    except MazeError as error:
        # Where the rules give no letter of the text a meaning, every other form can be read too.
        has_own_letters = any(letter in text for letter in rulebook(rules).letters[len("SLEOX") :])
        is_small_letter = error.details.get("letter") in [f"'{letter}'" for letter in "sleox"]
        if has_own_letters or is_small_letter:
            raise
        del reading.notes[notes:]
        try:
            return [Found(under(found.maze, rules), legend=found.legend) for found in classic(text)]
        except MazeError as other:
            is_same = other.key in ("no_maze", error.key) and error.wording == "letter_needs_rule"
            raise (error if is_same else other) from None


def under(maze: Maze, rules: str) -> Maze:
    return maze if maze.rules == rules else Maze(maze.height, maze.width, maze.cells, rules)


def _has_letters(rows: list[Row]) -> bool:
    """Unlike the list of a route's cells."""
    return any(not "".join(row.cells).isdigit() for row in rows) or len(rows[0].cells) != 2


def _lists(text: str) -> Iterator[list[Row]]:
    """A list of strings is a maze, and so are lists of single cells that follow one another."""
    rows: list[Row] = []
    line, counted, end = 1, 0, 0
    for found in _LIST.finditer(text):
        items = []
        for item in _ITEM.finditer(text, found.start(), found.end()):
            line, counted = line + text.count("\n", counted, item.start()), item.start()
            items.append(Row(line, item[1] or item[2] or ""))
        is_row = all(len(item.cells) == 1 for item in items)
        if rows and (not is_row or text[end : found.start()].strip(" \t\n,")):
            yield rows
            rows = []
        if is_row and (
            rows or text[max(0, found.start() - 200) : found.start()].rstrip().endswith(("[", "{"))
        ):
            rows.append(Row(items[0].line, "".join([item.cells[0] for item in items])))
        else:
            yield items
        end = found.end()
    if rows:
        yield rows


def _blocks(text: str) -> Iterator[list[Row]]:
    """Lines up to a blank one, their cells side by side or apart."""
    blocks: list[list[tuple[int, str]]] = []
    for number, line in numbered_lines(text):
        if line[0].strip(" \t,;"):
            if not blocks or blocks[-1][-1][0] != number - 1:
                blocks.append([])
            blocks[-1].append((number, line[0]))
    for block in blocks:
        separator = next((sign for sign in ",;\t" if all(sign in line.strip() for _, line in block)), None)
        is_spaced = all(_SPACED.fullmatch(line.strip()) for _, line in block)
        yield [Row(number, _cells(line, separator, is_spaced)) for number, line in block]


def _cells(line: str, separator: str | None, is_spaced: bool) -> Sequence[str]:
    if separator:
        return packed([cell.strip(' "') for cell in line.rstrip(separator + " ").split(separator)])
    return line.replace(" ", "") if is_spaced else line.strip(" \t,;")


def _found(rows: list[Row], rules: str, choices: Choices, reading: Reading) -> Found:
    told = dict(choices.legend) | ({} if choices.wall is None else {str(choices.wall): "X"})
    letters = _USUAL | told
    table = str.maketrans({symbol: letter for symbol, letter in letters.items() if len(symbol) == 1})
    texts = []
    for number, (line, cells) in enumerate(rows):
        if not cells:
            raise MazeError("empty_row", number, line=line)
        for column, cell in enumerate(() if isinstance(cells, str) else cells):
            if len(told.get(cell, cell)) != 1:
                raise FormatError("bad_cell", number, column, line, text=excerpt(cell))
        texts.append(
            cells.translate(table) if isinstance(cells, str) else "".join(map(letters.get, cells, cells))
        )
    try:
        maze = Maze.from_rows(texts, rules)
    except MazeError as error:
        error.line = None if error.row is None else rows[error.row].line
        raise
    for symbol in sorted(_USUAL.keys() - told.keys() - {"O", "X"}):
        if any(symbol in row.cells for row in rows):
            remark(reading, "replaced", old=f"'{symbol}'", new=_USUAL[symbol])
    return Found(maze)
