"""What the table has for one file, and the mistakes that a class made most."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from solver.messages import LANGUAGES, message

VERDICTS = ("passed", "failed", "refused", "unchecked")
MOST_COMMONEST = 5


class GradeWords(TypedDict):
    """A grade in one language: its cell in the column of mistakes, and paragraphs that say more."""

    mistake: str
    details: list[str]


class Grade(TypedDict):
    """The result for one file, as plain values. `verdict` is one of `VERDICTS`."""

    verdict: str
    words: dict[str, GradeWords]  # By language.
    mistakes: list[str]  # The names of its hints.
    link: str  # The fragment of the counter-example's link,
    size: str  # its rows and columns,
    input: str  # and its text, if that is short.


def grade_saying(verdict: str, key: str, values: Mapping[str, object]) -> Grade:
    """Return a grade that has no counter-example, and this message in place of a mistake."""
    words: dict[str, GradeWords] = {
        language: {"mistake": message(key, language, values), "details": []} for language in LANGUAGES
    }
    return {"verdict": verdict, "words": words, "mistakes": [], "link": "", "size": "", "input": ""}


def commonest_mistakes(grades: Sequence[Grade]) -> list[tuple[str, int]]:
    """Return the names of the mistakes that most files have, each with its count, the commonest first."""
    names = [name for grade in grades for name in grade["mistakes"]]
    ranked = sorted([(-names.count(name), name) for name in set(names)])
    return [(name, -count) for count, name in ranked[:MOST_COMMONEST]]
