"""Takes apart a sample that was copied from a judge's page together with its headings."""

import re
from typing import NamedTuple


def _heading(titles: str, labels: str) -> str:
    """Return the pattern of a heading. A title has a line to itself, and a label may have text after it."""
    title = rf"(?:{titles}|{labels}) ?#?\d* ?(?:복사|Copy)?:?(?:\n|\Z)"
    return rf"^[ \t]*(?:{title}|(?:{labels})[ \t]*[:>〉][ \t]*)\n*"


_INPUT_HEADING = _heading("예제 ?입력|Sample Input|Example", "Input|입력값?")
_OUTPUT_HEADING = _heading("예제 ?출력|Sample Output", "Output|Expected|출력|기댓값")
_OPENING = re.compile(rf"\n*(?:{_INPUT_HEADING})+", re.M)
_BETWEEN = re.compile(_OUTPUT_HEADING, re.M)
_AFTER = re.compile(_INPUT_HEADING + "|" + _heading("힌트", "Explanation|Constraints|실행 결과"), re.M)


class Sample(NamedTuple):
    """A text without its headings: the `input`, and the `output` if a heading introduced one.

    `place` is where the input begins in the whole text.
    """

    input: str
    output: str
    place: int


def sample_in(text: str) -> Sample:
    r"""Return the first sample in a text. One with no headings is all input.

    >>> sample_in("예제 입력 1\n5 17\n예제 출력 1\n4")
    Sample(input='5 17', output='4', place=8)
    """
    opening = _OPENING.match(text)
    place = opening.end() if opening else 0
    input, *output = _BETWEEN.split(text[place:], maxsplit=1)
    return Sample(input.rstrip("\n"), _without_notes("".join(output)), place)


def output_in(text: str) -> str:
    r"""Return an expected output without its heading, and without what the judge's page has after it.

    >>> output_in("Output: 3\nExplanation: Three islands."), output_in("3")
    ('3', '3')
    """
    return sample_in(text).output or _without_notes(text)


def _without_notes(output: str) -> str:
    return _AFTER.split(output, maxsplit=1)[0].rstrip("\n")
