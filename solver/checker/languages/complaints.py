"""Reads what a compiler says."""

import re

from solver.checker.trials import CheckError


def refusal_in(complaints: str, name: str) -> CheckError:
    """The first error, with its line in the file `name`."""
    place = rf"{re.escape(name)}:(\d+)"
    if own := re.search(rf"^{place}(?::\d+)?: (?:fatal )?error: (.*)", complaints, re.M):
        return CheckError("check_compile", line=int(own[1]), detail=own[2].strip())
    # An error inside a template is told at the library's line, after the person's line that led there.
    cause = re.search(r"(?:error: |(?=undefined reference))(.*)", complaints)
    line = re.search(place, complaints)
    detail = cause[1] if cause else complaints
    return CheckError("check_compile", line=int(line[1]) if line else None, detail=detail.strip()[:300])
