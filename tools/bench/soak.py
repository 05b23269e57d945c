"""Measures whether memory leaks, over many edits and many restarts of the checker's worker."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from tools.bench import textbook
from tools.bench.cases import Measurement, rows_of
from tools.bench.site import BenchSite, wait_until_idle
from ui.editing.history import MAX_STEPS

EDITS, RESTARTS = 2000, 20
# Scripts of one type share an interpreter, so this one sees the page's own heap.
# mem_info has the proxies in use on Python's side fifth, and on JavaScript's seventh.
PAGE_PROBE = """
import gc, js, jsffi
js.window.collect = lambda: gc.collect()
js.window.probe = lambda: js.Array.of(gc.mem_alloc(), jsffi.mem_info()[4] + jsffi.mem_info()[6])
"""
# Added to the benchmark's own copy of the engine.
ENGINE_PROBE = """
import gc, js, pyodide_js
from pyodide.ffi import create_proxy
def _probe():
    gc.collect()
    return to_js([pyodide_js._module.HEAPU8.length, len(gc.get_objects())])
js.probe = create_proxy(_probe)
"""
# Each edit waits for its answer, as a person would, so that none is skipped.
EDIT = """async (count) => {
  const press = (key) => board.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true }));
  let answered;
  const observer = new MutationObserver(() => result.dataset.moves && answered());
  observer.observe(result, { attributeFilter: ["data-moves"] });
  press("PageDown");
  for (let done = 0; done < count; done++) {
    press(done % 160 < 80 ? "ArrowRight" : "ArrowLeft");
    await new Promise((resolve) => { answered = resolve; press(" ") });
  }
  press("PageUp");
  observer.disconnect();
}"""


def _census(page: Page) -> dict[str, float]:
    """Collect garbage, and return how much of each resource the page and the engine hold."""
    session = page.context.new_cdp_session(page)
    # Each side frees its proxies only once the other side has collected.
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
        page.evaluate("new Promise((go) => setTimeout(go, 200)).then(() => collect())")
    heap, proxies = page.evaluate("probe()")
    engine_heap, engine_objects = page.workers[0].evaluate("probe()")
    return {
        "JavaScript heap, kB": session.send("Runtime.getHeapUsage")["usedSize"] / 1000,
        "MicroPython heap, kB": heap / 1000,
        "live proxies": proxies,
        "engine's memory, kB": engine_heap / 1000,
        "engine's objects": engine_objects,
        "workers": len(page.workers),
    }


def _compare(what: str, before: dict[str, float], after: dict[str, float]) -> Iterator[Measurement]:
    for name, began in before.items():
        yield Measurement(
            f"After {what}: {name}", f"{after[name]:,.0f}", f"{began:,.0f} before", after[name] / began, 1.25
        )


def _restart_checker(page: Page, count: int) -> None:
    for _ in range(count):
        with page.expect_worker() as started:
            page.click("#check-run")
        page.wait_for_function("() => document.querySelector('#panel-check progress').value > 0")
        with started.value.expect_event("close"):
            page.click("#check-stop")


def measure(site: BenchSite) -> Iterator[Measurement]:
    with site.new_page() as page:
        site.append("assets/*/worker.py", ENGINE_PROBE)
        page.goto(site.link(rows_of("25% walls", 100, seed=0)))
        wait_until_idle(page)
        page.add_script_tag(content=PAGE_PROBE, type="mpy")
        page.wait_for_function("() => window.probe")
        page.evaluate(EDIT, MAX_STEPS)  # Fills the undo history, which is meant to grow that far.
        before = _census(page)
        page.evaluate(EDIT, EDITS)
        yield from _compare(f"{EDITS:,} edits", before, _census(page))

        page.click("#problem")
        page.click("#problems-rows [value=programmers-159993]")
        page.click("#tab-check")
        page.locator(".cm-content").fill(Path(textbook.__file__).read_text())
        _restart_checker(page, 1)
        before = _census(page)
        _restart_checker(page, RESTARTS)
        yield from _compare(f"{RESTARTS} restarts", before, _census(page))
