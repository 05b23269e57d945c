"""Takes the manual's screenshots from a fresh build, in Chromium: `python -m tools screenshots`.

Each scene is a function that uses the page as a person would, and leaves it as it should be pictured.
"""

import argparse
import io
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, FilePayload, Page, expect, sync_playwright

from tools.build import build
from tools.chromium import FLAGS, find_chromium
from tools.project import ROOT
from tools.serve import Server

FOLDER = ROOT / "docs" / "images"
WIDTH, HEIGHT = 1280, 800
# A palette of this many colours makes a much smaller file, which looks the same.
COLOURS = 256
PATIENCE_MS = 180_000
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

# A solution with a common mistake: the second search keeps the visited marks of the first.
WRONG_SOLUTION = ROOT / "tests/solutions/programmers-159993/wrong/visited_kept.1.py"
HOMEWORK = ROOT / "tests/solutions/boj-2178"
HANDED_IN = (
    "right/plain.py",
    "wrong/off_by_one.1.py",
    "wrong/depth_first.1.py",
    "right/tests_when_taken.py",
    "wrong/off_by_one.1.py",
    "wrong/swapped.1.py",
)
WATCHED_MAZE = "SOOOOXOOO,OXXOOXOXO,OOOOOOOXO,OXOXXXOOO,OOOOOOOXE"


def open_page(page: Page, fragment: str = "") -> None:
    """Open the site with this link, and wait until Pyodide has loaded."""
    page.goto("#" + fragment)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")


def paste_wrong_solution(page: Page) -> None:
    expect(page.locator("#check-run")).to_be_enabled()
    page.evaluate("text => navigator.clipboard.writeText(text)", WRONG_SOLUTION.read_text("utf-8"))
    page.press(".cm-content", "ControlOrMeta+A")
    page.press(".cm-content", "ControlOrMeta+V")


def first_screen(page: Page) -> None:
    open_page(page)


def draw(page: Page) -> None:
    rows = "SOOOXOOOOXb,OXXOXOXXOXO,OO33ROOXOOO,OX33XXOXXXX,OXOOOXOOOOO,OXXXOXXXXBX,OOrXOOOXEOO"
    open_page(page, f"rules=keys,terrain&maps={rows}")


def fire(page: Page) -> None:
    rows = "XXXOXXXXXXX,XOOOOOOOOOX,XOXXXOXXXOX,XOXOOOXOOOX,XOXOXXXOXXX,XFXOOSXOOOX,XOXXXOXXXOX,XOOOXOOOXOX"
    open_page(page, f"rules=fire,edge&maps={rows},XOXOXXXOXOX,XOOOOOOOOOX,XXXOXXXXXOX")


def watch(page: Page) -> None:
    open_page(page, f"tab=watch&strategy=bfs&compare=astar&step=30&maps={WATCHED_MAZE}")
    expect(page.locator("#watch-dock")).to_have_attribute("data-step", "30")


def check(page: Page) -> None:
    open_page(page, "tab=check&problem=programmers-159993")
    paste_wrong_solution(page)
    page.click("#check-run")
    expect(page.locator("#check-report")).to_have_attribute("data-verdict", "failed")


def lesson(page: Page) -> None:
    open_page(page, "lesson=1")
    expect(page.locator("#watch-boards")).to_have_attribute("data-step", "0")
    for step in range(1, 7):
        page.click("#watch-next")
        expect(page.locator("#watch-boards")).to_have_attribute("data-step", str(step))


def problems(page: Page) -> None:
    check(page)
    page.click("#problem")
    expect(page.locator("#problems-count")).to_contain_text("with a fault")


def marking(page: Page) -> None:
    open_page(page, "tab=check&problem=boj-2178")
    page.click("#check-homework summary")
    page.click("#check-class")
    files: list[FilePayload] = [
        {"name": f"pupil-{number}.py", "mimeType": "", "buffer": (HOMEWORK / name).read_bytes()}
        for number, name in enumerate(HANDED_IN, 1)
    ]
    page.set_input_files("#class-files", files)
    expect(page.locator("#class-ended")).not_to_be_empty()


def watch_my_code(page: Page) -> None:
    open_page(page, "tab=check&problem=programmers-159993&maps=SOOOOOO,OXXOXXO,EXOOOXO,OXOXOXO,OOOXLOO")
    paste_wrong_solution(page)
    page.click("#check-watch")
    expect(page.locator("#trace-dock")).to_have_attribute("data-step", "0")
    page.click("#trace-lever")
    expect(page.locator("#trace-sentence")).to_contain_text("still holds")


def present(page: Page) -> None:
    open_page(page, f"tab=watch&step=20&maps={WATCHED_MAZE}")
    expect(page.locator("#watch-dock")).to_have_attribute("data-step", "20")
    page.click("#watch-present")
    expect(page.locator("#present-answer")).to_be_visible()


def print_a_set(page: Page) -> None:
    open_page(page)
    page.evaluate("() => { Math.random = () => 0.5; }")  # A fixed seed gives the same mazes on every run.
    page.keyboard.press("ControlOrMeta+P")
    page.select_option("#print-source", "set")
    page.select_option("#print-difficulty", "rising")
    page.fill("#print-count", "10")
    page.uncheck("#print-codes")  # They would point at this computer, and bring a warning.
    page.locator("#print-source").scroll_into_view_if_needed()
    expect(page.locator("#print-dialog")).to_have_attribute("data-state", "ready")
    page.evaluate("Promise.all([...document.querySelectorAll('#print-pages img')].map((it) => it.decode()))")


SCENES: dict[str, Callable[[Page], None]] = {
    "first-screen": first_screen,
    "draw": draw,
    "fire": fire,
    "lesson": lesson,
    "watch": watch,
    "check": check,
    "problems": problems,
    "watch-my-code": watch_my_code,
    "present": present,
    "print": print_a_set,
    "marking": marking,
}


def take(browser: Browser, address: str, scene: Callable[[Page], None]) -> Image.Image:
    """Play a scene in a new browser profile, and return its picture."""
    with browser.new_context(
        base_url=address,
        viewport={"width": WIDTH, "height": HEIGHT},
        locale="en-US",
        color_scheme="light",
        reduced_motion="reduce",
        permissions=["clipboard-read", "clipboard-write"],
        service_workers="block",
    ) as profile:
        page = profile.new_page()
        page.set_default_timeout(PATIENCE_MS)
        scene(page)
        page.mouse.move(0, 0)
        page.evaluate(TWO_FRAMES)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    return picture.quantize(COLOURS, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools screenshots", description="Retake the screenshots."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these, of: {', '.join(SCENES)}")
    names = parser.parse_args().names or list(SCENES)
    if unknown := [name for name in names if name not in SCENES]:
        parser.error(f"there is no screenshot called {unknown[0]}. Choose from: {', '.join(SCENES)}")

    expect.set_options(timeout=PATIENCE_MS)
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="maze-escape-") as site, Server(Path(site)) as server:
        build(Path(site))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=find_chromium(bare=True), args=FLAGS)
            for name in names:
                path = FOLDER / f"{name}.png"
                take(browser, server.address, SCENES[name]).save(path, optimize=True)
                print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB", flush=True)
        server.shutdown()


if __name__ == "__main__":
    main()
