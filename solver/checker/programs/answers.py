"""Reads the `answers` field of a test program's link: VERSION.DIGEST.OUTCOMES.CHECKSUM.

An outcome is a letter for its kind, and perhaps a number. The letter is a capital if the code failed though
it printed the right answer last. "x" and a count follow an outcome that came several times running.
docs/reference/stored-formats.md describes the field.
"""

import re
from typing import NamedTuple

from solver.checker.fingerprints import text_hash
from solver.checker.trials import CheckError
from solver.messages import load_messages

VERSION = 1
KINDS = {
    "r": "right",
    "n": "number",  # A wrong number, which follows.
    "v": "other",  # Any other wrong answer. Its fingerprint may follow.
    "s": "silent",
    "c": "crashed",  # Its line follows, or 0.
    "o": "stack",  # A stack overflow. Its line follows, or 0.
    "t": "time",
    "m": "memory",
    "u": "untried",
}
MODULUS = 1_000_003
MOST_OUTCOMES = 10_000
_OUTCOME = re.compile(
    r"(n-?[0-9]{1,19}|[co][0-9]{1,7}|v[0-9]{0,3}|[rstmu])(?:x([1-9][0-9]{0,3}))?", re.I | re.A
)


class ProgramError(CheckError):
    """A reason why a test program's link cannot be read."""

    messages = CheckError.messages | load_messages(__file__)


class LinkOutcome(NamedTuple):
    """What a link says of one case. `number` is a wrong answer, its fingerprint, or the line of a crash."""

    kind: str
    number: int | None
    printed_answer: bool


def checksum(text: str) -> int:
    """Return the checksum of a link's outcomes, as the templates work it out."""
    return text_hash(text, MODULUS)


def read_answers(text: str) -> tuple[str, list[LinkOutcome]]:
    """Return the digest of the cases, and the outcomes in their order.

    >>> digest, outcomes = read_answers(f"1.0123abcd.rx2N-1.{checksum('rx2N-1')}")
    >>> len(outcomes), outcomes[-1]
    (3, LinkOutcome(kind='number', number=-1, printed_answer=True))
    """
    version = re.match(r"([1-9][0-9]{0,3})\.", text)
    if version and int(version[1]) > VERSION:
        raise ProgramError("answers_newer")
    found = re.fullmatch(r"1\.([0-9a-f]{8})\.([^.]+)\.([0-9]{1,7})", text)
    if not found or checksum(found[2]) != int(found[3]) or _OUTCOME.sub("", found[2]):
        raise ProgramError("answers_damaged")
    outcomes: list[LinkOutcome] = []
    for code, count in _OUTCOME.findall(found[2]):
        number = int(code[1:]) if code[1:] else None
        outcome = LinkOutcome(KINDS[code[0].lower()], number, code[0].isupper())
        outcomes += [outcome] * int(count or 1)
        if len(outcomes) > MOST_OUTCOMES:
            raise ProgramError("answers_damaged")
    return found[1], outcomes
