"""Rewrites ordinary Python in the page's copy of a module, where MicroPython needs it otherwise.

Every line keeps its number.
"""

import ast
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tools.imports import read
from tools.project import ToolError

STAND_INS = "solver/stand_ins.py"
# What a strategy's generator is annotated to return.
SEARCHES = ("Search", "Flooding", "Counting")


class _Edit(NamedTuple):
    """A text that takes the place of some bytes of one line."""

    line: int
    start: int
    end: int
    text: str


def ported(source: str) -> str:
    """Return the source as MicroPython can run it."""
    edits = [edit for node in ast.walk(ast.parse(source)) for edit in _edits_of(node)]
    lines = [line.encode() for line in source.split("\n")]
    for number, start, end, text in sorted(edits, reverse=True):
        lines[number - 1] = lines[number - 1][:start] + text.encode() + lines[number - 1][end:]
    return b"\n".join(lines).decode()


def refuse_unstable_sort(path: str, source: str) -> None:
    """Raise a `ToolError` at a sort by a key, whose result on MicroPython would silently differ."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name("sorted") | ast.Attribute(attr="sort"), keywords=keywords):
                if path != STAND_INS and any(keyword.arg == "key" for keyword in keywords):
                    raise ToolError(f"{path}, line {node.lineno}: on the page, sort with `sorted_by`.")


def _edits_of(node: ast.AST) -> Iterator[_Edit]:
    match node:
        case ast.ImportFrom(module=str(module)) if not module.startswith(("solver", "ui")):
            if any(alias.name in _stand_in_names() for alias in node.names):
                yield _replacing(node, "; ".join(_import_of(alias, module) for alias in node.names))
        case ast.Call(func=ast.Name("zip"), keywords=[ast.keyword("strict") as strict]):
            yield _replacing(strict, "")
        case ast.ClassDef() if _is_record(node):
            # MicroPython keeps no annotations, from which the fields could be told.
            fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
            names = tuple(ast.unparse(each.target) for each in fields)
            first = fields[0]
            yield _Edit(first.lineno, first.col_offset, first.col_offset, f"_fields = {names}; ")
        case ast.FunctionDef(returns=ast.Name(returned)) if returned in SEARCHES:
            # MicroPython cannot tell where a generator stands, so each step says its own line.
            for step in ast.walk(node):
                if isinstance(step, ast.Yield) and isinstance(step.value, ast.Tuple):
                    parts = [*map(ast.unparse, step.value.elts), str(step.lineno)]
                    yield _replacing(step.value, ", ".join(parts))


def _replacing(node: ast.stmt | ast.expr | ast.keyword, text: str) -> _Edit:
    if node.end_lineno != node.lineno:
        raise ToolError(f"The build has to rewrite `{ast.unparse(node)}`, so keep it on one line.")
    return _Edit(node.lineno, node.col_offset, node.end_col_offset or 0, text)


def _import_of(alias: ast.alias, module: str) -> str:
    source = "solver.stand_ins" if alias.name in _stand_in_names() else module
    return f"from {source} import {ast.unparse(alias)}"


def _is_record(definition: ast.ClassDef) -> bool:
    """Tell whether a class is a `NamedTuple` or a dataclass."""
    heads = [ast.unparse(each) for each in (*definition.bases, *definition.decorator_list)]
    return any(head.startswith(("NamedTuple", "dataclass")) for head in heads)


@cache
def _stand_in_names() -> frozenset[str]:
    body = ast.parse(read(STAND_INS)).body
    return frozenset(each.name for each in body if isinstance(each, ast.FunctionDef | ast.ClassDef))
