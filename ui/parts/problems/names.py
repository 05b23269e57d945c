"""What people call a problem: its judge's names, its titles and its address."""

from solver.messages import LANGUAGES, TABLE

# By the first part of a problem's id, in small letters.
JUDGE_NAMES = {
    "boj": ("boj", "baekjoon", "백준", "acmicpc", "bj"),
    "cses": ("cses",),
    "leetcode": ("leetcode", "리트코드", "릿코드", "lc"),
    "programmers": ("programmers", "프로그래머스", "pgs"),
}
# Words that stand beside a problem's number, and say nothing of which problem it is.
FILLERS = ("번", "문제", "번문제", "problem", "no")


class ProblemNames:
    """The names of the problem with this id and address. Each of its `titles` is a list of words."""

    def __init__(self, id: str, address: str) -> None:
        judge, self.number = id.split("-")
        self.id, self.judge_names = id, JUDGE_NAMES[judge]
        self._address_end = address.rstrip("/").rpartition("/")[2]
        titles = [TABLE["problem." + id][language].partition("·")[2] for language in LANGUAGES]
        if self._address_end != self.number:
            titles.append(self._address_end)  # It is the judge's own title in full.
        self.titles = [words_in(title) for title in titles]

    def is_addressed_in(self, text: str) -> bool:
        """Tell whether a text in small letters holds an address of one of this problem's pages."""
        for word in text.split():
            site, slash, path = word.split("//")[-1].partition("/")
            if slash and "." in site and any(name in words_in(site) for name in self.judge_names):
                steps = path.replace("?", "/").replace("#", "/").split("/")
                if self._address_end in [step.rstrip(".,;:*)]>\"'") for step in steps]:
                    return True
        return False


def words_in(text: str) -> list[str]:
    """Return a text's numbers, English words in small letters, and Korean words.

    >>> words_in("[BOJ]2178번_미로 탐색")
    ['boj', '2178', '번', '미로', '탐색']
    """
    words: list[str] = []
    last_kind = ""
    for letter in text.lower():
        kind = _kind_of(letter)
        if kind and kind == last_kind:
            words[-1] += letter
        elif kind:
            words.append(letter)
        last_kind = kind
    return words


def _kind_of(letter: str) -> str:
    """Return which kind of word a letter belongs to, or "" for a space or a sign."""
    if "0" <= letter <= "9":
        return "number"
    if "a" <= letter <= "z":
        return "english"
    return "korean" if "가" <= letter <= "힣" or "ㄱ" <= letter <= "ㅣ" else ""
