"""Finds how C++ code is called. The types of its signature are spelled as C++ spells them."""

import re
from typing import NamedTuple

from solver.checker.typed.cpp_types import aliases_in, plain_type
from solver.checker.typed.entries.entry import (
    AS_PROGRAM,
    CLASS_NAME,
    FUNCTION_NAME,
    Entry,
    end_of_brackets,
    line_at,
    only_one,
    outermost,
    parted,
)
from solver.checker.typed.errors import TypedError
from solver.languages.cpp import CPP
from solver.problems.signature import FUNCTION, IN_PLACE, METHOD, Parameter, Signature

_READS = re.compile(r"\b(?:cin\s*(?:>>|\.(?:get|read))|scanf|getchar\w*|getline|f?gets|fread)")
# This is sought in code whose brackets have been emptied.
_DEFINITION = re.compile(r"\b(?P<name>\w+)\s*(?P<parameters>\(\s*\))[\w\s]*(?:->(?P<result>[^{};]*))?\{\s*\}")
_STATEMENT_END = re.compile(r"[;}]|\b(?:public|private|protected)\s*:")
_DIRECTIVE = re.compile(r"^[ \t]*#(?:.*\\\n)*.*", re.M)


class _Function(NamedTuple):
    """A function's definition: its result and parameters as they are written, and its place in the code."""

    name: str
    result: str
    parameters: str
    start: int
    end: int


def entry_of(code: str, has_arguments: bool) -> Entry:
    """Return how C++ code is called."""
    with_directives = CPP.bare(code)
    bare = _DIRECTIVE.sub(lambda found: re.sub(".", " ", found[0]), with_directives)
    functions = _functions_in(bare, 0, len(bare))
    solutions = [each for each in functions if each.name == FUNCTION_NAME]
    owner = re.search(rf"\b(?:class|struct)\s+{CLASS_NAME}\b[^;{{]*\{{", outermost(bare))
    # Beside a solution that takes arguments, a main that reads nothing is the person's own test.
    is_called_by_judge = owner or any(each.parameters.strip() for each in solutions)
    reads = bool(_READS.search(bare)) and not has_arguments
    if any(each.name == "main" for each in functions) and (reads or not is_called_by_judge):
        return AS_PROGRAM
    if owner:
        solutions = _unused_methods(bare, owner.end(), end_of_brackets(bare, owner.end() - 1) - 1)
    only_one([each.name for each in solutions])
    return _entry_at(code, solutions[0], METHOD if owner else FUNCTION, aliases_in(with_directives))


def _functions_in(bare: str, start: int, end: int) -> list[_Function]:
    """Return the functions that are defined directly in this stretch of the code."""
    outer, functions = " " * start + outermost(bare[start:end]), []
    for found in _DEFINITION.finditer(outer):
        result = found["result"] or _STATEMENT_END.split(outer[: found.start()])[-1]
        opening, closing = found.span("parameters")
        functions.append(_Function(found["name"], result, bare[opening + 1 : closing - 1], *found.span()))
    return functions


def _unused_methods(bare: str, start: int, end: int) -> list[_Function]:
    """Return the methods of a class that a judge could call, and that the class does not call itself."""

    def is_unused(method: _Function) -> bool:
        others = bare[start : method.start] + " " + bare[method.end : end]
        return not re.search(rf"\b{method.name}\b", others)

    def is_public(method: _Function) -> bool:
        labels = re.findall(r"\b(public|private|protected)\s*:", outermost(bare[start : method.start]))
        return labels[-1:] in ([], ["public"])

    methods = [each for each in _functions_in(bare, start, end) if each.name != CLASS_NAME]
    return [each for each in methods if is_public(each) and is_unused(each)]


def _entry_at(code: str, function: _Function, style: str, aliases: dict[str, str]) -> Entry:
    def supported(written: str) -> str:
        if plain := plain_type(written, aliases):
            return plain
        line, shown = line_at(code, function.start), " ".join(written.split())
        raise TypedError("typed_unsupported", line=line, name=function.name, type=shown)

    parameters = []
    for each in parted(function.parameters, "([{<", ")]}>"):
        declared = each.partition("=")[0].strip()
        named = re.fullmatch(r"(.*[\s>&*])(\w+)", declared, re.S)
        if declared != "void":
            parameters.append(
                Parameter(named[2] if named else "", supported(named[1] if named else declared))
            )
    is_in_place = function.result.split()[-1:] == ["void"] and bool(parameters)
    result = IN_PLACE if is_in_place else supported(function.result)
    return Entry(Signature(style, function.name, parameters, result))
