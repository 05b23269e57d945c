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

_READS = re.compile(r"(?<![\w.])input\b|\bstdin\b|\bopen\s*\(\s*0|\bos\.read\b|\bfileinput\b")
_PRINTS = re.compile(r"\bprint\b|\bstdout\b|\bos\.write\b")


def entry_of(code: str, has_arguments: bool) -> Entry:
    """Return how Python code is called."""
    tree, bare = _parsed(code), PYTHON.bare(code)
    reads = _reads(tree)
    feeds_function = reads and not has_arguments
    functions = _functions_in(tree.body)
    owners = [each for each in tree.body if isinstance(each, ast.ClassDef) and each.name == CLASS_NAME]
    if owners and not (feeds_function and _is_used(owners[-1], tree.body)):
        members = owners[-1].body
        methods = {name: each for name, each in _functions_in(members).items() if not name.startswith("_")}
        unused = [name for name, method in methods.items() if not _is_called_on_self(method, members)]
        return _entry_at(methods[only_one(unused)], METHOD)
    if solution := functions.get(FUNCTION_NAME):
        # A program may have a function of that name, which it calls itself.
        if not (_is_used(solution, tree.body) and (feeds_function or not solution.args.args)):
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


def _reads(tree: ast.Module) -> bool:
    """Return whether code reads standard input. A mere `input = sys.stdin.readline` does not."""

    def only_prepares(statement: ast.stmt) -> bool:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            return not any(each.asname for each in statement.names)
        if not isinstance(statement, ast.Assign):
            return False
        is_a_name = isinstance(statement.value, ast.Attribute | ast.Lambda)
        return is_a_name and ast.unparse(statement.targets[0]) == "input"

    try:
        source = "\n".join(ast.unparse(each) for each in tree.body if not only_prepares(each))
    except RecursionError:
        return True
    return bool(_READS.search(PYTHON.bare(source))) or "/dev/stdin" in source


def _functions_in(statements: Iterable[ast.stmt]) -> dict[str, ast.FunctionDef]:
    return {each.name: each for each in statements if isinstance(each, ast.FunctionDef)}


def _is_used(definition: ast.FunctionDef | ast.ClassDef, statements: Iterable[ast.stmt]) -> bool:
    """Return whether any of these statements, but for the definition itself, names what it defines."""
    parts = (part for statement in statements if statement is not definition for part in ast.walk(statement))
    return any(definition.name in (getattr(part, "id", None), getattr(part, "attr", None)) for part in parts)


def _is_called_on_self(method: ast.FunctionDef, members: Iterable[ast.stmt]) -> bool:
    """Return whether another member of its class uses a method. A variable of the same name is no use."""
    parts = (part for member in members if member is not method for part in ast.walk(member))
    return any(isinstance(part, ast.Attribute) and part.attr == method.name for part in parts)


def _entry_at(function: ast.FunctionDef, style: str) -> Entry:
    is_static = any(getattr(each, "id", "") == "staticmethod" for each in function.decorator_list)
    arguments = function.args.posonlyargs + function.args.args
    if style == METHOD and not is_static:
        arguments = arguments[1:]
    annotations = [each.annotation for each in arguments] + [function.returns]
    if node := NODE_TYPE.search(" ".join(ast.unparse(each) for each in annotations if each)):
        raise TypedError("typed_unsupported", line=function.lineno, name=function.name, type=node[0])
    declared = ast.unparse(function.returns) if function.returns else ""
    # LeetCode's starter without annotations gives the type in the docstring.
    returns_nothing = declared == "None" or ":rtype: None" in (ast.get_docstring(function) or "")
    parameters = [Parameter(each.arg, ANY) for each in arguments]
    result = IN_PLACE if returns_nothing and parameters else ANY
    return Entry(Signature(style, function.name, parameters, result), len(function.args.defaults))
