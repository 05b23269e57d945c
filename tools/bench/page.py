"""How the page feels: the delay behind a pointer, and the longest that it is ever blocked."""

from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page

from solver import Maze, solution
from tools.bench.cases import KINDS, SEEDS, Row, agree, ms, rows_of
from tools.bench.rig import Rig, cell_point, wait_until_idle

# From the page's first sight of a pointer move to the new route's pixels. Reading one back makes
# the browser paint now what it would otherwise leave to the end of the frame.
WATCH_DELAYS = """() => {
  window.delays = [];
  let moved;
  addEventListener("pointermove", () => { moved = performance.now() }, true);
  new MutationObserver(() => {
    if (!result.dataset.moves) return;
    board.getContext("2d").getImageData(0, 0, 1, 1);
    delays.push(performance.now() - moved);
    window.onDelay?.();
  }).observe(result, { attributeFilter: ["data-moves"] });
}"""
WATCH_TASKS = """window.tasks = [];
window.watcher = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
watcher.observe({ type: "longtask" });
window.answered = new Promise((go) => {
  new MutationObserver(() => document.querySelector("#result[data-moves]") && go())
    .observe(document, { subtree: true, attributeFilter: ["data-moves"] });
});"""
FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# A change of theme makes the page paint every cell again.
WATCH_PAINT = """() => {
  const request = requestAnimationFrame;
  window.framesGone = (count) => new Promise((go) => request(() => go(count && framesGone(count - 1))));
  window.requestAnimationFrame = (paint) => request((time) => {
    const began = performance.now();
    paint(time);
    board.getContext("2d").getImageData(0, 0, 1, 1);
    window.paintTime = (window.paintTime ?? 0) + performance.now() - began;
  });
}"""


def _drag_the_start(rig: Rig, rows: list[str]) -> list[float]:
    """Dragging a mark changes the route at every move, which drawing a wall seldom does."""
    with rig.new_page() as page:
        page.goto(rig.link(rows))
        wait_until_idle(page)
        rig.wait_for_quiet()
        page.mouse.move(*cell_point(page, *(Maze.from_rows(rows).start or ())))
        page.mouse.down()
        page.evaluate(WATCH_DELAYS)
        for step in range(60):
            page.mouse.move(*cell_point(page, 20 + step, 20 + step * 7 % 60))
            page.evaluate("(count) => delays.length > count || new Promise((go) => { onDelay = go })", step)
        delays: list[float] = page.evaluate("delays")
        page.mouse.up()
        agree(
            int(page.get_attribute("#result", "data-moves") or 0), solution(page.input_value("#maps").split())
        )
        return delays


def measure_drawing(rig: Rig) -> Iterator[Row]:
    for kind in KINDS:
        delays = [delay for seed in SEEDS for delay in _drag_the_start(rig, rows_of(kind, 100, seed))]
        what = f"Pointer move to route at 100×100, {kind}: 95th percentile, ms"
        yield Row(what, f"median {ms(median(delays))}", "", quantiles(delays, n=20)[-1], 16)


def _longest_task(page: Page) -> float:
    """Since the last call. The browser reports only tasks over 50 ms, so 0 means that there was none."""
    page.evaluate(FRAMES)
    durations = page.evaluate("[...tasks.splice(0), ...watcher.takeRecords()].map((task) => task.duration)")
    return float(max(durations, default=0))


def _use_a_big_maze(rig: Rig, kind: str, seed: int) -> dict[str, float]:
    with rig.new_page() as page:

        def draw() -> None:
            page.mouse.move(*cell_point(page, 300, 300))
            page.mouse.down()
            page.mouse.move(*cell_point(page, 400, 500), steps=30)
            page.mouse.up()

        def pan() -> None:
            page.click("#undo")
            page.mouse.move(500, 400)
            for _ in range(6):
                page.mouse.wheel(0, -250)
                page.mouse.down(button="middle")
                page.mouse.move(600, 450, steps=5)
                page.mouse.move(500, 400, steps=5)
                page.mouse.up(button="middle")

        def generate() -> None:
            page.click("#tab-create")
            page.select_option("#generate-kind", "backtracker" if kind == "perfect" else "random")
            for field, value in (("rows", 1000), ("columns", 1000), ("seed", seed + 100)):
                page.fill(f"#generate-{field}", str(value))
            page.click("#generate")
            page.wait_for_selector("#generate-command:not(:empty)")
            page.wait_for_selector("#redo[aria-disabled=true]")

        rows = rows_of(kind, 1000, seed)
        page.add_init_script(WATCH_TASKS)
        steps = {
            "drawing on it": draw,
            "zooming and panning it": pan,
            "generating 1000×1000": generate,
        }
        page.goto(rig.link(rows))
        agree(page.evaluate("answered.then(() => +result.dataset.moves)"), solution(rows))
        longest = {"opening a 1000×1000 link in a new profile": _longest_task(page)}
        # The first wait puts Playwright's own script into the page, which is a long task of its own.
        wait_until_idle(page)
        rig.wait_for_quiet()
        _longest_task(page)
        for name, step in steps.items():
            step()
            page.wait_for_selector("#result[data-moves]")
            longest[name] = _longest_task(page)
        return longest


def _paint_time(rig: Rig, rows: list[str]) -> float:
    with rig.new_page() as page:
        page.goto(rig.link(rows))
        wait_until_idle(page)
        page.evaluate(WATCH_PAINT)
        page.emulate_media(color_scheme="dark")
        return float(page.evaluate("framesGone(30).then(() => paintTime)"))


def measure_big(rig: Rig) -> Iterator[Row]:
    runs = {kind: [_use_a_big_maze(rig, kind, seed) for seed in SEEDS] for kind in KINDS}
    for step in runs["open"][0]:
        worst = max(run[step] for of_kind in runs.values() for run in of_kind)
        usual = max(median(run[step] for run in of_kind) for of_kind in runs.values())
        yield Row(f"Longest task while {step}, ms", f"worst of all runs {worst:.0f} ms", "", usual, 50)
    small, big = (
        median(_paint_time(rig, rows_of("25% walls", side, seed)) for seed in SEEDS) for side in (316, 1000)
    )
    yield Row("Painting, ten times the cells", ms(big), ms(small), big / small, 12)
