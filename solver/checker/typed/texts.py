"""Takes out of a typed text what copying from a web page adds to it."""

import re

from solver.checker.typed.errors import TypedError
from solver.checker.typed.limits import MOST_CHARACTERS
from solver.errors import show_letter

# The two boxes that a person types into. Each has the message "typed.box_" + name.
INPUT, EXPECTED = "input", "output"

_LINE_END = re.compile("\r\n?|[\u2028\u2029]")
_UNSEEN = re.compile("[\ufeff\u200b\u2060]")
_ODD_SPACE = re.compile("[\xa0\u2002-\u200a\u202f\u3000]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]")


def cleaned(text: str, box: str) -> str:
    r"""Return a text with plain spaces and line feeds, and no blanks at its end or at that of a line.

    >>> cleaned("\ufeff1\xa02 \r\n3\r\n\r\n", INPUT)
    '1 2\n3'
    """
    if len(text) > MOST_CHARACTERS:
        raise TypedError("typed_too_long", box=box, limit=MOST_CHARACTERS)
    plain = _ODD_SPACE.sub(" ", _UNSEEN.sub("", _LINE_END.sub("\n", text)))
    if control := _CONTROL.search(plain):
        raise error_at("typed_control", box, plain, control.start(), symbol=show_letter(control[0]))
    return "\n".join(line.rstrip(" \t") for line in plain.split("\n")).rstrip("\n")


def error_at(key: str, box: str, text: str, at: int, **values: str) -> TypedError:
    """Return the error for a place in a box's text, with its line and its character counted from 1."""
    error = TypedError(key)
    line, character = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    error.details = {"box": box, "box_line": line, "character": character, **values}
    return error
