"""What the table has for one file, and the mistakes that a class made most."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from solver.messages import LANGUAGES, message

VERDICTS = ("passed", "failed", "refused", "unchecked")
MOST_COMMONEST = 5


class MarkWords(TypedDict):
    """A mark in one language: its cell in the column of mistakes, and paragraphs that say more."""

    mistake: str
    details: list[str]


class Mark(TypedDict):
    """The result for one file, as plain values. `verdict` is one of `VERDICTS`."""

    verdict: str
    words: dict[str, MarkWords]  # By language.
    mistakes: list[str]  # The names of its hints.
    link: str  # The fragment of the counter-example's link,
    size: str  # its rows and columns,
    input: str  # and its text, if that is short.


def mark_saying(verdict: str, key: str, values: Mapping[str, object]) -> Mark:
    """Return a mark that has no counter-example, and this message in place of a mistake."""
    words: dict[str, MarkWords] = {
        language: {"mistake": message(key, language, values), "details": []} for language in LANGUAGES
    }
    return {"verdict": verdict, "words": words, "mistakes": [], "link": "", "size": "", "input": ""}


def commonest_mistakes(marks: Sequence[Mark]) -> list[tuple[str, int]]:
    """Return the names of the mistakes that most files have, each with its count, the commonest first."""
    names = [name for mark in marks for name in mark["mistakes"]]
    ranked = sorted([(-names.count(name), name) for name in set(names)])
    return [(name, -count) for count, name in ranked[:MOST_COMMONEST]]
