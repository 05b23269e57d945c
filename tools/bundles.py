"""The project's Python and messages, packed so that each interpreter gets them in one request."""

import gzip
import io
import json
import re
import tarfile

from solver.generators import GENERATORS
from tools.project import ROOT

# The part of `solver` that also runs on MicroPython.
SOLVER_CORE = (
    "__init__",
    "errors",
    "limits",
    "link",
    "maze",
    "reach",
    "route",
    "route_lines",
    "route_shape",
    "rows",
    "search",
)
# The tables of messages that a part needs besides its own: those of the solver's readers.
ALSO_SAYS = {"importer": ("reading", "pictures")}


def read(*patterns: str) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def page_files() -> dict[str, bytes]:
    """What the page needs for its first answer."""
    core = [f"solver/{name}.py" for name in SOLVER_CORE]
    files = read(*core, "ui/*.py", "ui/jobs/__init__.py", "ui/jobs/core.py")
    del files["ui/worker.py"], files["ui/startup.py"]
    return files | {"messages.json": (ROOT / "static/messages/page.json").read_bytes()}


def page_bundle() -> bytes:
    return as_json(page_files())


def part_files() -> dict[str, bytes]:
    """A JSON file for each part that loads when first wanted: every package in `ui` but the jobs."""

    def text(path: str) -> str:
        return (ROOT / path).read_text("utf-8") if (ROOT / path).exists() else ""

    def messages(name: str) -> str:
        tables = [
            json.loads(text(f"static/messages/{table}.json") or "{}")
            for table in (name, *ALSO_SAYS.get(name, ()))
        ]
        return json.dumps(
            {key: entry for table in tables for key, entry in table.items()}, ensure_ascii=False
        )

    kinds = "".join(f'<option value="{kind}" data-text="kind.{kind}"></option>' for kind in GENERATORS)
    names = sorted({path.parent.name for path in ROOT.glob("ui/*/__init__.py")} - {"jobs"})
    return {
        f"parts/{name}.json": as_json(
            read(f"ui/{name}/*.py"),
            messages=messages(name),
            html=text(f"static/parts/{name}.html").replace("<!-- generators -->", kinds),
            css=text(f"static/parts/{name}.css"),
        )
        for name in names
    }


def style_sheet() -> bytes:
    """page.css with its imports written out, which saves the first paint a round trip."""
    names = re.findall(r'@import "(.+)";', (ROOT / "static/page.css").read_text("utf-8"))
    return b"\n".join((ROOT / "static" / name).read_bytes() for name in names)


def engine_files() -> dict[str, bytes]:
    return read("solver/**/*.py", "ui/**/*.py")


def as_json(files: dict[str, bytes], **more: str) -> bytes:
    """What `ui.startup.write_files` takes."""
    listed = [[path, content.decode()] for path, content in files.items()]
    return json.dumps({"files": listed, **more}, ensure_ascii=False).encode()


def archive(files: dict[str, bytes]) -> bytes:
    """A .tgz, which PyScript unpacks with no further download. The same files give the same bytes."""
    folders = sorted({name[:at] for name in files for at, letter in enumerate(name) if letter == "/"})
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for folder in folders:
            entry = tarfile.TarInfo(folder)
            entry.type, entry.mode = tarfile.DIRTYPE, 0o755
            tar.addfile(entry)
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return gzip.compress(packed.getvalue(), mtime=0)
