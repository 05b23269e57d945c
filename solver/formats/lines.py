"""One line of text as a row: letters side by side, or the fields of a spreadsheet or a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solver.formats.grid import CAPITALS, EMPTY, SYMBOLS, WALLS, Row, joined_fields, share
from solver.formats.reading import FormatError
from solver.maze import MAX_SIDE

_LINE = re.compile(r"^ *+[^ \n].*", re.MULTILINE)
_RULE = re.compile(r" *+(?=[^|+]*+[|+])(?=[^-=]*+[-=])[-=|+: ]++$")
_COMMENT = re.compile(
    r"\s*+(?://++|/\*++|\*(?= )|--(?= )|#(?= *+[SLEOXsleox ,]{3,}+$)(?=.*[OXox]|\s\S{3})) ?"
)
# Quoted mail, a bullet, or the opening of a long string.
_LEAD = re.compile(
    r"""(?: *+>)++ ?| *+- (?=\S++ *+$)|[^"'`]{0,80}+(?:\"{3}|'{3}|(?<!`)`(?!`))\\?(?=[^\s"'`(;,]{2,}+ *+$)"""
)
_TAIL = re.compile(
    r"""(?<=[^\s`])(?: {1,80}+//.*| {1,80}+# [^#]*[^#\s.SLE][^#]*+|(?:\"{3}|'{3}|`|\\$| \*/)[^|]{0,80})$"""
)
_NUMBERED = re.compile(rf"(\d{{1,4}})[:.)]?\s++([{SYMBOLS}]{{2,}}+)")
_QUOTED_CELL = re.compile('"."')
_SEPARATORS = "\t,;|"
_AROUND_A_FIELD = " \"'*`"
# Far past the limit, a line is refused before it is cut into fields.
_MOST_FIELDS = 8 * MAX_SIDE


@dataclass(slots=True)
class Line:
    text: str
    row: Row
    separator: str  # Between its cells.
    after_blank: bool
    commented: bool
    label: str = ""  # Its first field, which may be a row number.
    is_row: bool = False
    is_heading: bool = False  # Of a Markdown table.

    @property
    def is_empty(self) -> bool:
        return not self.row.cells.strip(EMPTY)


def lines_of(text: str) -> Iterator[Line]:
    """Each line that holds something, judged by itself. The rules of a table are passed over."""
    number, at, last = 1, 0, 0
    held: Line | None = None
    for match in _LINE.finditer(text):
        number += text.count("\n", at, match.start())
        at = match.start()
        if _RULE.match(match[0]):
            if held and last == number - 1 and "+" not in match[0]:
                held.is_heading = True
        else:
            if held:
                yield held
            held = _line(match[0], number, after_blank=number > last + 1)
        last = number
    if held:
        yield held


def _line(text: str, number: int, after_blank: bool) -> Line:
    comment = _COMMENT.match(text)
    bare = text[comment.end() :] if comment else text
    if bare.strip(SYMBOLS + _SEPARATORS + " "):
        lead = _LEAD.match(bare)
        bare = bare[lead.end() :] if lead else bare
        bare = _TAIL.sub("", bare, count=1) if len(bare) < _MOST_FIELDS else bare
    separator, fields = _fields(bare)
    if numbered := _NUMBERED.fullmatch(" ".join(fields).strip()):
        separator, fields = "", [numbered[1], *numbered[2][: MAX_SIDE + 1]]
    row = joined_fields(number, fields) if separator or numbered else Row(number, fields[0])
    line = Line(bare, row, separator, after_blank, bool(comment), label=fields[0][:5])
    written = "".join(fields)
    if not written:
        line.is_row = bool(separator)
    elif not written.strip(SYMBOLS):
        # "10 10" is a size, and "see, lose" is prose.
        line.is_row = row.flaw is None or bool(numbered) or (written.isupper() and len(fields) > 2)
    elif " " in written and not written.strip(SYMBOLS.upper() + " G"):
        line.is_row = any(wall in written for wall in WALLS + "O")
    elif separator.strip(" ") and row.flaw:
        # Cells with a column of remarks beside them are a row, so that the remark is what gets reported.
        single = sum(len(field) == 1 and field in CAPITALS for field in fields)
        line.is_row = single > 1 and 3 * single >= 2 * (len(fields) - fields.count(""))
    else:
        line.is_row = len(written) > 2 and share(written) >= 2 / 3 and not (row.flaw and written.isdigit())
    return line


def _fields(text: str) -> tuple[str, list[str]]:
    separator = max(_SEPARATORS, key=text.count)
    if separator not in text:
        separator = " "
    count = text.count(separator)
    if count > _MOST_FIELDS:
        written = text.replace(separator, "").replace('"', "").replace(" ", "")
        if len(written) > MAX_SIDE and share(written) > 0.9:
            raise FormatError("too_long_a_side", limit=MAX_SIDE)
        return "", [text.strip()]
    if separator == " " and not _QUOTED_CELL.fullmatch(text):
        fields = text.split()
        spaced = sum(len(field) == 1 for field in fields) * 3 >= 2 * len(fields) > 2
        return (
            (" ", fields) if spaced or "".join(fields).isdigit() * len(fields) > 1 else ("", [text.strip()])
        )
    if separator == "|":
        text = text.strip().removeprefix("|").removesuffix("|")
    fields = text.split(separator)
    if any(wrapping in text for wrapping in _AROUND_A_FIELD):
        fields = [field.strip(_AROUND_A_FIELD) for field in fields]
    written_fields = list(filter(None, fields))
    only = written_fields[0] if len(written_fields) == 1 else ""
    if len(only) > 1 and not (only.isdigit() and len(only) < 5 and len(fields) > 2):
        # An indented row, a row with a comma after it, or a title in a spreadsheet's first cell.
        return "", written_fields
    return separator, fields
