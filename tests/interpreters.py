"""Runs Python on the page's two interpreters, under Node.js."""

import functools
import json
import subprocess

from tools import bundles
from tools.project import ROOT
from tools.wheel import WHEELS, fetch_wheel

_part_files = functools.cache(bundles.part_files)


def run_on(interpreter, code, data, part=""):
    """Run code on "micropython" or "pyodide", with `data` defined. Returns the JSON that it prints."""
    files = bundles.page_files() if interpreter == "micropython" else bundles.engine_files()
    packed = _part_files() if part else {}
    for name in part.split():  # It may name several.
        files |= json.loads(packed[f"parts/{name}.json"])["files"]
    files["data.json"] = json.dumps(data, ensure_ascii=False)
    program = f"import json\ndata = json.loads(open('data.json').read())\n{code}"
    (decoder,) = [fetch_wheel(wheel) for wheel in WHEELS if wheel.project == "charset-normalizer"]
    done = subprocess.run(
        ["node", ROOT / "tests/interpreters.mjs", interpreter],
        input=json.dumps({"files": files, "wheel": str(decoder), "code": program}),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr[-3000:]
    assert not done.stdout.startswith("Traceback"), done.stdout[
        :3000
    ]  # That of a job, which its runner caught.
    return json.loads(done.stdout)
