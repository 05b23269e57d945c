"""Writes a class's table a line at a time: as text, or as CSV that is safe to open in Excel."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from solver.checker.marking.grades import Grade
from solver.checker.reporting.words import harmless
from solver.messages import message

COLUMNS = ("file", "verdict", "mistake", "link", "problem")


def cells_of(name: str, grade: Grade, problem: str, base: str, language: str) -> list[str]:
    """Return a file's cell in each of the `COLUMNS`. Its link leads to the page at `base`."""
    link = f"{base.split('#')[0]}#{grade['link']}" if grade["link"] else ""
    verdict = message("class." + grade["verdict"], language, {})
    return [name, verdict, grade["words"][language]["mistake"], link, problem]


def text_line(cells: Sequence[str]) -> str:
    """Return cells with a tab between them."""
    return "\t".join(map(_one_line, cells))


def csv_head(language: str) -> bytes:
    """Return the beginning of the CSV."""
    # Without the byte order mark, Excel reads the file in the computer's own code page.
    return "\ufeff".encode() + csv_line([message("class." + name, language, {}) for name in COLUMNS])


def csv_line(cells: Sequence[str]) -> bytes:
    """Return a line of CSV. Every cell is quoted, so that Excel does not split one at a semicolon."""
    safe = [_as_plain_text(_one_line(cell)) for cell in cells]
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(safe)
    return line.getvalue().encode(errors="replace")


def _one_line(cell: str) -> str:
    return " ".join(harmless(cell).replace("\t", "\n").split("\n"))


def _as_plain_text(cell: str) -> str:
    """Put an apostrophe before a cell that Excel would take for a formula."""
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return "'" + cell if is_formula else cell
