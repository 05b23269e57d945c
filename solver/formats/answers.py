"""The answer that a text gives for each maze, in a test, a table or a sentence.

A right test must never be told that it is wrong, so whatever is not certain is no answer.
Each maze is first replaced by its number between two NULs, which no text holds.
"""

import re
from collections import defaultdict
from itertools import pairwise
from typing import Literal, NamedTuple

# The start is never the exit, so 0 is no answer.
_NUMBER = r"(-1|[1-9]\d{0,7})(?:\.0+)?(?!\.?\d|[A-Za-z_번])"
_WORD = (
    r"(?:answer|ans|result|expected(?:_?(?:result|answer|output|moves))?|expect|want|moves|output|returns)"
)
LABELLED = re.compile(
    rf"(?:(?<![a-z]){_WORD}(?![a-z])|정답|답|결과|기댓값|기대값|출력)(?:[ _]?#?\d++(?=\s*[:=\n]\s*-?\d))?+"
    rf"""(?:은|는|이|\sis)?[\s"'`*:=>|,〉]{{1,12}}{_NUMBER}""",
    re.IGNORECASE,
)
_END = r"(?: ?(?:초|칸|moves|steps|s\b))?[.\s]*+$"
_REMARK = re.compile(rf"(?://|#|/\*) *+(?:[-=]>|→|=)? *+{_NUMBER}(?: ?\*/)?{_END}")
_GAP = r'[ "`]*+'
_NEXT_CELL = re.compile(
    rf"{_GAP}(?:[|\t,:]|[-=]>|→)?{_GAP}{_NUMBER}(?!{_GAP}[,|\t]{_GAP}[-\d])(?={_GAP}[|\t,)\]}}]|{_END})",
    re.MULTILINE,
)
_NEXT_LINE = re.compile(rf"[ ,;]*+\n\s*+(?:[-=]>|→)? *+{_NUMBER}[ ,;\t]*+(?:\Z|\n(?! *-?\d))")
_IN_QUOTES = re.compile(
    r"""(?<!["'`])[rR@]?["'`]++[\s\\(]*+(\0\d++\0)[\s)]*+["'`]++(?:\.\w++\([^()]*+\))*+"""
)
_RUNS_ON = re.compile(r"(?<=[(,=])[ \t]*+\n\s*+(?![#/])|(?<!\s)[ \t]*+\n\s*+(?=\)|\.\w)")

_NAME = r"[A-Za-z_][\w.]{0,60}+"
_MAZE = r"(?:new ?)?(?:[\w.:<>\[\]!&]{1,60}+(?:(?<=[\]>]) )?)?\0\d++\0"
_CALL = rf"(?:new )?(?:[\w.:>-]|\(\)){{1,80}}+ ?\( *+(?:\w++[:=] ?)?(?:{_MAZE}|{_NAME}) *+\)"
_VALUE = rf"((?>{_CALL}|{_MAZE}|-?\d++|{_NAME}))"
_TERM = r"(?<![\w.\0-])" + _VALUE
_ASSIGNMENT = re.compile(
    rf"(?<![\w.])({_NAME})(?:(\[[^\]]++\])++|\[\]|: ?[\w<>\[\]]++)? *+"  # With an index or a type.
    rf"(?::?=(?!=)|(?<=\w)(?=\0)|[-+]=) *+(?:{_VALUE}(?= *+$))?"
)
_SHOWN = re.compile(rf"(?:(?:print\w*+|log|WriteLine|puts)[ (]|<< *+|= *+|^\s*+){_TERM}(?=\)?[ ;]*+$| *+<<)")
_CHECKS = re.compile(
    r"assert|expect|check|test|case|verify|equal|print|log$|^(?:of|arguments|Pair)$", re.IGNORECASE
)
_DENIES = re.compile(r"(?i:not|false|less|greater)|_(?:NE|[GL][TE]|ne)\b|\b(?:if|elif|while|return)\b|!\(")
_ARGUMENTS = re.compile(
    rf'(?<!\w)(\w++)!?\( *+(?:"[^"]*+", *+)?'  # JUnit 4 has its message first, and the others last.
    rf"""{_TERM} *+, *+(?:(?:is|equalTo)\()?{_TERM} *+(?:\)|, *+f?["'])"""
)
_MATCHERS = r"isEqualTo|isSameAs|toBe|toEqual|toStrictEqual|to\.equal"
_COMPARISON = re.compile(
    rf"{_TERM}(?: *+===? *+| shouldBe |\) ?\.(?:{_MATCHERS})\(){_TERM}(?= *+(?:[),]|<<|$))"
)
_MEASURES = re.compile(
    r"(?:len|size|length|count|sum|height|width|rows|cols|print\w*+|log) ?\(", re.IGNORECASE
)
_LONGEST_STATEMENT = 500
_REACH = 120


class _Value(NamedTuple):
    kind: Literal["number", "maze", "result"]
    number: int  # The maze's, unless this is just a number.


def answers_in(text: str, spans: list[tuple[int, int]]) -> list[int | None]:
    """The answer for the maze at each of the spans, which are in order."""
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    masked = "".join(f"{gap}\0{number}\0" for number, gap in enumerate(gaps[:-1])) + gaps[-1]
    claims = _Program(_RUNS_ON.sub(" ", _IN_QUOTES.sub(r"\1", masked))).claims
    sides = [(lead[-_REACH:], rest[: 2 * _REACH]) for lead, rest in pairwise(gaps)]
    beside = [_in_next_cell(lead, rest) for lead, rest in sides]
    beside = [cell or below for cell, below in zip(beside, _below(sides), strict=True)]
    if not claims:
        beside = [answer or label for answer, label in zip(beside, _labelled(sides, beside), strict=True)]
    answers = [claims.get(number, {answer}) for number, answer in enumerate(beside)]
    return [next(iter(each)) if len(each) == 1 else None for each in answers]


