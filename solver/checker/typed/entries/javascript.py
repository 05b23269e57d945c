"""Finds how JavaScript code is called. On LeetCode that is the one function which no other uses."""

import re
from typing import NamedTuple

from solver.checker.typed.entries.entry import (
    AS_PROGRAM,
    FUNCTION_NAME,
    NODE_TYPE,
    Entry,
    line_at,
    only_one,
    outermost,
    parted,
)
from solver.checker.typed.errors import TypedError
from solver.languages.javascript import JAVASCRIPT
from solver.languages.language import ANY
from solver.problems.signature import FUNCTION, IN_PLACE, METHOD, Parameter, Signature

_READS = re.compile(r"\bprocess\s*\.\s*stdin\b|\breadFileSync\b|\breadSync\b|\bcreateInterface\b")
_PRINTS = re.compile(r"\bconsole\s*\.|\bstdout\b")
# These are sought in code whose brackets have been emptied.
_DEFINITION = re.compile(
    r"\b(?:function\s+(?P<declared>\w+)\s*|(?P<assigned>\w+)\s*=\s*(?:function\b\s*\w*\s*)?)"
    r"(?P<parameters>\(\s*\)(?=\s*(?:\{|=>))|\w+(?=\s*=>))\s*(?:=>\s*)?"
    # The body. One that was only a text is blank here, and the next declaration is no part of it.
    r"(?:\{\s*\}|(?!\s*(?:var|let|const|function)\b)[^;\n]*)"
)


class _Definition(NamedTuple):
    """A function at the top level: its parameters as they are written, and where it begins and ends."""

    parameters: list[str]
    start: int
    end: int


def entry_of(code: str, has_arguments: bool) -> Entry:
    """Return how JavaScript code is called."""
    bare = JAVASCRIPT.bare(code)
    functions, reads = _functions_in(bare), bool(_READS.search(bare))
    if FUNCTION_NAME in functions:
        name, style = FUNCTION_NAME, FUNCTION
    elif reads or (not functions and _PRINTS.search(bare)):
        return AS_PROGRAM
    else:
        unused = [name for name in functions if not _is_used_by_another(name, functions, bare)]
        name, style = only_one(unused), METHOD
    function = functions[name]
    # A program may have such a function too, which it calls itself.
    is_called = _has_name(bare[: function.start] + " " + bare[function.end :], name)
    if is_called and ((reads and not has_arguments) or not function.parameters):
        return AS_PROGRAM
    return _entry_at(code, name, function, style)


def _functions_in(bare: str) -> dict[str, _Definition]:
    functions = {}
    for found in _DEFINITION.finditer(outermost(bare)):
        start, end = found.span("parameters")
        written = bare[start + 1 : end - 1] if bare[start] == "(" else bare[start:end]
        functions[found["declared"] or found["assigned"]] = _Definition(list(parted(written)), *found.span())
    return functions


def _has_name(bare: str, name: str) -> bool:
    return bool(re.search(rf"(?<![\w.]){name}\b", bare))


def _is_used_by_another(name: str, functions: dict[str, _Definition], bare: str) -> bool:
    """Return whether a function is used in another, or in a class. A call outside them is only a test."""
    spans = [(each.start, each.end) for other, each in functions.items() if other != name]
    spans += [found.span() for found in re.finditer(r"\bclass\b[^{]*\{\s*\}", outermost(bare))]
    is_constructor = bool(re.search(rf"\b{name}\.prototype\b", bare))
    return is_constructor or any(_has_name(bare[start:end], name) for start, end in spans)


def _entry_at(code: str, name: str, function: _Definition, style: str) -> Entry:
    # LeetCode's starter gives the types in a comment just above the function.
    above = code[: function.start].rpartition("/**")[2].partition("*/")
    comment = above[0] if re.fullmatch(r"\s*(?:var|let|const)?\s*", above[2]) and above[1] else ""
    if node := NODE_TYPE.search(" ".join(re.findall(r"@\w+ \{(.*?)\}", comment))):
        raise TypedError("typed_unsupported", line=line_at(code, function.start), name=name, type=node[0])
    parameters = [Parameter(each.partition("=")[0].strip(), ANY) for each in function.parameters]
    result = IN_PLACE if "@return {void}" in comment and parameters else ANY
    optional = sum("=" in outermost(each) for each in function.parameters)
    return Entry(Signature(style, name, parameters, result), optional)
