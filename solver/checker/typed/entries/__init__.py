"""Finds in someone's code how a judge would run it: as a program, or by calling one of its functions."""

from solver.checker.typed.entries import cpp, javascript, python
from solver.checker.typed.entries.entry import Entry
from solver.checker.typed.errors import TypedError
from solver.languages import Language

_FINDERS = {"python": python.entry_of, "javascript": javascript.entry_of, "cpp": cpp.entry_of}


def entry_of(language: Language, code: str, has_arguments: bool = False) -> Entry:
    """Return how some code is called. Where that is not plain to see, it raises an error that says why.

    Code may have both a function and lines that call it on what they read. The function is meant if the
    input `has_arguments`, which is to say that it is written as a function's.
    """
    if not language.bare(code).strip():
        raise TypedError("typed_no_code")
    return _FINDERS[language.id](code, has_arguments)
