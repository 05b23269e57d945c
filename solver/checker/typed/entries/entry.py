"""What the languages share in finding how code is called."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.checker.typed.errors import TypedError
from solver.problems.signature import PROGRAM, Signature

# The name of the function that Programmers calls, and of the class whose method LeetCode calls.
FUNCTION_NAME, CLASS_NAME = "solution", "Solution"
# LeetCode builds trees, linked lists and graphs of such classes from what looks like a list.
NODE_TYPE = re.compile(r"\b\w*Node\b")

_BRACKET = re.compile(r"[][(){}]")


class Entry(NamedTuple):
    """How code is called: its signature, of whose parameters the last `optional` ones may be left out."""

    signature: Signature
    optional: int = 0


AS_PROGRAM = Entry(Signature(PROGRAM))


def only_one(names: Sequence[str]) -> str:
    """Return the name of the one function that may be the solution. None, or several, are refused."""
    if not names:
        raise TypedError("typed_no_entry")
    if len(names) > 1:
        raise TypedError("typed_ambiguous", names=", ".join(names))
    return names[0]


def end_of_brackets(bare: str, opening: int) -> int:
    """Return the place after the bracket that closes the one at `opening`, or else the end of the code.

    >>> end_of_brackets("f(a[0], (b)) {}", 1)
    12
    """
    depth = 0
    for bracket in _BRACKET.finditer(bare, opening):
        depth += 1 if bracket[0] in "([{" else -1
        if depth == 0:
            return bracket.end()
    return len(bare)


def outermost(bare: str) -> str:
    """Return code with spaces in place of all that stands inside brackets, so that nothing moves.

    >>> outermost("f(a, b) { g(); } h[1]")
    'f(    ) {      } h[ ]'
    """
    pieces, done = [], 0
    while opening := re.compile(r"[\[({]").search(bare, done):
        closing = max(opening.end(), end_of_brackets(bare, opening.start()) - 1)
        pieces += [bare[done : opening.end()], re.sub(".", " ", bare[opening.end() : closing])]
        pieces.append(bare[closing : closing + 1])
        done = closing + 1
    return "".join(pieces) + bare[done:]


def parted(parameters: str, opening: str = "([{", closing: str = ")]}") -> Iterator[str]:
    """Yield the pieces of a list of parameters, between the commas that stand in no brackets."""
    depth, start = 0, 0
    for at, letter in enumerate(parameters + ","):
        depth += (letter in opening) - (letter in closing)
        if letter == "," and depth == 0:
            if parameters[start:at].strip():
                yield parameters[start:at].strip()
            start = at + 1


def line_at(code: str, at: int) -> int:
    return code.count("\n", 0, at) + 1
