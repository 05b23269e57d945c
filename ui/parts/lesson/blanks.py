"""The program that the last step gives, with its blanks. There is no DOM in here.

The editor's text is the only record of how the blanks are filled, so a choice and typing come to the same. A
blank's line is known by the comment at its end, in either language.
"""

from solver.messages import LANGUAGES, message

GAP = "____"


class Blank:
    """A line of the program with a `GAP`, and the choices for it, in the order in which they are offered.

    Each choice is its code and the name of its mistake, which is "" for the right one. `name` and those names
    are in the keys of messages.
    """

    def __init__(self, name: str, line: str, choices: list[tuple[str, str]]) -> None:
        self.name, self.line, self.choices = name, line, choices

    def choice_in(self, line: str) -> int | None:
        """Return the index of the choice that a line of code has, whatever its spaces and quotes."""
        lines = [_plain(self.line.replace(GAP, code)) for code, _ in self.choices]
        return lines.index(_plain(line)) if _plain(line) in lines else None


BLANKS = [
    Blank("take", "r, c = ____", [("queue.pop()", "newest"), ("queue.popleft()", "")]),
    Blank(
        "bounds",
        "if not (0 <= nr < N and ____):",
        [("0 <= nc < M", ""), ("0 <= nc <= M", "past_the_end"), ("0 < nc < M", "first_column")],
    ),
    Blank("wall", "if board[nr][nc] == ____:", [("0", "number"), ('"0"', ""), ('"1"', "floor")]),
    Blank("mark", "____ = True", [("visited[nr][nc]", ""), ("visited[r][c]", "late")]),
    Blank(
        "distance",
        "dist[nr][nc] = ____",
        [("dist[r][c]", "same"), ("dist[nr][nc] + 1", "itself"), ("dist[r][c] + 1", "")],
    ),
]

# Of several mistakes, Check's counter-example shows the one that comes first here: it fails soonest, or on
# the smallest maze.
MISTAKES = ("floor", "past_the_end", "same", "itself", "number", "first_column", "newest", "late")

# "# NAME" stands for a comment, whose message is lesson.comment_NAME, and "? NAME" for a blank's line.
_OUTLINE = """\
from collections import deque

# input
N, M = map(int, input().split())
board = [input().strip() for _ in range(N)]
# directions
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]
visited = [[False] * M for _ in range(N)]
dist = [[0] * M for _ in range(N)]

# start
queue = deque([(0, 0)])
visited[0][0] = True
dist[0][0] = 1

while queue:
    # take
    ? take
    # neighbours
    for d in range(4):
        nr, nc = r + dr[d], c + dc[d]
        # skip
        ? bounds
            continue
        ? wall
            continue
        if not visited[nr][nc]:
            # enter
            queue.append((nr, nc))
            ? mark
            ? distance

print(dist[N - 1][M - 1])
"""


def program(language: str) -> str:
    """Return the program with its blanks empty, and its comments in English or Korean."""
    names, lines = [blank.name for blank in BLANKS], []
    for line in _OUTLINE.split("\n"):
        sign, _, name = line.strip().partition(" ")
        if sign == "#":
            line = _indent_of(line) + "# " + message("lesson.comment_" + name, language, {})
        elif sign == "?":
            index = names.index(name)
            line = _indent_of(line) + BLANKS[index].line + "  " + _label(index, language)
        lines.append(line)
    return "\n".join(lines)


class FilledProgram:
    """Some code, read as the program with blanks. It `has_blanks` only if each blank's line is there.

    For each blank, `numbers` has the number of its line, from 1, and `lines` has that line's code.
    """

    def __init__(self, text: str) -> None:
        self._all_lines = text.split("\n")
        self.numbers: list[int] = []
        self.lines: list[str] = []
        for index in range(len(BLANKS)):
            labels = [_label(index, language) for language in LANGUAGES]
            for at, line in enumerate(self._all_lines):
                code, sign, comment = line.rpartition("#")
                if sign + comment.rstrip() in labels:
                    self.numbers.append(at + 1)
                    self.lines.append(code.strip())
                    break
        self.has_blanks = len(self.lines) == len(BLANKS)

    def empty_blanks(self) -> list[int]:
        """Return the indexes of the blanks that have yet to be filled."""
        if not self.has_blanks:
            return []
        return [index for index, line in enumerate(self.lines) if _is_empty(BLANKS[index], line)]

    def plainest_mistake(self) -> tuple[int, str] | None:
        """Return the blank's index and the mistake's name for the wrong choice that a check shows first."""
        made = {}
        for index, line in enumerate(self.lines if self.has_blanks else []):
            choice = BLANKS[index].choice_in(line)
            if choice is not None:
                made[BLANKS[index].choices[choice][1]] = index
        for mistake in MISTAKES:
            if mistake in made:
                return made[mistake], mistake
        return None

    def with_choice(self, index: int, choice: int) -> str:
        """Return the whole text with a choice in one blank, in place of what that had."""
        blank, lines, at = BLANKS[index], list(self._all_lines), self.numbers[index] - 1
        code = blank.line.replace(GAP, blank.choices[choice][0])
        lines[at] = _indent_of(lines[at]) + code + "  #" + lines[at].rpartition("#")[2]
        return "\n".join(lines)


def _is_empty(blank: Blank, line: str) -> bool:
    """Return whether a blank's line still has its gap, or has had that erased and nothing put there."""
    return GAP in line or _plain(line).replace("_", "") in ("", _plain(blank.line.replace(GAP, "")))


def _label(index: int, language: str) -> str:
    return "# " + message("lesson.blank_label", language, {"number": index + 1})


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _plain(code: str) -> str:
    return code.replace(" ", "").replace("'", '"')
