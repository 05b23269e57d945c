"""Lines that only their neighbours can settle: a title, a size or an answer, or else a damaged row."""

import re
from collections import Counter

from solver.formats.grid import CAPITALS, EMPTY, FLOORS, SYMBOLS, WALLS, has_trace_of_a_row, share
from solver.formats.lines import Line
from solver.maze import MAX_SIDE

SIZE = re.compile(r"\s*([1-9]\d{0,3})(?:\s*[\s,;x×]\s*([1-9]\d{0,3}))?[\s,;]*")
ANSWER = re.compile(r"\s*(?:[-=]>|→)?\s*(-1|[1-9]\d{0,7})[\s,;]*")
UNREMARKABLE = re.compile(r"\s*(?:(?:```|~~~)\S*|sep=.|\W*+)\s*$")
_RULER = re.compile(r"\0?(?:0?123|012|ABC|abc)")
_TITLE = re.compile(r"(?:(?:MAZE|MAPS?|TEST|CASE|LEVEL|EXAMPLE|SAMPLE|INPUT) ?)++#?\d*+:?|#[1-9]\d*+")


def usual_width(rows: list[Line]) -> int:
    return Counter(len(line.row.cells) for line in rows).most_common(1)[0][0]


def _kind(cells: str) -> str:
    if "1" in cells and cells.isdigit():
        return "number"
    if any(sign in cells for sign in WALLS[1:] + FLOORS[1:]):
        return "signs"
    return "capitals" if cells.upper() == cells else "small letters"


def rule_out_lookalikes(lines: list[Line]) -> None:
    """An answer of 11, a lone "else" or "..." is made of a maze's symbols, yet is no row of this one."""
    rows = [line.row.cells for line in lines if line.is_row and not line.is_empty]
    if not rows:
        return
    kinds: Counter[str] = Counter()
    for cells in rows:
        kinds[_kind(cells)] += len(cells)
    usual = kinds.most_common(1)[0][0]
    width = Counter(len(cells) for cells in rows if _kind(cells) == usual).most_common(1)[0][0]
    has_letter_o = any("O" in cells for cells in rows)
    separators = {line.separator for line in lines if line.is_row and not line.is_empty}
    for at, line in enumerate(lines):
        if not line.is_row:
            continue
        if line.is_empty:
            line.is_row = line.separator in separators and not line.is_heading
            continue
        cells, kind = line.row.cells, _kind(line.row.cells)
        above = lines[at - 1 : at] if at and not line.after_blank else []
        below = [other for other in lines[at + 1 : at + 2] if not other.after_blank]
        touching = [_kind(other.row.cells) for other in above + below if other.is_row]
        is_ruler = line.separator and _RULER.match(cells) and len(cells) > 2
        if _TITLE.fullmatch(line.text.strip()[:40]) or (is_ruler and not (above and above[0].is_row)):
            line.is_row = False
        elif (len(cells) != width or (cells == "..." and has_letter_o)) and kind not in (usual, "capitals"):
            line.is_row = bool(touching) and (kind != "number" or kind in touching)


def may_be_row(line: Line, rows: list[Line], touching: bool) -> bool:
    """Whether a line beside the rows may be a damaged one of them. A title may not."""
    model, width = rows[0], usual_width(rows)
    cells, text = line.row.cells, line.text.strip()
    written = cells.replace(EMPTY, "").replace(" ", "")
    if _TITLE.fullmatch(text[:40]):
        return False
    if line.is_empty or (UNREMARKABLE.match(text[:200]) and not share(written)) or _RULER.match(cells):
        return False
    if SIZE.fullmatch(text[:40]) or ANSWER.fullmatch(text[:40]):
        return touching and len(cells) == width > 2 and _kind(model.row.cells) == "number"
    is_alike = abs(len(cells) - width) <= 1 and line.separator == model.separator
    if is_alike and share(written) >= 0.5 and (len(written) > 1 or not line.row.flaw):
        return True
    if not model.separator and abs(len(text) - width) <= 1 and share(text) >= 0.6:
        return True
    is_same_shape = is_alike and len(cells) == width and not line.row.flaw
    if is_same_shape and (line.separator or (has_trace_of_a_row(cells) and " " not in cells)):
        return True
    if not touching:
        return False
    small = any(other.row.cells != other.row.cells.upper() for other in rows)
    symbols = SYMBOLS if small else CAPITALS
    if line.separator:
        written = text.translate(dict.fromkeys(map(ord, line.separator + ' "')))
    if len(written) > 1 and share(written, symbols) >= 0.5 + 0.25 * small:
        return True
    words = re.findall(r"[^\s,;:]+", text[: 4 * MAX_SIDE])
    if any(len(word) == width > 2 and not word.strip(CAPITALS) for word in words):
        return True
    wordless = not any(letter.isalpha() and not letter.isupper() for letter in written[: MAX_SIDE + 1])
    return is_same_shape and wordless
