"""Taking off what a web page, Markdown or a string literal wraps around a maze."""

import html
import re
from array import array

_BLOCKS = "br|p|div|li|ul|ol|pre|h[1-6]|blockquote|table|caption|body|html"
_OTHERS = "tr|td|th|thead|tbody|tfoot|colgroup|col|code|span|b|i|u|a|em|strong|font|tt|kbd|meta|head|title"
# Only tags that HTML has, so that vector<string> stays.
_TAG = re.compile(rf"<(/?)(?:({_BLOCKS})|({_OTHERS}))(?:[\s/][^<>]*+)?>", re.IGNORECASE)
_SURELY_HTML = re.compile(rf"</(?:{_BLOCKS}|{_OTHERS})>|<(?:br|td)\b", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:amp;)?(#?\w{1,8};)")
_ESCAPE = re.compile(r"""(?<!\\)\\++(["'\[\]])""")
_DOUBLED_QUOTES = re.compile(r'[\[{] ?""\w')
_DECIMAL_BIT = re.compile(r"(?<![\w.])([01])(?:(?:\.0++)?[eE]\+0++|\.0++|\.(?=[\],]| [01]\.))(?![\w.])")
_TABLE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TABLE_LINE = re.compile(r"^\|.*", re.MULTILINE)


def unwrap(text: str) -> tuple[str, "array[int] | None"]:
    """The bare text and, if its lines have moved, the line that each of them came from."""
    origins = None
    if _SURELY_HTML.search(text):
        text = _TABLE_LINE.sub(lambda line: _TABLE_BREAK.sub(",", line[0]), text)
        text, origins = _without_tags(text)
    text = _ENTITY.sub(lambda entity: html.unescape("&" + entity[1]), text)
    if "\\" in text:
        text = _ESCAPE.sub(r"\1", text)
    # NumPy and spreadsheets write 1 as 1.0.
    if any(sign in text for sign in ("0.", "1.", "+0")):
        text = _DECIMAL_BIT.sub(r"\1", text)
    if _DOUBLED_QUOTES.search(text):
        # A list in a cell of a CSV file.
        text = text.replace('""', '"')
    return text, origins


def _without_tags(text: str) -> tuple[str, "array[int]"]:
    """HTML as a browser lays it out, with a table's rows as Markdown has them."""
    pieces: list[str] = []
    origins = array("L", [1])
    line, at = 1, 0
    in_row = False
    fresh = True  # Nothing is on the line yet.
    cell: list[str] | None = None

    def end_line() -> None:
        nonlocal fresh
        pieces.append("\n")
        origins.append(line)
        fresh = True

    def end_cell() -> None:
        nonlocal cell
        if cell is not None:
            pieces.append(",".join(filter(None, map(str.strip, "".join(cell).split("\n")))) + "|")
        cell = None

    for tag in _TAG.finditer(text + "<p>"):
        between = text[at : tag.start()]
        breaks = between.count("\n")
        if cell is not None:
            cell.append(between)
        elif between.strip() or not (in_row or fresh):
            if fresh and between.startswith("\n"):
                # The tag before it has ended the line already.
                between, breaks, line = between[1:], breaks - 1, line + 1
            if fresh:
                origins[-1] = line
            pieces.append(between)
            origins.extend(range(line + 1, line + breaks + 1))
            fresh = between.endswith("\n")
        line += breaks + tag[0].count("\n")
        at = tag.end()
        closing, name = tag[1], (tag[2] or tag[3]).lower()
        if name in ("td", "th"):
            end_cell()
            if not closing:
                if not in_row:
                    origins[-1] = line
                    pieces.append("|")
                cell, in_row, fresh = [], True, False
        elif name in ("tr", "table") or at > len(text):
            end_cell()
            in_row = False
            if not fresh:
                end_line()
            if name == "table":
                end_line()
        elif cell is not None:
            cell.append("\n" if tag[2] else "")
        elif tag[2] and (not fresh or name in ("br", "pre")):
            end_line()
    return "".join(pieces), origins
