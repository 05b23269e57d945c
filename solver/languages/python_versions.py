"""Telling whether Python code needs a newer Python than a judge may have."""

import ast

# Programmers runs this one, the oldest of the judges'.
OLDEST = (3, 8)
# What contest code uses of the standard library's later additions.
_LATER_IMPORTS = {"functools.cache", "itertools.pairwise", "itertools.batched", "math.lcm", "math.cbrt"}
_LATER_METHODS = {"bit_count", "removeprefix", "removesuffix"}
_GENERIC_SINCE_LATER = {"list", "dict", "set", "tuple", "deque"}


def needs_newer_python(code: str) -> bool:
    """Return whether code that is right today uses syntax or a well-known name that `OLDEST` lacks.

    >>> needs_newer_python("from functools import cache"), needs_newer_python("cache = {}")
    (True, False)
    """
    tree = _parsed(code, OLDEST)
    if tree is None:
        return _parsed(code, None) is not None
    return any(map(_is_later, ast.walk(tree)))


def _parsed(code: str, version: tuple[int, int] | None) -> ast.Module | None:
    try:
        return ast.parse(code, feature_version=version)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _is_later(node: ast.AST) -> bool:
    match node:
        case ast.ImportFrom(module=module, names=names):
            return any(f"{module}.{alias.name}" in _LATER_IMPORTS for alias in names)
        case ast.Attribute(value=owner, attr=name):
            return name in _LATER_METHODS or f"{getattr(owner, 'id', '')}.{name}" in _LATER_IMPORTS
        case ast.arg(annotation=ast.Subscript(value=ast.Name(id=name))):
            return name in _GENERIC_SINCE_LATER
    return False