class _Program:
    """Follows the variables, a line at a time, to where a maze's result is set against a number."""

    def __init__(self, code: str) -> None:
        self.claims: defaultdict[int, set[int | None]] = defaultdict(set)
        self._values: dict[str, _Value] = {}
        self._numbered: dict[tuple[str, str], int] = {}
        for line in code.split("\n"):
            if len(line) < _LONGEST_STATEMENT and (self._values or "\0" in line or "=" in line):
                self._follow(line)
        # maps1 goes with expected1.
        for (kind, suffix), maze in self._numbered.items():
            if (
                kind == "maze"
                and maze not in self.claims
                and (answer := self._numbered.get(("number", suffix)))
            ):
                self.claims[maze].add(answer)

    def _follow(self, line: str) -> None:
        code = re.split(r"//|(?<!\S)#|/\*", line, maxsplit=1)[0]
        for statement in code.split(";"):
            for assignment in _ASSIGNMENT.finditer(statement):
                self._assign(*assignment.groups())
            for check in _ARGUMENTS.finditer(statement):
                if _CHECKS.search(check[1]) and not _DENIES.search(statement[: check.end(1)]):
                    self._compare(
                        check[2], check[3], takes_maze=not re.search("print|log|(?i:equal|_eq)", check[1])
                    )
            for check in _COMPARISON.finditer(statement):
                if not _DENIES.search(statement[: check.start()]):
                    self._compare(check[1], check[2])
        remark = _REMARK.match(line, len(code)) or _only(LABELLED, line[len(code) :])
        if remark:
            for shown in _SHOWN.finditer(code):
                self._compare(shown[1], remark[1])

    def _assign(self, name: str, index: str | None, term: str | None) -> None:
        value = self._value(term) if term and not index else None
        self._values.pop(name, None)
        if value:
            self._values[name] = value
            suffix = name[len(name.rstrip("0123456789")) :]
            if suffix and (value.kind == "maze" or re.match(_WORD, name, re.IGNORECASE)):
                self._numbered[value.kind, suffix] = value.number

    def _value(self, term: str) -> _Value | None:
        if re.fullmatch(r"-?\d{1,8}", term):
            return _Value("number", int(term))
        if term.endswith(")"):
            argument = re.sub(r"^\w++[:=](?!:)", "", term[term.rindex("(") + 1 : -1].strip()).strip()
            value = None if _MEASURES.search(term) else self._value(argument)
            return _Value("result", value.number) if value and value.kind == "maze" else None
        if term.endswith("\0"):
            # The brackets of solution("SOL", "XXE") are the list's own.
            return _Value("result" if "solution" in term else "maze", int(term.split("\0")[1]))
        return self._values.get(term)

    def _compare(self, one: str, other: str, takes_maze: bool = False) -> None:
        values = {value.kind: value.number for term in (one, other) if (value := self._value(term))}
        maze = values.get("result", values.get("maze") if takes_maze else None)
        if maze is not None and values.get("number"):
            self.claims[maze].add(values["number"])


def _only(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    """The first match, if all of them give one number."""
    matches = list(pattern.finditer(text))
    return matches[0] if len({match[1] for match in matches}) == 1 else None


def _number(match: re.Match[str] | None) -> int | None:
    return int(match[1]) if match else None


def _in_next_cell(lead: str, rest: str) -> int | None:
    """In a table, a tuple or the arguments of a check."""
    called = re.search(r"(\w++)\([^()]*+\Z", lead)
    if called and not _CHECKS.search(called[1]):
        return None
    return _number(_NEXT_CELL.match(re.sub(r"^,\s++", ",", rest)))


def _below(sides: list[tuple[str, str]]) -> list[int | None]:
    """A bare number after each maze, unless such numbers may be the headings or sizes of the next."""
    numbers = [
        _number(_NEXT_LINE.match(rest) or _REMARK.match(rest.partition("\n")[0].lstrip(" ,;")))
        for _, rest in sides
    ]
    is_counting = all(number - at in (1, 2) for at, number in enumerate(numbers) if number)
    is_above = re.search(r"(?:^|\n) *\d+[.)]?\s*\Z", sides[0][0]) or any(
        re.fullmatch(r"\s*-?\d+\n", lead) for lead, _ in sides[1:]
    )
    is_certain = numbers != [1] and (numbers[-1] or not is_above) and not (is_counting and len(numbers) > 1)
    return numbers if is_certain else [None] * len(numbers)


def _labelled(sides: list[tuple[str, str]], others: list[int | None]) -> list[int | None]:
    """A label between two mazes may be either's. The ends of the text, and `others`, show whose."""
    # Beyond a bracket, a label is in another record, or in the solution's own code.
    before = [re.split(r"[{}]|\breturn\b", re.sub(r"[^\n,]*+\Z", "", lead))[-1] for lead, _ in sides]
    after = [re.split(r"[({}]|\bdef\b", re.sub(r"^[\s)\]]*+", "", rest))[0] for _, rest in sides]
    above, below = ([_number(_only(LABELLED, text)) for text in texts] for texts in (before, after))
    if above[0]:
        return above if all(above) and not below[-1] else [None] * len(sides)
    first_gap = below.index(None) if None in below else len(below)
    return [number if at < first_gap or others[at - 1] else None for at, number in enumerate(below)]
