"""Following the project's imports."""

import ast
from collections.abc import Callable, Iterable

from tools.project import ROOT


def read(path: str) -> str:
    return (ROOT / path).read_text("utf-8")


def imported_by(nodes: Iterable[ast.AST]) -> set[str]:
    """The paths of the project's modules that these statements name."""
    modules = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            modules |= {name.name for name in node.names}
        elif isinstance(node, ast.ImportFrom):
            for name in node.names:
                inner = f"{node.module}.{name.name}"
                modules.add(inner if _path_of(inner) else node.module or "")
    return {path for module in modules if (path := _path_of(module))}


def follow(entries: Iterable[str], source_of: Callable[[str], str], lazy_too: bool) -> dict[str, str]:
    """By path, all that the entries need. `lazy_too` counts imports inside a function or an `if`."""
    found: dict[str, str] = {}
    wanted = list(entries)
    for path in wanted:
        if path not in found:
            found[path] = source_of(path)
            tree = ast.parse(found[path])
            wanted += imported_by(ast.walk(tree) if lazy_too else tree.body)
            wanted += [folder + "/__init__.py" for folder in folders_of([path])]
    return dict(sorted(found.items()))


def folders_of(paths: Iterable[str]) -> list[str]:
    """Each after the one that holds it."""
    return sorted({path[:at] for path in paths for at, letter in enumerate(path) if letter == "/"})


def _path_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    # Modules are in small letters. Windows and macOS would take `from solver import Maze` for maze.py.
    paths = [path for path in (stem + ".py", stem + "/__init__.py") if path == path.lower()]
    return next((path for path in paths if (ROOT / path).is_file()), None)
