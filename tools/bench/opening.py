"""From opening a link to its painted answer, beside a minimal PyScript page on Pyodide."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.bench.cases import SEEDS, Row, agree, ms, rows_of
from tools.bench.rig import Rig

LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8}
# Resolves in the frame that shows the answer, with the bytes of every request that had begun by then.
WATCH = """window.answered = new Promise((resolve) => {
  const observer = new MutationObserver(([{ target }]) => {
    observer.disconnect();
    requestAnimationFrame(() => {
      const requests = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      const bytes = requests.reduce((sum, request) => sum + request.transferSize, 0);
      resolve([performance.now(), bytes, +target.dataset.moves]);
    });
  });
  observer.observe(document, { subtree: true, attributeFilter: ["data-moves"] });
})"""


def _write_minimal_page(rig: Rig) -> str:
    config = json.dumps({"interpreter": "./" + rig.path("runtime/*/pyodide/pyodide.mjs")})
    (rig.folder / "minimal.html").write_text(
        f"""<!doctype html><script type="module" src="{rig.path("runtime/*/pyscript/core.js")}"></script>
<p id="result"></p><script type="py" config='{config}'>
{Path(__file__).with_name("textbook.py").read_text()}
import js
result = js.document.getElementById("result")
result.textContent = result.dataset.moves = solution(js.location.hash[1:].split(","))
</script>"""
    )
    return rig.address + "minimal.html"


def _open(rig: Rig, address: str) -> tuple[float, int, int]:
    with rig.new_page() as page:
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", LINE)
        page.add_init_script(WATCH)
        page.goto(address, wait_until="domcontentloaded")
        time, size, moves = page.evaluate("answered")
        return time, size, moves


def measure(rig: Rig) -> Iterator[Row]:
    minimal = _write_minimal_page(rig)
    ours, theirs = [], []
    for seed in SEEDS:
        rows = rows_of("25% walls", 100, seed)
        ours.append(_open(rig, rig.link(rows)))
        theirs.append(_open(rig, f"{minimal}#{','.join(rows)}"))
        agree(ours[-1][2], theirs[-1][2])
    time, their_time = (median(run[0] for run in runs) for runs in (ours, theirs))
    size, their_size = (median(run[1] for run in runs) / 1000 for runs in (ours, theirs))
    yield Row("Link to painted answer, 100×100", ms(time), ms(their_time), time / their_time, 0.2)
    yield Row("Loaded before the answer, in kB", f"{size:.0f} kB", f"{their_size:,.0f} kB", size, 450)
