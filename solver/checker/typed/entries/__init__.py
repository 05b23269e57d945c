"""Finds in someone's code how a judge would run it: as a program, or by calling one of its functions."""

from solver.checker.typed.entries import cpp, javascript, python
from solver.checker.typed.entries.entry import Entry
from solver.checker.typed.errors import TypedError
from solver.languages import Language

_FINDERS = {"python": python.entry_of, "javascript": javascript.entry_of, "cpp": cpp.entry_of}


def entry_of(language: Language, code: str) -> Entry:
    """Return how some code is called. Where that is not plain to see, it raises an error that says why."""
    if not language.bare(code).strip():
        raise TypedError("typed_no_code")
    return _FINDERS[language.id](code)
