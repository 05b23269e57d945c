"""`python -m tools build OUT`: the whole static site.

All the code lies in a folder named after its content, because GitHub Pages lets
browsers keep any file for ten minutes. The runtime has a folder of its own, so that a new
version of the page does not make anyone download Pyodide again.
"""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path

from tools import bundles, preview
from tools.compiler import packed_compiler
from tools.imports import read
from tools.markup import filled, style_sheet
from tools.project import ROOT, ToolError, fetch_packages
from tools.runtime import licence_notices, runtime_files
from tools.wheel import WHEELS, fetch_wheels
from tools.worker_script import worker_script

# The script of the frame in which someone's code runs. That frame can load nothing, so it is inline there.
GUARD_HASH = base64.b64encode(hashlib.sha256(read("ui/parts/check/guard.js").encode()).digest()).decode()
# PyScript does not start without 'unsafe-eval', and makes its workers from blobs.
POLICY = (
    f"default-src 'self'; script-src 'self' 'unsafe-eval' 'sha256-{GUARD_HASH}'; worker-src 'self' blob:; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'"
)
STATIC = ("boot.js", "bridge.js", "icon.svg", "icon-512.png")
FIRST_PYTHON = ("startup.py", "main.py", "page.json")
MARKER = "<!-- The build adds its tags here. -->"


def build(out: Path, site_url: str = "") -> None:
    """Write the site into `out`. `site_url` is where it will be published, for a link's preview."""
    fetch_packages()
    fetch_wheels()
    files = site_files(site_url)
    _empty(out)
    for name, content in files.items():
        path = out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def site_files(site_url: str = "") -> dict[str, bytes]:
    """Return the content of every file of the site, by its path."""
    tags = preview.tags(site_url) if site_url else ""
    runtime = runtime_files()
    runtime_folder = f"runtime/{_digest(runtime)}/"
    compiler_path, compiler, compiler_index = packed_compiler()
    assets = {name: (ROOT / "static" / name).read_bytes() for name in STATIC}
    for name in ("boot.js", "bridge.js"):  # The first answer waits for them, so they lose their comments.
        assets[name] = re.sub(rb"(?m)^ *//.*$", b"", assets[name])
    assets |= {
        "page.css": style_sheet().encode(),
        "main.py": bundles.for_page(bundles.MAIN).encode(),
        "startup.py": bundles.for_page(bundles.STARTUP).encode(),
        "page.json": bundles.as_json(bundles.page_files()),
        "worker.py": read(bundles.WORKER).encode(),
        "engine.tgz": bundles.archive(bundles.engine_files()),
        "parts/check-compiler.json": compiler_index,
        **bundles.part_files(),
        "parts/check-worker.js": worker_script(),
    }
    markup = filled(read("index.html"))
    manifest = read("static/manifest.webmanifest")
    version = _digest(assets | {runtime_folder: (markup + manifest + POLICY).encode()})
    assets_folder = f"assets/{version}/"
    wheels = {f"../../{runtime_folder}pyodide/{each.file_name}": f"./{each.file_name}" for each in WHEELS}
    engine = {
        "interpreter": f"../../{runtime_folder}pyodide/entry.js",
        "files": {"./engine.tgz": "./*", **wheels},
        "sync_main_only": True,
    }
    assets["engine.json"] = json.dumps(engine).encode()
    files = {
        "licenses.txt": licence_notices().encode(),
        "manifest.webmanifest": manifest.replace('"static/', f'"{assets_folder}').encode(),
        **{runtime_folder + name: content for name, content in runtime.items()},
        **{assets_folder + name: content for name, content in assets.items()},
    }
    described = json.dumps({"version": version, "files": sorted(files)}, indent=1)
    worker = f"const BUILD = {described};\n\n" + read("static/service-worker.js")
    # The files added here are left out of the offline copy.
    return files | {
        **({preview.PICTURE: preview.picture()} if site_url else {}),
        compiler_path: compiler,
        "maze-escape.tar.gz": bundles.archive(_package_files()),
        "index.html": _index(
            markup.replace(MARKER, MARKER + tags), assets_folder, runtime_folder, list(runtime)
        ).encode(),
        "service-worker.js": worker.encode(),
        ".nojekyll": b"",
    }


def _package_files() -> dict[str, str]:
    """Return the files that pip needs to install the command from the site."""
    paths = [path for path in (ROOT / "solver").rglob("*.*") if "__pycache__" not in path.parts]
    names = sorted(path.relative_to(ROOT).as_posix() for path in paths if not path.name.startswith("."))
    return {name: read(name) for name in ("pyproject.toml", "README.md", "LICENSE", *names)}


def _digest(files: dict[str, bytes]) -> str:
    """Return a short hash of these files' names and contents."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]


def _index(markup: str, assets: str, runtime: str, runtime_names: list[str]) -> str:
    """Return index.html with the built paths, the security policy, and hints for what to fetch early."""
    # Without these hints each file is asked for only when the one before it has arrived.
    modules = [name for name in runtime_names if re.match(r"pyscript/|micropython/.*\.mjs", name)]
    fetched = [runtime + "micropython/micropython.wasm", *(assets + name for name in FIRST_PYTHON)]
    hints = [f'<link rel="modulepreload" href="{runtime}{name}">' for name in modules]
    hints += [f'<link rel="preload" href="{path}" as="fetch" crossorigin>' for path in fetched]
    for old, new in (
        ('"static/', f'"{assets}'),
        ('src="main.py"', f'src="{assets}main.py"'),
        ('data-assets=""', f'data-assets="{assets}"'),
        ('"runtime/', f'"{runtime}'),
        ('"./runtime/', f'"./{runtime}'),
        (MARKER, f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'),
        ("</head>", "".join(f"  {hint}\n" for hint in hints) + "</head>"),
    ):
        if old not in markup:
            raise ToolError(f"index.html no longer contains {old}, which the build rewrites.")
        markup = markup.replace(old, new)
    return markup


def _empty(out: Path) -> None:
    """Remove an earlier build's folders, and refuse to write over anything else."""
    if not out.exists() or all(path.name.startswith(".") for path in out.iterdir()):
        return
    if not all((out / name).exists() for name in ("licenses.txt", "assets", "runtime")):
        raise ToolError(f"{out} holds files that are not a build of this site. Choose a new or empty folder.")
    shutil.rmtree(out / "assets")
    shutil.rmtree(out / "runtime")
    shutil.rmtree(out / "compiler", ignore_errors=True)
