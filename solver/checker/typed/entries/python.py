"""Finds how Python code is called, from its syntax tree."""

import ast
import re
import warnings
from collections.abc import Iterable

from solver.checker.typed.entries.entry import (
    AS_PROGRAM,
    CLASS_NAME,
    FUNCTION_NAME,
    NODE_TYPE,
    Entry,
    only_one,
)
from solver.checker.typed.errors import TypedError
from solver.languages.language import ANY
from solver.languages.python import PYTHON
from solver.problems.signature import FUNCTION, IN_PLACE, METHOD, Parameter, Signature

_READS = re.compile(r"(?<![\w.])input\s*\(|\bstdin\b|\bopen\s*\(\s*0|\bos\.read\b|\bfileinput\b")
_PRINTS = re.compile(r"\bprint\b|\bstdout\b|\bos\.write\b")


def entry_of(code: str) -> Entry:
    """Return how Python code is called."""
    tree, bare = _parsed(code), PYTHON.bare(code)
    reads = bool(_READS.search(bare)) or "/dev/stdin" in code
    functions = _functions_in(tree.body)
    owners = [each for each in tree.body if isinstance(each, ast.ClassDef) and each.name == CLASS_NAME]
    if owners and not (reads and _is_used(owners[-1], tree.body)):
        members = owners[-1].body
        methods = {name: each for name, each in _functions_in(members).items() if not name.startswith("_")}
        unused = [name for name, method in methods.items() if not _is_used(method, members)]
        return _entry_at(methods[only_one(unused)], METHOD)
    if solution := functions.get(FUNCTION_NAME):
        # A program may have a function of that name, which it calls itself.
        if not (_is_used(solution, tree.body) and (reads or not solution.args.args)):
            return _entry_at(solution, FUNCTION)
    elif not reads and not _PRINTS.search(bare):
        raise TypedError("typed_no_entry")
    return AS_PROGRAM


def _parsed(code: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, detail = getattr(error, "lineno", None), getattr(error, "msg", str(error))
        raise TypedError("check_syntax", line=line, detail=detail) from None


def _functions_in(statements: Iterable[ast.stmt]) -> dict[str, ast.FunctionDef]:
    return {each.name: each for each in statements if isinstance(each, ast.FunctionDef)}


def _is_used(definition: ast.FunctionDef | ast.ClassDef, statements: Iterable[ast.stmt]) -> bool:
    """Return whether any of these statements, but for the definition itself, names what it defines."""
    parts = (part for statement in statements if statement is not definition for part in ast.walk(statement))
    return any(definition.name in (getattr(part, "id", None), getattr(part, "attr", None)) for part in parts)


def _entry_at(function: ast.FunctionDef, style: str) -> Entry:
    is_static = any(getattr(each, "id", "") == "staticmethod" for each in function.decorator_list)
    arguments = function.args.posonlyargs + function.args.args
    if style == METHOD and not is_static:
        arguments = arguments[1:]
    annotations = [each.annotation for each in arguments] + [function.returns]
    if node := NODE_TYPE.search(" ".join(ast.unparse(each) for each in annotations if each)):
        raise TypedError("typed_unsupported", line=function.lineno, name=function.name, type=node[0])
    returns_nothing = function.returns is not None and ast.unparse(function.returns) == "None"
    parameters = [Parameter(each.arg, ANY) for each in arguments]
    result = IN_PLACE if returns_nothing and parameters else ANY
    return Entry(Signature(style, function.name, parameters, result), len(function.args.defaults))
