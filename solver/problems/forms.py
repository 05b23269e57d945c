"""The judges' input forms, read and written: a function's arguments, and a program's standard input."""

from typing import TypeAlias

from solver.errors import MazeError
from solver.maze import BLANKS, MAX_SIDE
from solver.messages import load_messages
from solver.problems.signature import Signature

# The symbols of each row, and the number that follows the grid if there is one.
Input: TypeAlias = tuple[list[str] | list[list[str]], int | None]

_DIGITS = "0123456789"
_LOOK_ALIKES = ("{[", "}]", "'\"", '“"', '”"', '‘"', '’"')
# A copied sample often brings its headings.
_INPUT_HEADINGS, _OUTPUT_HEADINGS = ("입력", "nput"), ("출력", "utput")


class ProblemError(MazeError):
    messages = load_messages(__file__)


def write_input(rows: list[str], number: int, signature: Signature, columns_first: bool, gap: str) -> str:
    """`gap` follows each comma between the rows of a list."""
    if signature.is_program:
        height, width = len(rows), len(rows[0])
        sizes = f"{width} {height}" if columns_first else f"{height} {width}"
        return "\n".join([sizes] + rows + [""])
    items = ["[" + ",".join(row) + "]" if signature.has_ints else f'"{row}"' for row in rows]
    return "[" + ("," + gap).join(items) + "]" + (f", {number}" if signature.number else "")


def read_inputs(text: str, signature: Signature, columns_first: bool, allows_bare: bool) -> list[Input]:
    """With `allows_bare`, rows alone will do. "other_form" means that the text is not meant as this form."""
    for odd in ("\ufeff", "\u200b"):
        text = text.replace(odd, "")
    text = text.replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n")
    for odd, usual in _LOOK_ALIKES:  # type: ignore[str-unpack]
        text = text.replace(odd, usual)
    untyped = text.replace("[]", "")  # As in Java's int[][].
    if "[" in untyped and not signature.is_program:
        return _arguments(untyped, signature)
    lines = _sample_lines(text)
    sizes = lines[0][1].split() if lines else []
    if signature.is_program and len(sizes) == 2 and not "".join(sizes).strip(_DIGITS):
        return [(_counted_rows(lines, sizes, columns_first), None)]
    # An odd gap between bare rows may part two grids.
    gaps = {lines[at][0] - lines[at - 1][0] for at in range(1, len(lines))}
    if not (allows_bare and lines) or len(sizes) == 2 or len(gaps) > 1:
        raise ProblemError("other_form")
    return [(["".join(line.split()) for _, line in lines], None)]


def _sample_lines(text: str) -> list[tuple[int, str]]:
    """Those that hold something, with their numbers, between the headings if there are any."""
    kept: list[tuple[int, str]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if kept and any(word in line for word in _OUTPUT_HEADINGS):
            break
        if line.strip(BLANKS) and (kept or not any(word in line for word in _INPUT_HEADINGS)):
            kept.append((number, line.replace(",", " ")))
    return kept


def _counted_rows(lines: list[tuple[int, str]], sizes: list[str], columns_first: bool) -> list[str]:
    if max(len(size) for size in sizes) > 6 or max(int(size) for size in sizes) > MAX_SIDE:
        raise ProblemError("sizes_too_big", line=lines[0][0], limit=MAX_SIDE)
    width, height = (int(sizes[0]), int(sizes[1])) if columns_first else (int(sizes[1]), int(sizes[0]))
    rows = ["".join(line.split()) for _, line in lines[1:]]
    if len(rows) == width != height and all(len(row) == height for row in rows):
        key = "columns_come_first" if columns_first else "rows_come_first"
        raise ProblemError(key, line=lines[0][0], height=width, width=height)
    if len(rows) != height:
        raise ProblemError("row_count", line=lines[0][0], expected=height, found=len(rows))
    for at, row in enumerate(rows):
        if len(row) != width:
            raise ProblemError("row_width", line=lines[at + 1][0], expected=width, found=len(row))
    return rows


def _arguments(text: str, signature: Signature) -> list[Input]:
    """Each list in a text, such as a table of examples. Names and answers may stand around them."""
    found: list[Input] = []
    pieces, at = text.split("]"), 0
    while at < len(pieces):
        _, bracket, inside = pieces[at].partition("[")
        if not bracket and at < len(pieces) - 1:
            raise ProblemError("list_open")
        if not bracket:
            break
        rows: list[str] | list[list[str]]
        rows, at = _int_rows(inside, pieces, at) if signature.has_ints else (_string_rows(inside), at + 1)
        if at >= len(pieces):
            raise ProblemError("list_open")
        found.append((rows, _number_after(pieces[at], signature)))
    return found


def _items(inside: str) -> list[str]:
    return [item.strip(BLANKS) for item in inside.rstrip(BLANKS + ",").split(",")]


def _string_rows(inside: str) -> list[str]:
    items = _items(inside)
    if not items[0].startswith('"'):
        raise ProblemError("other_form")
    for row, item in enumerate(items):
        if item.count('"') != 2 or item[0] + item[-1] != '""':
            raise ProblemError("row_unquoted", row)
    return [item[1:-1] for item in items]


def _int_rows(piece: str, pieces: list[str], at: int) -> tuple[list[list[str]], int]:
    """The rows of the list that opens with this piece, and the place of the piece that follows it."""
    rows: list[list[str]] = []
    while piece.strip(BLANKS + ",").startswith("["):
        rows.append(_items(piece.partition("[")[2]))
        at += 1
        piece = pieces[at] if at < len(pieces) else ""
    if not rows:
        raise ProblemError("other_form")
    if piece.strip(BLANKS + ","):
        raise ProblemError("list_open")
    return rows, at + 1


def _number_after(tail: str, signature: Signature) -> int | None:
    """A number set off by a comma or a name is an argument. Otherwise it may be the answer."""
    rest = tail.lstrip(BLANKS + ",")
    name, sign, value = rest.partition("=")
    is_named = bool(sign) and len(name.strip(BLANKS)) == 1
    rest = value.lstrip(BLANKS) if is_named else rest
    digits = rest[: len(rest) - len(rest.lstrip(_DIGITS))]
    if not signature.number:
        if digits and (is_named or tail.lstrip(BLANKS).startswith(",")):
            raise ProblemError("extra_number", name=signature.grid)
        return None
    return int(digits) if 0 < len(digits) < 8 and not rest[len(digits) :].startswith(".") else None
