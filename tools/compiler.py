"""Clang, as one file that the page downloads only for someone who checks C++."""

import gzip
import hashlib
import json
import re
import tempfile
from pathlib import Path

from tools.project import NODE_MODULES, ToolError

CLANG = NODE_MODULES / "@yowasp/clang/gen"
LOADER = "bundle.js"


def packed_compiler() -> tuple[str, bytes, bytes]:
    """Its path in the site, which changes only when the compiler does; its content; and its index."""
    files = {path.name: path.read_bytes() for path in sorted(CLANG.iterdir())}
    files[LOADER] = _as_function_body(files[LOADER].decode()).encode()
    whole = b"".join(files.values())
    name = f"clang-{hashlib.sha256(whole).hexdigest()[:12]}.bin"
    # Packing takes seconds, so the result lies beside the package until npm replaces that.
    kept = CLANG.parent / name
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            Path(folder, name).write_bytes(gzip.compress(whole, 6, mtime=0))
            Path(folder, name).replace(kept)
    packed, path = kept.read_bytes(), "compiler/" + name
    index = {"path": path, "bytes": len(packed), "files": [[name, len(data)] for name, data in files.items()]}
    return path, packed, json.dumps(index).encode()


def _as_function_body(module: str) -> str:
    """The page's security policy lets it import nothing that it has unpacked, but it may make a function."""
    body, count = re.subn(r"^export \{", "return {", module.replace("import.meta.url", "base"), flags=re.M)
    if count != 1 or "= globalThis.fetch;" not in body:
        raise ToolError("This Clang's loader has another form. Fit tools/compiler.py to it.")
    return '"use strict";' + body.replace("= globalThis.fetch;", "= fetch;")
