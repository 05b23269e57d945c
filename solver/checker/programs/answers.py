"""The `answers` in a test program's link: VERSION.DIGEST.OUTCOMES.CHECKSUM.

An outcome is a letter for its kind, and perhaps a number. The letter is a capital where the last word
that the code printed was the right answer. "x" and a count follow one that came several times running.
"""

import re
from typing import NamedTuple

from solver.checker.trials import CheckError
from solver.messages import load_messages

VERSION = 1
# Right, a wrong number, some other value or output, no output, a crash and its line, a stack overflow and its
# line, out of time, out of memory, and not tried.
KINDS = {
    "r": "right",
    "n": "number",
    "v": "other",
    "s": "silent",
    "c": "crashed",
    "o": "stack",
    "t": "time",
    "m": "memory",
    "u": "untried",
}
MODULUS = 1_000_003
MOST_OUTCOMES = 10_000
_OUTCOME = re.compile(r"(n-?[0-9]{1,19}|[co][0-9]{1,7}|[rvstmu])(?:x([1-9][0-9]{0,3}))?", re.I | re.A)


class ProgramError(CheckError):
    messages = CheckError.messages | load_messages(__file__)


class Answer(NamedTuple):
    kind: str
    number: int
    printed_it: bool


def checksum(outcomes: str) -> int:
    total = 0
    for letter in outcomes:
        total = (total * 31 + ord(letter)) % MODULUS
    return total


def read_answers(text: str) -> tuple[str, list[Answer]]:
    """The digest of the cases, and the answers in their order.

    >>> digest, answers = read_answers(f"1.0123abcd.rx2N-1.{checksum('rx2N-1')}")
    >>> len(answers), answers[-1]
    (3, Answer(kind='number', number=-1, printed_it=True))
    """
    version = re.match(r"([1-9][0-9]{0,3})\.", text)
    if version and int(version[1]) > VERSION:
        raise ProgramError("answers_newer")
    found = re.fullmatch(r"1\.([0-9a-f]{8})\.([^.]+)\.([0-9]{1,7})", text)
    if not found or checksum(found[2]) != int(found[3]) or _OUTCOME.sub("", found[2]):
        raise ProgramError("answers_damaged")
    answers: list[Answer] = []
    for outcome, count in _OUTCOME.findall(found[2]):
        answer = Answer(KINDS[outcome[0].lower()], int(outcome[1:] or 0), outcome[0].isupper())
        answers += [answer] * int(count or 1)
        if len(answers) > MOST_OUTCOMES:
            raise ProgramError("answers_damaged")
    return found[1], answers
