"""The programming languages that solutions are written in. Each is one module, and an entry in `LANGUAGES`.

The page imports this table, so a language's file has to load in MicroPython, and its declaration and starter
have to work there. The rest of it runs only in the engine and on the command line.

>>> LANGUAGES["cpp"].title, language_of("fun main() {}").title, language_of("x = 1")
('C++', 'Kotlin', None)
"""

import re
from collections.abc import Callable

from solver.languages.cpp import CPP
from solver.languages.errors import CodeError
from solver.languages.java import JAVA
from solver.languages.javascript import JAVASCRIPT
from solver.languages.kotlin import KOTLIN
from solver.languages.language import Language
from solver.languages.python import PYTHON
from solver.languages.swift import SWIFT

__all__ = ["LANGUAGES", "Language", "language_of", "language_with_suffix", "other_language"]

LANGUAGES = {language.id: language for language in (PYTHON, JAVA, CPP, SWIFT, JAVASCRIPT, KOTLIN)}

# The errors that code meets when it is taken for another language.
_NOT_UNDERSTOOD = ("check_syntax", "check_unclosed", "check_compile")


def _has_match(code: str, pattern: str) -> bool:
    return bool(re.search(pattern, code, re.M))


def language_of(code: str, has_match: Callable[[str, str], bool] = _has_match) -> Language | None:
    """Return the language that some code is in, or None unless exactly one language recognises it.

    MicroPython's regular expressions are too limited, so the page's `has_match` uses JavaScript's.
    """
    found = [language for language in LANGUAGES.values() if has_match(code, language.sign)]
    return found[0] if len(found) == 1 else None


def other_language(code: str, chosen: Language, error: CodeError) -> Language | None:
    """Return the language that refused code is in, if that is plain to see and is not the chosen one.

    >>> other_language("function solution(maps) {}", PYTHON, CodeError("check_syntax")).title
    'JavaScript'
    """
    found = language_of(code) if error.key in _NOT_UNDERSTOOD else None
    return None if found is chosen else found


def language_with_suffix(suffix: str) -> Language | None:
    """Return the language whose files end in this suffix, such as ".py"."""
    for language in LANGUAGES.values():
        if suffix.lower() in language.suffixes:
            return language
    return None
