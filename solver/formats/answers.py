"""The answer that stands beside a maze, in a table, a test or a sentence."""

import re

_NUMBER = r"(-1|\d{1,8})(?:\.0+)?(?!\.?\d|[A-Za-z_번])"
_LABEL = (
    r"(?:(?<![a-z])(?:answer|ans|result|expected(?:_?result)?|expect|want|moves|output|returns?)(?![a-z])"
    r"|solution\(\w+\)(?= *==)|정답|답|결과|기댓값|기대값|출력)"
    r"""(?:은|는|이|\sis)?[\s"'`*:=>|〉]{0,12}"""
)
LABELLED = re.compile(_LABEL + _NUMBER, re.IGNORECASE)
_FOLLOWS = re.compile(
    r"""(?:[ )\]}"`]|\n\s*[)\]}])*+"""
    r"(?:,\s*|[|\t]|={2,3}|[-=]>|→|;? *(?://|#)|\.to(?:Be|Equal)\(|\.isEqualTo\(|\n(?= *-?\d+ *$))?"
    rf"""[ "`]*(?:[-=]> *)?{_NUMBER}(?! *, *[-\d]|[.)] +\w)""",
    re.MULTILINE,
)
_FOLLOWS_LABELLED = re.compile(r"[^\[{]*?" + _LABEL + _NUMBER, re.IGNORECASE)
_PRECEDES = re.compile(
    rf"""(?:{_LABEL}|(?:Equals?|_EQ)\(\s*){_NUMBER}"?[,;\s](?:[^\[\]{{}}]|\[\])*\Z""", re.IGNORECASE
)
_REACH = 120


def answers_beside(text: str, spans: list[tuple[int, int]]) -> list[int | None]:
    """The answer for the list at each of the spans, which are in order."""
    ends = [0] + [end for _, end in spans]
    starts = [start for start, _ in spans[1:]] + [len(text)]
    before, after = [], []
    for (start, end), previous, following in zip(spans, ends, starts, strict=False):
        before.append(_PRECEDES.search(text[max(previous, start - _REACH) : start]))
        rest = text[end : min(following, end + _REACH)]
        after.append(_FOLLOWS.match(rest) or _FOLLOWS_LABELLED.match(rest))
    # A number between two mazes belongs to the second only where the first has one before it too.
    chosen = before if before and before[0] and not after[-1] else after
    return [int(match[1]) if match else None for match in chosen]
