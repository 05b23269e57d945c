"""The tree keeps to docs/architecture.md, and the build gives each interpreter what it needs."""

import ast
import json
import re
from graphlib import TopologicalSorter

from tests.interpreters import run_on
from tools import bundles
from tools.erasure import without_types
from tools.imports import follow, imported_by, read
from tools.project import ROOT

PATHS = [
    path.relative_to(ROOT).as_posix()
    for package in ("solver", "ui", "tools")
    for path in (ROOT / package).rglob("*.py")
    if path.parent.name != "model_solutions"  # Those are texts, which nothing imports.
]
# Those inside a function, and those that only annotations need, count too.
IMPORTS = {path: imported_by(ast.walk(ast.parse(read(path)))) for path in PATHS}


def folder_of(path):
    """Modules that lie directly in `solver` stand for themselves."""
    names = path.split("/")
    return "/".join(names[: 3 if names[:2] == ["ui", "parts"] else 2])


def test_no_imports_form_a_circle_among_modules_or_among_folders():
    folders = {}
    for path, others in IMPORTS.items():
        folders.setdefault(folder_of(path), set()).update(set(map(folder_of, others)) - {folder_of(path)})
    for graph in (IMPORTS, folders):
        order = list(TopologicalSorter(graph).static_order())
        assert order.index("solver/errors.py") < order.index("solver/maze.py")


def test_the_solver_needs_nothing_of_the_page():
    needed = follow([path for path in PATHS if path.startswith("solver/")], read, lazy_too=True)
    assert {path.split("/")[0] for path in needed} == {"solver"}


def test_the_first_download_has_no_tab_but_map_and_nothing_that_only_the_engine_runs():
    parts = {
        path.split("/")[2] for path in bundles.page_files() if path.count("/") == 3 and "messages" in path
    }
    assert parts == {"map"}
    assert [path for path in bundles.page_files() if re.search("formats/|corridors|problems?/", path)] == []


def test_a_part_brings_the_messages_that_its_jobs_can_give():
    tables = json.loads(bundles.part_files()["parts/problem.json"])["tables"]
    assert sorted(map(folder_of, tables)) == ["solver/problems", "ui/parts/problem"]
    tables = json.loads(bundles.part_files()["parts/importer.json"])["tables"]
    assert {"solver/formats", "solver/pictures", "ui/parts/importer"} <= set(map(folder_of, tables))


def test_a_part_brings_the_markup_style_and_messages_of_the_shared_folders_that_it_imports():
    create, watch = (json.loads(bundles.part_files()[f"parts/{name}.json"]) for name in ("create", "watch"))
    for bundle, is_shared in ((create, True), (watch, False)):
        assert ("recipe-template" in bundle["html"]) is is_shared
        assert (".recipe-kinds" in bundle["css"]) is is_shared
        assert ("ui/recipe/messages.json" in bundle["tables"]) is is_shared


def test_typed_python_runs_on_micropython_with_its_line_numbers():
    source = """
from collections.abc import Callable
from math import (
    floor,
    ceil,
)
from typing import Generic, TypeAlias, TypedDict, TypeVar
from absent import Hint

Item = TypeVar("Item")
Pair: TypeAlias = tuple[int, int]

class Size(TypedDict, total=False):
    rows: int

class Box(Generic[Item]):
    def size(self, hint: Hint, then: Callable[[], Pair]) -> Size:
        return {"rows": floor(2.5)}

print(json.dumps(Box().size(None, None)))
"""
    erased = without_types(source)
    assert erased.split("\n")[15:] == ["class Box:", *source.split("\n")[16:]]
    assert run_on("micropython", erased, None) == {"rows": 2}
