"""The project's Python and messages, packed so that each interpreter gets what it imports in one request."""

import gzip
import io
import json
import tarfile
from collections.abc import Iterable
from functools import cache

from tools.erasure import (
    names_only,
    with_short_indents,
    without_annotations,
    without_checking,
    without_prose,
    without_types,
)
from tools.imports import folders_of, follow, imports_in, read
from tools.markup import filled
from tools.porting import ported, refuse_unstable_sort
from tools.project import ROOT

MAIN, STARTUP, WORKER = "main.py", "ui/platform/startup.py", "ui/engine/worker.py"
# A part that imports from one of these also gets its style, its messages, and any markup.html.
SHARED = ("ui/recipe", "ui/stepping")
PAGE_JOB_MARKS = ("@also_on_page", "@on_page_until_engine")


@cache
def for_page(path: str) -> str:
    """Return the copy of a module that MicroPython gets: without types, prose and test cases."""
    source = read(path)
    if path.startswith("solver/problems/") and ("/catalog/" in path or "case" in path):
        source = without_checking(source)
    if path.endswith("/jobs.py") and not any(mark in source for mark in PAGE_JOB_MARKS):
        return names_only(source)
    source = without_prose(without_types(source))
    refuse_unstable_sort(path, source)
    return with_short_indents(without_annotations(ported(source)))


def part_entries() -> dict[str, str]:
    """Return each part's entry module by its folder. They are what main.py imports inside functions."""
    main = for_page(MAIN)
    lazy = imports_in(main, lazy_too=True) - imports_in(main, lazy_too=False)
    return {path.rpartition("/")[0]: path for path in sorted(lazy)}


def page_files() -> dict[str, str]:
    """Return the files that the first answer needs, apart from the two that PyScript fetches itself."""
    files = follow([MAIN], for_page, lazy_too=False)
    del files[MAIN], files[STARTUP]
    return files | _messages(set(folders_of(files)) - set(part_entries()))


def engine_files() -> dict[str, str]:
    """Return the files that the engine needs: its worker, every jobs.py, and all that they use."""
    jobs = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("ui/**/jobs.py")]
    files = follow([WORKER, *jobs], read, lazy_too=True)
    for path in sorted([*ROOT.glob("solver/**/templates/*.*"), *ROOT.glob("solver/**/model_solutions/*.py")]):
        files[path.relative_to(ROOT).as_posix()] = path.read_text("utf-8")
    # The engine names its messages by their keys, but `solver` opens its tables as it is imported.
    return files | _messages(folder for folder in folders_of(files) if folder.startswith("solver"))


def part_files() -> dict[str, bytes]:
    """Return each part's bundle: its Python, markup, style, and the messages of it and its jobs."""
    loaded, packed = page_files().keys() | {STARTUP}, {}
    for folder, entry in part_entries().items():
        files = follow([entry], for_page, lazy_too=False)
        entries = [path for path in files if path.endswith("/jobs.py")]
        # A part that a job imports only inside a function is there by then, with its own messages.
        jobs = [path for path in follow(entries, read, lazy_too=True) if not path.startswith("ui/parts/")]
        jobs += follow(entries, read, lazy_too=False)
        shared = [each for each in SHARED if each in folders_of(files)]
        sections = [each for each in folders_of(files) if each.startswith(folder + "/")]
        files |= _messages([folder, *sections, *shared, *folders_of(jobs)])
        part = folder.rpartition("/")[2]
        name, transport = "parts/" + part, read("ui/stepping/transport.html").replace("PART", part)
        markup = "".join(_files_named("markup.html", [folder, *shared]).values())
        for path, section in _files_named("markup.html", sections).items():
            markup = markup.replace(f"<!-- {path.split('/')[-2]} -->", section)
        styles = _files_named("style.css", shared) | _files_named("style.css", [folder])
        packed[name + ".json"] = as_json(
            {path: text for path, text in files.items() if path not in loaded},
            html=filled(markup.replace("<!-- transport -->", transport)),
            css="".join((styles | _files_named("style.css", sections)).values()),
        )
        packed |= {f"{name}-{path.name}": path.read_bytes() for path in (ROOT / folder).glob("*.js")}
    return packed


def _messages(folders: Iterable[str]) -> dict[str, str]:
    tables = _files_named("messages.json", folders)
    return {path: _compact_json(json.loads(text)) for path, text in tables.items()}


def _compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _files_named(name: str, folders: Iterable[str]) -> dict[str, str]:
    paths = sorted(f"{folder}/{name}" for folder in folders)
    return {path: read(path) for path in paths if (ROOT / path).exists()}


def as_json(files: dict[str, str], **more: str) -> bytes:
    """Pack files as the JSON that `ui.platform.startup.install` takes."""
    tables = [path for path in files if path.endswith(".json")]
    bundle = {"folders": folders_of(files), "files": list(files.items()), "tables": tables, **more}
    return _compact_json(bundle).encode()


def archive(files: dict[str, str]) -> bytes:
    """Pack files as a .tgz, which PyScript can unpack. The same files always give the same bytes."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for folder in folders_of(files):
            entry = tarfile.TarInfo(folder)
            entry.type, entry.mode = tarfile.DIRTYPE, 0o755
            tar.addfile(entry)
        for name, text in files.items():
            content = text.encode()
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return gzip.compress(packed.getvalue(), mtime=0)
