"""Finding things in someone's code, and changing them, without moving any line."""

import re
from collections.abc import Callable
from typing import NamedTuple

from solver.problems.signature import Signature

_NO_CODE = re.compile(r'//.*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n]){1,6}\'')


class Language(NamedTuple):
    """`fit` gives the template's blanks that depend on the code, which is the blank CODE.

    `escaped` makes a text fit to stand between quotes, and `joiner` stands between the lines of a long one.
    """

    template: str
    fit: Callable[[str, Signature], dict[str, str]]
    escaped: Callable[[str], str]
    joiner: str


def bare(code: str) -> str:
    """With blanks in place of comments and strings.

    >>> bare('f("main"); // main')
    'f(      );        '
    """
    return _NO_CODE.sub(lambda found: re.sub(".", " ", found[0]), code)


def replaced(code: str, pattern: str, new: str | Callable[[re.Match[str]], str]) -> str:
    """Outside comments and strings.

    >>> replaced('Main.run("Main")', "Main", "Other")
    'Other.run("Main")'
    """
    for found in reversed(list(re.finditer(pattern, bare(code), re.M))):
        text = new if isinstance(new, str) else new(found)
        code = (
            code[: found.start()]
            + text
            + "\n" * (found[0].count("\n") - text.count("\n"))
            + code[found.end() :]
        )
    return code


def blocks_around(code: str, place: int) -> list[str]:
    """What stands before each brace that is open at this place of bare code, the outermost first."""
    heads, start = [], 0
    for mark in re.finditer("[{};]", code[:place]):
        if mark[0] == "{":
            heads.append(code[start : mark.start()])
        elif mark[0] == "}":
            del heads[-1:]
        start = mark.end()
    return heads


def owners(code: str, place: int) -> list[tuple[str, str]] | None:
    """The keyword and name of each type around this place of bare code. None inside any other block."""
    kinds = "companion object|class|object|interface|enum|record|struct|extension"
    types = [
        re.findall(rf"\b({kinds})\b[ \t]*(?:class\s+)?(\w*)", head) for head in blocks_around(code, place)
    ]
    return [found[-1] for found in types] if all(types) else None


def after_imports(code: str, addition: str) -> str:
    """At the end of the last import, or else in front."""
    imports = list(
        re.finditer(r"(?:^|(?<=;))[ \t]*(?:import[ \t]+[^;\n]*[^;\s];?|@file:.*\S)", bare(code), re.M)
    )
    end = imports[-1].end() if imports else 0
    return (
        code[:end]
        + ("; " if end and code[end - 1] != ";" else " " * bool(end))
        + addition
        + " " * (not end)
        + code[end:]
    )


def in_ascii(text: str) -> str:
    r"""With the escapes that Java, Kotlin and C++ share, so that no encoding can spoil the file.

    >>> print(in_ascii("a 미로"))
    a \ubbf8\ub85c
    """

    def escape(found: re.Match[str]) -> str:
        return "".join("\\u" + unit for unit in found[0].encode("utf-16-be", "replace").hex(" ", 2).split())

    return re.sub(r"[^\x00-\x7f]+", escape, text)
