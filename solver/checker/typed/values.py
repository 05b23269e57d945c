"""Reads a function's arguments, or its result, as judges show them and as people write them."""

import json
import re
from typing import NamedTuple, TypeAlias

from solver.checker.trials import capped
from solver.checker.typed.texts import error_at

Value: TypeAlias = "bool | int | float | str | list[Value] | None"

MOST_DEPTH = 20
_GAP = re.compile(r"\s*")
_NAME = re.compile(r"([^\W\d]\w*)\s*=")
_NUMBER = re.compile(r"[-−]?[0-9]{1,30}(\.[0-9]{1,30})?([eE][-+]?[0-9]{1,2})?(?![\w.])")
_WORD = re.compile(r"\w+|\S")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "None": None}
_CLOSING_BRACKETS = {"[": "]", "(": ")", "{": "}"}
_QUOTED = {
    opening: re.compile(rf"{opening}((?:\\.|[^\\\n{closing}])*){closing}")
    for opening, closing in ('""', "''", "“”", "‘’")
}


class NamedValue(NamedTuple):
    """A value, and the name that was written before it, if one was."""

    name: str
    value: Value


def values_in(text: str, box: str, place: int = 0) -> list[NamedValue]:
    """Return the values in a box's text from a place on. Commas or spaces part them, and each may be named.

    >>> values_in("grid = [[0,1],['a',True]], 2", "input")
    [NamedValue(name='grid', value=[[0, 1], ['a', True]]), NamedValue(name='', value=2)]
    """
    return _ValueReader(text, box, place).read_all()


def as_json(value: object) -> str:
    """Return a value as JSON with no spaces, in which a whole number never has a fraction.

    >>> as_json([2.0, True, "미로"])
    '[2,true,"미로"]'
    """
    return json.dumps(_with_whole_numbers(value), separators=(",", ":"), ensure_ascii=False)


def _with_whole_numbers(value: object) -> object:
    if isinstance(value, list):
        return [_with_whole_numbers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


class _ValueReader:
    """A reader of JSON that also takes Python's quotes and words, and any kind of bracket for a list."""

    def __init__(self, text: str, box: str, place: int) -> None:
        self._text, self._box, self._at = text, box, place

    def read_all(self) -> list[NamedValue]:
        values = []
        while self._next_letter():
            name = self._take(_NAME)
            values.append(NamedValue(name[1] if name else "", self._read_value(0)))
            if self._next_letter() == ",":
                self._at += 1
        return values

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self._text, self._at)
        if found:
            self._at = found.end()
        return found

    def _next_letter(self) -> str:
        """Skip white space, and return the letter after it, or nothing at the end."""
        self._take(_GAP)
        return self._text[self._at : self._at + 1]

    def _error(self, key: str, at: int) -> Exception:
        word = _WORD.match(self._text, at)
        return error_at(key, self._box, self._text, at, found=capped(word[0], 20) if word else "")

    def _read_value(self, depth: int) -> Value:
        letter, start = self._next_letter(), self._at
        if letter in _CLOSING_BRACKETS:
            return self._read_list(depth)
        if letter in _QUOTED:
            if quoted := self._take(_QUOTED[letter]):
                return _unescaped(quoted[1])
            raise self._error("typed_unclosed", start)
        if number := self._take(_NUMBER):
            written = number[0].replace("−", "-")
            if re.match("-?0[0-9]", written):  # Most likely a row of a grid, without its quotes.
                raise self._error("typed_no_value", start)
            return float(written) if number[1] or number[2] else int(written)
        word = self._take(_WORD)
        if word and word[0] in _WORDS:
            return _WORDS[word[0]]
        raise self._error("typed_no_value" if word else "typed_value_missing", start)

    def _read_list(self, depth: int) -> list[Value]:
        start, closing = self._at, _CLOSING_BRACKETS[self._text[self._at]]
        if depth == MOST_DEPTH:
            raise self._error("typed_too_deep", start)
        self._at += 1
        items = []
        while (letter := self._next_letter()) != closing:
            if not letter:
                raise self._error("typed_unclosed", start)
            items.append(self._read_value(depth + 1))
            following = self._next_letter()
            if following == ",":
                self._at += 1
            elif following not in (closing, ""):
                raise self._error("typed_no_comma", self._at)
        self._at += 1
        return items


def _unescaped(quoted: str) -> str:
    """Return the text between two quotes. A backslash that escapes nothing stays, as in Python."""

    def letter_of(escape: re.Match[str]) -> str:
        if len(escape[1]) > 1:
            return chr(int(escape[1][1:], 16))
        return {"n": "\n", "t": "\t", "\\": "\\", '"': '"', "'": "'", "/": "/"}.get(escape[1], escape[0])

    # Two escapes may be the halves of one letter.
    return _ESCAPE.sub(letter_of, quoted).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
