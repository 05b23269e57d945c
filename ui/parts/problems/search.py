"""Finds the problems that a search asks for. There is no DOM in here."""

from ui.parts.problems.names import FILLERS, ProblemNames, words_in

# The keys that type a Korean syllable's first consonant, vowel and last consonant, in Unicode's order.
_FIRSTS = list("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ")
_VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ"
_LASTS = (
    " ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
)
_VOWEL_KEYS, _LAST_KEYS = _VOWELS.split(" "), _LASTS.split(" ")


class ProblemSearch:
    """Searches these problems by number, title, judge or address, in both languages."""

    def __init__(self, problems: list[ProblemNames]) -> None:
        self._problems = problems
        self._typed_names = {
            problem.id: keystrokes(
                " ".join(["".join(title) for title in problem.titles] + list(problem.judge_names))
            )
            for problem in problems
        }

    def find(self, query: str) -> list[str]:
        """Return the ids of the problems that fit every word of a query, or that its address names."""
        if "." in query and "/" in query:
            return [problem.id for problem in self._problems if problem.is_addressed_in(query.lower())]
        words = [keystrokes(word) for word in words_in(query)]
        # A filler may be only half typed, as in 2178버.
        fillers = [keystrokes(filler) for filler in FILLERS] if len(words) > 1 else []
        words = [word for word in words if not any(filler.startswith(word) for filler in fillers)] or words
        return [problem.id for problem in self._problems if all(self._fits(problem, word) for word in words)]

    def _fits(self, problem: ProblemNames, word: str) -> bool:
        if word.isdigit():
            return problem.number.startswith(word) or any(word in title for title in problem.titles)
        return word in self._typed_names[problem.id]


def keystrokes(text: str) -> str:
    """Return a text with each Korean syllable as the keys that type it.

    On the way to 미로 the field holds 밀, whose keys begin those of the whole word.

    >>> keystrokes("밀"), keystrokes("미로")
    ('ㅁㅣㄹ', 'ㅁㅣㄹㅗ')
    """
    keys = []
    for letter in text:
        if "가" <= letter <= "힣":
            opening, last = divmod(ord(letter) - ord("가"), len(_LAST_KEYS))
            first, vowel = divmod(opening, len(_VOWEL_KEYS))
            keys.append(_FIRSTS[first] + _VOWEL_KEYS[vowel] + _LAST_KEYS[last])
        else:
            keys.append(letter)
    return "".join(keys)
