"""The third-party files that the site needs, and their licence notices."""

import json
import re
from pathlib import Path

from tools.project import NODE_MODULES, ROOT

PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
MICROPYTHON = NODE_MODULES / "@micropython/micropython-webassembly-pyscript"
PYODIDE = NODE_MODULES / "pyodide"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# PyScript's core, and the plugins that it loads at start-up.
PYSCRIPT_CHUNKS = (
    "core",
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)


def runtime_files() -> dict[str, bytes]:
    """Each file's content, by its path inside the site's runtime folder."""
    sources: dict[str, Path] = {"pyscript/core.js": PYSCRIPT / "core.js"}
    for chunk in PYSCRIPT_CHUNKS:
        sources |= {f"pyscript/{path.name}": path for path in PYSCRIPT.glob(f"{chunk}-*.js")}
    sources |= {f"micropython/{name}": MICROPYTHON / name for name in ("micropython.mjs", "micropython.wasm")}
    sources |= {f"pyodide/{name}": PYODIDE / name for name in PYODIDE_FILES}
    sources["pyodide/entry.js"] = ROOT / "static/pyodide-entry.js"
    return {name: path.read_bytes() for name, path in sources.items()}


def licence_notices() -> str:
    """Our licence, then that of every npm package that the site's code may come from."""
    sections = [
        f"Maze Escape\n\n{(ROOT / 'LICENSE').read_text('utf-8')}",
        (ROOT / "static/notices.txt").read_text("utf-8"),
    ]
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
