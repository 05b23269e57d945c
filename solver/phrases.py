"""Breaking a phrase into lines, so that its letters are as large as a board allows."""

from collections.abc import Callable


def broken_into_lines(
    words: list[str], width_of: Callable[[str], float], line_height: float, height: int, width: int
) -> list[str]:
    """Return the words in the lines that can be written largest on a board of this size.

    `width_of` measures a line, in the unit of `line_height`.

    >>> broken_into_lines(["HAPPY", "NEW", "YEAR"], len, 2, 20, 40)
    ['HAPPY', 'NEW YEAR']
    """

    def letter_size(lines: list[str]) -> float:
        return min(height / (len(lines) * line_height), width / max(map(width_of, lines)))

    # The longest line of any layout is a run of words.
    runs = [words[first:end] for first in range(len(words)) for end in range(first + 1, len(words) + 1)]
    limits = sorted({width_of(" ".join(run)) for run in runs}, reverse=True)
    return max([_wrapped(words, width_of, limit) for limit in limits], key=letter_size)


def _wrapped(words: list[str], width_of: Callable[[str], float], limit: float) -> list[str]:
    """Return the words in lines that are each filled up to a width."""
    lines = words[:1]
    for word in words[1:]:
        if width_of(lines[-1] + " " + word) <= limit:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines
