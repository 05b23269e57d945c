"""The third-party files that the site needs, and their licence notices."""

import json
import re
import zipfile
from pathlib import Path

from tools.project import NODE_MODULES, ROOT, ToolError
from tools.wheel import FOLDER, WHEELS

PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
MICROPYTHON = NODE_MODULES / "@micropython/micropython-webassembly-pyscript"
MICROPYTHON_LOADER = "micropython/micropython.mjs"
# MicroPython's heap grows as it is needed, but one allocation that is larger than the whole heap fails. The
# heap shrinks back at each collection, so it has to start with room for the largest: a backup's text.
HEAP_BYTES = 32 * 1024 * 1024
# Each change to MicroPython's loader: its name, the pattern, and what takes its place.
LOADER_CHANGES = (
    # This check is for debugging, and costs a seventh of the page's time.
    ("table check", rb'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),', b""),
    # PyScript passes on no option for it.
    ("size of the heap", rb"heapsize:\d+", b"heapsize:%d" % HEAP_BYTES),
)
PYODIDE = NODE_MODULES / "pyodide"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
PYSCRIPT_CHUNKS = ("core", "error")
# PyScript fetches these at start-up for a kind of script that the page does not have. They are served empty.
UNUSED_PLUGINS = ("codemirror", "deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal")
# Pyodide's npm package comes without the texts of these.
LICENCES_OF_PYODIDE = ("Python-2.0.1", "MPL-2.0")
HARNESS = ROOT / "solver/languages/harness"
NOT_FOR_THE_PAGE = ("__init__", "cpython")
EDITOR_MODES = NODE_MODULES / "@codemirror/legacy-modes/mode"
EDITOR_PACKAGES = ("@codemirror/commands", "@codemirror/lang-javascript", "@codemirror/lang-python")
IMPORT = re.compile(r"""^((?:import|export) (?:.* from )?)['"]([^'"]+)['"]""", re.M)


def runtime_files() -> dict[str, bytes]:
    """Return the content of each file in the site's runtime folder, by its path there."""
    sources: dict[str, Path] = {"pyscript/core.js": PYSCRIPT / "core.js"}
    for chunk in PYSCRIPT_CHUNKS:
        sources |= {f"pyscript/{path.name}": path for path in PYSCRIPT.glob(f"{chunk}-*.js")}
    sources |= {f"micropython/{name}": MICROPYTHON / name for name in ("micropython.mjs", "micropython.wasm")}
    sources |= {f"pyodide/{name}": PYODIDE / name for name in PYODIDE_FILES}
    sources |= {f"pyodide/{wheel.file_name}": FOLDER / wheel.file_name for wheel in WHEELS}
    sources["pyodide/entry.js"] = ROOT / "static/pyodide-entry.js"
    sources["checker/stdc++.h"] = HARNESS / "include/bits/stdc++.h"
    sources |= {f"editor/mode-{name}.js": EDITOR_MODES / f"{name}.js" for name in ("clike", "swift")}
    files = {name: path.read_bytes() for name, path in sources.items()}
    for plugin in UNUSED_PLUGINS:
        files |= {f"pyscript/{path.name}": b"export {};\n" for path in PYSCRIPT.glob(f"{plugin}-*.js")}
    files[MICROPYTHON_LOADER] = _changed_loader(files[MICROPYTHON_LOADER])
    # A compressed response does not say how long it will be, so the progress bar is told.
    sizes = {name: len(files["pyodide/" + name]) for name in PYODIDE_FILES}
    files["pyodide/entry.js"] = f"const SIZES = {json.dumps(sizes)};\n".encode() + files["pyodide/entry.js"]
    harnesses = [path for path in sorted(HARNESS.glob("*.py")) if path.stem not in NOT_FOR_THE_PAGE]
    sources_by_name = {path.name: path.read_text("utf-8") for path in harnesses}
    files["checker/harnesses.json"] = json.dumps(sources_by_name).encode()
    return files | _editor_files()


def _changed_loader(loader: bytes) -> bytes:
    """Return MicroPython's loader with each of `LOADER_CHANGES` made."""
    for name, pattern, replacement in LOADER_CHANGES:
        loader, count = re.subn(pattern, replacement, loader)
        if count != 1:
            raise ToolError(f"This MicroPython's loader has no {name} as tools/runtime.py expects it.")
    return loader


def _editor_files() -> dict[str, bytes]:
    """Return CodeMirror's modules and all that they import, renamed so that they need no bundler."""

    def file_name(package: str) -> str:
        return package.lstrip("@").replace("/", "-") + ".js"

    files: dict[str, bytes] = {}
    wanted = list(EDITOR_PACKAGES)
    for package in wanted:
        folder = NODE_MODULES / package
        manifest = json.loads((folder / "package.json").read_text("utf-8"))
        code = (folder / (manifest.get("module") or manifest["exports"]["import"])).read_text("utf-8")
        wanted += sorted({found[2] for found in IMPORT.finditer(code)} - set(wanted))
        code = IMPORT.sub(lambda found: f"{found[1]}'./{file_name(found[2])}'", code)
        files["editor/" + file_name(package)] = code.encode()
    return files


def licence_notices() -> str:
    """Return our licence, followed by that of every package that the site's code may come from."""
    sections = [
        f"Maze Escape\n\n{(ROOT / 'LICENSE').read_text('utf-8')}",
        (ROOT / "static/notices.txt").read_text("utf-8"),
    ]
    for name in LICENCES_OF_PYODIDE:
        licence = NODE_MODULES / f"spdx-license-list/licenses/{name}.json"
        sections.append(json.loads(licence.read_text("utf-8"))["licenseText"])
    for wheel in WHEELS:
        terms = zipfile.Path(FOLDER / wheel.file_name, wheel.stem + ".dist-info/licenses/LICENSE")
        sections.append(f"{wheel.project} {wheel.version}\n\n{terms.read_text(encoding='utf-8')}")
    lock = json.loads((ROOT / "package-lock.json").read_text("utf-8"))
    for place, entry in lock["packages"].items():
        folder = ROOT / place
        if not place or entry.get("dev") or not folder.exists():
            continue
        package = json.loads((folder / "package.json").read_text("utf-8"))
        author = package.get("author") or ""
        author = author["name"] if isinstance(author, dict) else re.sub(r"\s*[<(].*", "", author)
        lines = [f"{package['name']} {package['version']}", f"Licence: {package['license']}"]
        lines += [f"By {author}"] if author else []
        lines += ["\n" + path.read_text("utf-8") for path in sorted(folder.glob("LICEN[CS]E*"))]
        sections.append("\n".join(lines))
    sections += [
        path.read_text("utf-8")
        for path in sorted(PYSCRIPT.parent.glob("src/3rd-party-licenses/codemirror.*"))
    ]
    return f"\n\n{'=' * 78}\n\n".join(section.strip() for section in sections) + "\n"
