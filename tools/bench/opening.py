"""From opening a link to its painted answer, beside a minimal PyScript page on Pyodide."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.bench.cases import SEEDS, Measurement, assert_same, in_ms, rows_of
from tools.bench.site import BenchSite

LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8}
# `shown` resolves in the frame that has an element to match SELECTOR, with the bytes of every request that
# had begun by then. A Generate button is pressed as soon as there is one.
OBSERVE = """window.shown = new Promise((resolve) => {
  let isPressed = false;
  const observer = new MutationObserver(() => {
    const button = document.querySelector("#generate-recipe #generate");
    if (button && !isPressed) {
      isPressed = true;
      button.click();
    }
    if (!document.querySelector(SELECTOR)) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const requests = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      const bytes = requests.reduce((sum, request) => sum + request.transferSize, 0);
      resolve([performance.now(), bytes, +document.querySelector("#result").dataset.moves]);
    });
  });
  observer.observe(document, { subtree: true, attributes: true, childList: true });
})"""
ANSWER = "#result[data-moves]"
# For each tab, the fields of a link to it, and the element that shows that it has done its work.
TABS = {
    "a step of Watch": ("tab=watch&step=300", '#watch-boards[data-step="300"]'),
    "Explain's count of routes": ("tab=explain", "#explain[data-state=routes]"),
    "Create's first maze": ("tab=create", ":not([hidden]) > #generate-made[data-text]"),
}


def _write_minimal_page(site: BenchSite) -> str:
    config = json.dumps({"interpreter": "./" + site.path("runtime/*/pyodide/pyodide.mjs")})
    (site.folder / "minimal.html").write_text(
        f"""<!doctype html><script type="module" src="{site.path("runtime/*/pyscript/core.js")}"></script>
<p id="result"></p><script type="py" config='{config}'>
{Path(__file__).with_name("textbook.py").read_text()}
import js
result = js.document.getElementById("result")
result.textContent = result.dataset.moves = solution(js.location.hash[1:].split(","))
</script>"""
    )
    return site.address + "minimal.html"


def _open(site: BenchSite, address: str, selector: str = ANSWER) -> tuple[float, int, int]:
    """Open an address on a slow line. Return the time and bytes until an element shows, and the answer."""
    with site.new_page() as page:
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", LINE)
        page.add_init_script(OBSERVE.replace("SELECTOR", json.dumps(selector)))
        page.goto(address, wait_until="domcontentloaded")
        time, size, moves = page.evaluate("shown")
        return time, size, moves


def measure(site: BenchSite) -> Iterator[Measurement]:
    minimal = _write_minimal_page(site)
    yield from _measure_answer(site, minimal)
    yield from _measure_tabs(site, minimal)


def _measure_answer(site: BenchSite, minimal: str) -> Iterator[Measurement]:
    ours, theirs = [], []
    for seed in SEEDS:
        rows = rows_of("25% walls", 100, seed)
        ours.append(_open(site, site.link(rows)))
        theirs.append(_open(site, f"{minimal}#{','.join(rows)}"))
        assert_same(ours[-1][2], theirs[-1][2])
    time, their_time = (median(run[0] for run in runs) for runs in (ours, theirs))
    size, their_size = (median(run[1] for run in runs) / 1000 for runs in (ours, theirs))
    yield Measurement(
        "Link to painted answer, 100×100", in_ms(time), in_ms(their_time), time / their_time, 0.2
    )
    yield Measurement("Loaded before the answer, in kB", f"{size:.0f} kB", f"{their_size:,.0f} kB", size, 450)


def _measure_tabs(site: BenchSite, minimal: str) -> Iterator[Measurement]:
    mazes = [rows_of("25% walls", 21, seed) for seed in SEEDS]
    their_time = median(_open(site, f"{minimal}#{','.join(rows)}")[0] for rows in mazes)
    for name, (fields, selector) in TABS.items():
        links = [site.link(rows).replace("#", f"#{fields}&") for rows in mazes]
        time = median(_open(site, address, selector)[0] for address in links)
        yield Measurement(f"Link to {name}, 21×21", in_ms(time), in_ms(their_time), time / their_time, 0.25)
