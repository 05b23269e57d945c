"""Guesses which problems some code is for, from what it names and what it defines. There is no DOM in here.

A wrong guess is worse than none. So a number alone is no evidence, and nor is a title in a comment among the
code, where "number of islands" may only say what a variable holds.
"""

from solver.problems import PROBLEMS, Problem
from solver.problems.signature import INT_GRID, STRINGS, Signature
from ui.parts.problems.names import FILLERS, JUDGE_NAMES, ProblemNames, words_in

# Only so much of the code, and of each line, is looked at.
MOST_LETTERS, MOST_IN_A_LINE = 20_000, 300
# How many words may stand between a judge and the number, as in "BOJ Silver 1 No. 2178".
MOST_WORDS_BETWEEN = 3
# A name of a judge that is shorter than this may be a variable, unless the number is joined to it.
_SHORTEST_SURE_NAME = 3
_UNITS = ("ms", "kb", "mb")
_READING = (
    "input(",
    "stdin",
    "open(0",
    "readFileSync",
    "cin >>",
    "cin>>",
    "scanf(",
    "System.in",
    "readLine(",
)
_COMMENT_OPENINGS = ("#", "//", "/*", "*", '"""', "'''")
_IMPORTS = ("import ", "from ", "#include", "using ", "package ")
_JUDGES = [name for names in JUDGE_NAMES.values() for name in names]
_NAMES = {problem.id: ProblemNames(problem.id, problem.address) for problem in PROBLEMS}


def problems_named_by(code: str) -> list[Problem]:
    """Return the problems that code names by judge and number, by address, or in its opening comment."""
    lines = _lines_of(code)
    named: list[Problem] = []
    for line in [line for line in lines if any(judge in line for judge in _JUDGES)]:
        words = words_in(line)
        named += [
            problem
            for problem in PROBLEMS
            if _has_judge_and_number(line, words, _NAMES[problem.id])
            or ("/" in line and _NAMES[problem.id].is_addressed_in(line))
        ]
    headings = [words_in(line) for line in _opening_comments(lines)]
    # Many problems share a title, so any other number overrules one.
    numbers = [word for words in headings for word in words if _may_number_a_problem(word)]
    for problem in PROBLEMS:
        is_possible = not numbers or problem.number in numbers
        if is_possible and any(_is_heading(words, _NAMES[problem.id]) for words in headings):
            named += [problem] if _suits(code, problem) else []
    return [problem for problem in PROBLEMS if problem in named]


def problems_suggested_by(code: str, chosen: Problem | None) -> list[Problem]:
    """Return the problems that code seems to be for, or none if it may well be for the chosen one."""
    code = code[:MOST_LETTERS]
    named = problems_named_by(code)
    if chosen in named:
        return []
    defined = [] if _reads_input(code) else [each for each in PROBLEMS if _defines(code, each.signature)]
    suiting = [problem for problem in named if _suits(code, problem)]
    if suiting:
        return suiting
    if chosen is not None and _suits(code, chosen):
        return []
    if not named and _names_a_judge_and_number(code):
        return []  # It is for a problem that is not listed.
    return defined or named


def _lines_of(code: str) -> list[str]:
    return [line[:MOST_IN_A_LINE].strip().lower() for line in code[:MOST_LETTERS].split("\n")]


def _may_number_a_problem(word: str) -> bool:
    return word.isdigit() and len(word) >= 3


def _names_a_judge_and_number(code: str) -> bool:
    lines = [words_in(line) for line in _lines_of(code) if any(judge in line for judge in _JUDGES)]
    return any(set(words) & set(_JUDGES) and any(map(_may_number_a_problem, words)) for words in lines)


def _has_judge_and_number(line: str, words: list[str], names: ProblemNames) -> bool:
    if names.number not in words:
        return False
    at = words.index(names.number)
    after = words[at + 1 : at + 2]
    if after and after[0] in _UNITS:
        return False
    near = words[max(0, at - MOST_WORDS_BETWEEN - 1) : at] + after
    for judge in names.judge_names:
        is_joined = any(judge + gap + names.number in line for gap in ("", "_", "-", " "))
        if len(judge) < _SHORTEST_SURE_NAME:
            if is_joined and judge in near:
                return True
        elif is_joined or judge in near:
            return True
    return False


def _opening_comments(lines: list[str]) -> list[str]:
    """Return the lines of comment that stand above all the code, or only below its imports."""
    comments, closing = [], ""
    for line in lines:
        if closing:
            comments.append(line)
            closing = "" if closing in line else closing
        elif any(line.startswith(opening) for opening in _IMPORTS):
            continue
        elif any(line.startswith(opening) for opening in _COMMENT_OPENINGS):
            comments.append(line)
            closing = {'"""': '"""', "'''": "'''"}.get(line[:3], "*/" if line.startswith("/*") else "")
            closing = "" if closing in line[2:] else closing
        elif line:
            break
    return comments


def _is_heading(words: list[str], names: ProblemNames) -> bool:
    """Tell whether a comment's words are a problem's title, or its number and then its title or 번."""
    rest = [word for word in words if word not in FILLERS and word not in names.judge_names]
    title = "".join([word for word in rest if word != names.number])
    titles = ["".join([word for word in each if word not in FILLERS]) for each in names.titles]
    if names.number not in rest:
        return title in titles
    return any(each in title for each in titles) or (not title and len(words) > 1)


def _reads_input(code: str) -> bool:
    return any(reading in code for reading in _READING)


def _suits(code: str, problem: Problem) -> bool:
    """Tell whether code has the style that a problem asks for: a program, or a function of its name."""
    signature = problem.signature
    return _reads_input(code) if signature.is_program else bool(_parameter_lists(code, signature.name))


def _defines(code: str, signature: Signature) -> bool:
    """Tell whether code has a problem's function. A plain name, such as solve, needs its parameters too."""
    if signature.is_program:
        return False
    lists = _parameter_lists(code, signature.name)
    if signature.name != signature.name.lower():
        return bool(lists)
    return any(_fits(words_in(each), signature) for each in lists)


def _fits(words: list[str], signature: Signature) -> bool:
    """Tell whether a parameter list's words name a signature's grid, and no other type for it."""
    grid = signature.parameters[0]
    wrong_types = {INT_GRID: ("string", "str"), STRINGS: ("int", "intarray")}.get(grid.type, ())
    return grid.name in words and not any(word in wrong_types for word in words)


def _parameter_lists(code: str, name: str) -> list[str]:
    """Return what stands between each use of a function's name and the end of its parameters."""
    pieces, lists = code.split(name), []
    for at in range(1, len(pieces)):
        before, after = pieces[at - 1][-1:], pieces[at][:MOST_IN_A_LINE].lstrip()
        if after[:1] in ("(", "=") and not (before == "_" or words_in(before)):
            lists.append(after.partition(")")[0].partition("=>")[0])
    return lists
