"""The languages that the contests are commonly solved in, and which of them a text is."""

from collections.abc import Callable

# The name, and what only that language writes. The page hands these patterns to JavaScript.
LANGUAGES = {
    "python": (
        "Python",
        r"^[ \t]*def \w+ ?\(.*\).*:|\bmap\(int,|^from \w+ import \w| in range\(|\bsys\.stdin\b",
    ),
    "javascript": (
        "JavaScript",
        r"\bfunction \w+ ?\(|\b(?:const|let|var) \w+ ?= ?(?:\(.*=>|function|\w+ ?=>)|\brequire\([\"']",
    ),
    "java": (
        "Java",
        r"\bint \w+ ?\( ?(?:final )?(?:String ?|int ?\[\])\[|\bstatic void main\b"
        r"|^import java\..*;(?![\s\S]*\bfun \w+ ?\()",
    ),
    "cpp": ("C++", r"^[ \t]*# ?include ?[<\"]|\bint \w+ ?\( ?(?:const )?(?:std::)?vector\b"),
    "kotlin": ("Kotlin", r"\bfun \w+ ?\("),
    "swift": ("Swift", r"\bfunc \w+ ?\( ?(?:_ )?\w+ ?:|^import Foundation\b|\breadLine\(\)!(?![!=])"),
}
# The others get a test program.
RUN_ON_PAGE = ("python", "javascript", "cpp")


def recognised(has: Callable[[str], object]) -> str | None:
    """A text's language, if that is plain to see. `has` looks for a pattern in it, line by line."""
    found = [language for language, (_, sign) in LANGUAGES.items() if has(sign)]
    return found[0] if len(found) == 1 else None
