"""What can be told from someone's code without running it."""

import re

from solver.checker.dialects import recognised
from solver.checker.trials import CheckError
from solver.problems.signature import FUNCTION, Signature

# Refusals that code in another language meets.
_NOT_UNDERSTOOD = ("check_syntax", "check_unclosed", "check_compile")
# For the languages in which a second solution silently takes the place of the first: what is no code,
# and how a definition opens.
_DEFINITIONS = {
    "python": (r"#.*|\"\"\"[\s\S]*?\"\"\"|\'\'\'[\s\S]*?\'\'\'", r"^def solution ?\(.*"),
    "javascript": (r"//.*|/\*[\s\S]*?\*/|`[^`]*`", r"(?:^|(?<=[};]))function solution ?\(.*?\{"),
}
_STARTER_BODY = re.compile(r"\s*(?:(?:var|let) )?answer = 0;?\s*return answer;?[ \t]*$", re.M)


def language_of(code: str) -> str | None:
    return recognised(lambda sign: re.search(sign, code, re.M))


def other_language(code: str, chosen: str, refusal: CheckError) -> str | None:
    """The language that refused code is in, if that is plain to see and not the chosen one.

    >>> other_language("function solution(maps) {}", "python", CheckError("check_syntax"))
    'javascript'
    """
    found = language_of(code) if refusal.key in _NOT_UNDERSTOOD else None
    return None if found == chosen else found


def solution_lines(code: str, language: str, signature: Signature) -> list[int]:
    """The lines at which solution is defined. It refuses code in which the starter is the one that counts.

    >>> code = "def solution(maps): return 1\\n\\ndef solution(maps): return 2"
    >>> solution_lines(code, "python", Signature(FUNCTION, "solution"))
    [1, 3]
    """
    if language not in _DEFINITIONS or signature.style != FUNCTION:
        return []
    comment, opening = _DEFINITIONS[language]
    bare = re.sub(comment, lambda found: "\n" * found[0].count("\n"), code)
    definitions = list(re.finditer(opening, bare, re.M))
    lines = [bare.count("\n", 0, definition.start()) + 1 for definition in definitions]
    if len(lines) > 1 and _STARTER_BODY.match(bare, definitions[-1].end()):
        raise CheckError("check_starter", line=lines[-1])
    return lines
