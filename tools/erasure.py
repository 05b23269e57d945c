"""Makes the page's copy of a module. MicroPython ignores annotations, but has no `typing` to import."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from functools import cache

from tools.imports import imported_by, read

HAS_DOCSTRING = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
# All that the page uses of a maker of test cases.
EXAMPLE_MEMBERS = ("__init__", "examples", "example", "written_case", "_written_maze")


def without_types(source: str) -> str:
    """Return the source without what only annotations need. Every line keeps its number."""
    source = re.sub(r"(?m)^(class \w+)\(Generic\[.*\]\)", r"\1", source)
    lines, statements = source.split("\n"), ast.parse(source).body
    types = [statement for statement in statements if _is_type(statement, statements)]
    used = {name for statement in statements if statement not in types for name in _names_run(statement)}
    for statement in statements:
        if isinstance(statement, ast.ImportFrom):
            statement.names = [name for name in statement.names if (name.asname or name.name) in used]
            kept = ast.unparse(statement) if statement.names else ""
        elif statement in types:
            kept = ""
        else:
            continue
        first, last = statement.lineno, statement.end_lineno or statement.lineno
        lines[first - 1 : last] = [kept] + [""] * (last - first)
    return "\n".join(lines)


def without_prose(source: str) -> str:
    """Return the source without docstrings and comments. Every line keeps its number, for tracebacks."""
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            number, column = token.start
            lines[number - 1] = lines[number - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, HAS_DOCSTRING) and ast.get_docstring(node):
            first, last = node.body[0].lineno, node.body[0].end_lineno or node.body[0].lineno
            kept = " " * node.body[0].col_offset + "pass" if len(node.body) == 1 else ""
            lines[first - 1 : last] = [kept] + [""] * (last - first)
    return "\n".join(lines)


def without_annotations(source: str) -> str:
    """Return the source without the annotations that lie on one line. Every line keeps its number."""
    lines, cuts = [line.encode() for line in source.split("\n")], []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.arg(annotation=ast.expr() as kind) | ast.AnnAssign(annotation=kind, value=ast.expr()):
                sign = b": "
            case ast.FunctionDef(returns=ast.expr() as kind):
                sign = b" -> "
            case _:
                continue
        if kind.lineno == kind.end_lineno and lines[kind.lineno - 1][: kind.col_offset].endswith(sign):
            cuts.append((kind.lineno - 1, kind.col_offset - len(sign), kind.end_col_offset))
    for number, start, end in sorted(cuts, reverse=True):
        lines[number] = lines[number][:start] + lines[number][end:]
    return b"\n".join(lines).decode()


def with_short_indents(source: str) -> str:
    """Return the source with one space for each level of indentation, and the same meaning."""
    lines, in_strings = source.split("\n"), set[int]()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant | ast.JoinedStr):
            in_strings.update(range(node.lineno, node.end_lineno or node.lineno))
    for number, line in enumerate(lines):
        if number not in in_strings:
            code = line.lstrip(" ")
            lines[number] = " " * ((len(line) - len(code)) // 4) + code
    return "\n".join(lines)


def without_checking(source: str) -> str:
    """Return a module of the problems without what only the checker needs. Every line keeps its number.

    That is all of a `CaseMaker` but its examples, a problem's `mistakes`, and the private names that only
    those use. `without_types` then drops their imports.
    """
    tree, lines = ast.parse(source), source.split("\n")

    def blank(node: ast.stmt | ast.keyword) -> None:
        first = min([each.lineno for each in [node, *getattr(node, "decorator_list", [])]])
        last = node.end_lineno or first
        lines[first - 1 : last] = [""] * (last - first + 1)

    for statement in tree.body:
        match statement:
            case ast.ClassDef(name=name, body=body) if name.endswith(("Cases", "CaseMaker")):
                dropped = [member for member in body if _name_defined(member) not in EXAMPLE_MEMBERS]
                for member in dropped:
                    blank(member)
                statement.body = [member for member in body if member not in dropped]
                lines[statement.lineno - 1] += "" if statement.body else " pass"
            case ast.Assign(value=ast.Call(func=ast.Name("Problem")) as call):
                for keyword in [each for each in call.keywords if each.arg == "mistakes"]:
                    blank(keyword)
                    call.keywords.remove(keyword)
    kept = [statement for statement in tree.body if not _name_defined(statement).startswith("_")]
    for statement in kept:  # The list grows by what its statements use.
        used = set(_names_run(statement))
        kept += [each for each in tree.body if each not in kept and _name_defined(each) in used]
    for statement in tree.body:
        if statement not in kept:
            blank(statement)
    return "\n".join(lines)


def names_only(source: str) -> str:
    """Return an empty function for each public one. The page needs only a job's name to ask for it."""
    functions = [node.name for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return "".join(f"def {name}(): pass\n" for name in functions if not name.startswith("_"))


def _name_defined(statement: ast.stmt) -> str:
    """Return the one name that a statement defines, or ""."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
            return name
    return ""


def _is_type(statement: ast.stmt, module: list[ast.stmt]) -> bool:
    """Tell whether a statement of a module serves only the type checker."""
    match statement:
        case ast.If(test=ast.Name("TYPE_CHECKING")) | ast.AnnAssign(annotation=ast.Name("TypeAlias")):
            return True
        case ast.Assign(value=ast.Call(func=ast.Name("TypeVar" | "ParamSpec"))):
            return True
        case ast.ClassDef(bases=[ast.Name("Protocol")]):
            return True
        case ast.ClassDef(bases=[ast.Name(base), *_]):
            return _is_typed_dict(base, module)
    return False


def _is_typed_dict(name: str, module: list[ast.stmt]) -> bool:
    """Tell whether a name in a module is `TypedDict`, or a class of the project that derives from it."""
    for statement in module:
        match statement:
            case ast.ClassDef(bases=[ast.Name(base), *_]) if statement.name == name:
                return _is_typed_dict(base, module)
            case ast.ImportFrom(names=names) if name in [alias.name for alias in names]:
                if any(_is_typed_dict(name, _statements_of(path)) for path in imported_by([statement])):
                    return True
    return name == "TypedDict"


@cache
def _statements_of(path: str) -> list[ast.stmt]:
    return ast.parse(read(path)).body


def _names_run(node: ast.AST) -> Iterator[str]:
    """Yield the names that the code uses as it runs: those outside annotations, and those in `__all__`."""
    match node:
        case ast.Name(name):
            yield name
        case ast.Assign(targets=[ast.Name("__all__")], value=names):
            yield from ast.literal_eval(names)
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in ("annotation", "returns"):
                yield from _names_run(child)
