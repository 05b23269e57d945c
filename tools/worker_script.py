"""The script of the worker in which someone's code runs.

That worker can load nothing, and Chromium starts no module worker in a sandboxed frame. So
ui/parts/check/worker.js and all that it imports are joined into one classic script.
"""

import json
import posixpath
import re

from tools.project import NODE_MODULES, ROOT, ToolError

ENTRY = "ui/parts/check/worker.js"
# Where the harness imports the WASI shim from, and where it lies.
WASI_FOLDER, WASI_SHIM = "solver/languages/harness/wasi/", NODE_MODULES / "@bjorn3/browser_wasi_shim/dist"
# LeetCode's JavaScript libraries, as in the harness's libraries.mjs. Each file needs only those before it.
LIBRARIES = {
    "lodash": ["lodash/lodash.min"],
    "@datastructures-js/queue": ["@datastructures-js/queue/src/queue"],
    "@datastructures-js/deque": ["@datastructures-js/deque/src/deque"],
    "@datastructures-js/priority-queue": [
        "@datastructures-js/heap/src/heap",
        "@datastructures-js/priority-queue/src/priorityQueue",
        "@datastructures-js/priority-queue/src/minPriorityQueue",
        "@datastructures-js/priority-queue/src/maxPriorityQueue",
    ],
}
# A module runs when it is first wanted.
LOADER = """const loaded = {};
const loadModule = (name) => (loaded[name] ??= modules[name]());
"""

_STATEMENT = r"(?<![^\n;}])"
_FROM = re.compile(_STATEMENT + r'(import|export)\b ?([\w\s,{}*]+?) ?from ?"([^"]+)";')
_LISTED = re.compile(_STATEMENT + r"export ?(\{[\w\s,]+\});")
_DECLARED = re.compile(_STATEMENT + r"export ((?:const|class|function|async function) (\w+))")
_LEFT_OVER = re.compile(_STATEMENT + r"(?:import|export)\b.{0,40}")


def worker_script() -> bytes:
    """Return worker.js, the modules that it imports and LeetCode's libraries, as one script."""
    bodies = {name: _library_body(parts) for name, parts in LIBRARIES.items()}
    wanted = [ENTRY]
    for path in wanted:
        file = WASI_SHIM / path.removeprefix(WASI_FOLDER) if path.startswith(WASI_FOLDER) else ROOT / path
        bodies[path], imported = module_body(path, file.read_text("utf-8"))
        wanted += sorted(imported - set(wanted))
    table = "".join(f"{json.dumps(name)}() {{\n{body}\n}},\n" for name, body in bodies.items())
    script = f'"use strict";\nconst modules = {{\n{table}}};\n{LOADER}loadModule({json.dumps(ENTRY)});\n'
    return f"(() => {{\n{script}}})();\n".encode()


def module_body(path: str, code: str) -> tuple[str, set[str]]:
    """Turn a module into the body of a function that returns its exports. Also return what it imports."""
    imported: set[str] = set()
    exports: list[str] = []

    def link(found: re.Match[str]) -> str:
        keyword, clause, address = found.groups()
        other = posixpath.normpath(posixpath.join(posixpath.dirname(path), address))
        imported.add(other)
        module = f"loadModule({json.dumps(other)})"
        if whole := re.fullmatch(r"\* ?as (\w+)", clause):
            values = {whole[1]: module}
        else:
            values = {new: f"{module}.{old}" for old, new in _names_in(clause)}
        if keyword == "import":
            return "".join(f"const {name} = {value};" for name, value in values.items())
        exports.extend(f"{name}: {value}" for name, value in values.items())
        return ""

    def export_listed(found: re.Match[str]) -> str:
        exports.extend(f"{new}: {old}" for old, new in _names_in(found[1]))
        return ""

    def export_declared(found: re.Match[str]) -> str:
        exports.append(found[2])
        return found[1]

    code = _DECLARED.sub(export_declared, _LISTED.sub(export_listed, _FROM.sub(link, code)))
    if left_over := _LEFT_OVER.search(code):
        raise ToolError(f"{path} has a statement that tools/worker_script.py cannot join: {left_over[0]}")
    return f"{code}\nreturn {{ {', '.join(exports)} }};", imported


def _names_in(clause: str) -> list[tuple[str, str]]:
    """Return the old and the new name of each item in a clause such as `one, { two, three as third }`."""
    default, _, listed = clause.rstrip("} ").partition("{")
    items = [item.split() for item in listed.split(",") if item.strip()]
    if name := default.strip(", "):
        items.append(["default", name])
    return [(words[0], words[-1]) for words in items]


def _library_body(parts: list[str]) -> str:
    """Join CommonJS files into a function's body. They share their `exports`, which `require` gives."""
    codes = [(NODE_MODULES / f"{part}.js").read_text("utf-8") for part in parts]
    head = "const exports = {}, module = { exports }, require = () => exports;\n"
    body = "".join(f"(function () {{\n{code}\n}}).call(globalThis);\n" for code in codes)
    return f"{head}{body}return module.exports;"
