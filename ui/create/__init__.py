"""The Create tab: generators, and a gallery of examples."""

import js

from solver.maze import MAX_SIDE
from ui import browser, records
from ui.create.gallery import GALLERY
from ui.engine import Job
from ui.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.page import Page
    from ui.sheet import Fields


class CreateTab:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._job: Job | None = None
        self._kind = browser.element("generate-kind")
        self._density = browser.element("generate-density")
        browser.on(browser.element("generate-form"), "submit", self._generate)
        browser.on(self._kind, "change", lambda _: self._describe())
        browser.on(self._density, "input", lambda _: self._describe())
        browser.on_click(browser.element("generate-cancel"), self._stop)
        self._made: object = None
        page.editor.opened.connect(self._stop)
        for signal in (page.editor.committed, page.editor.opened):
            signal.connect(self._show_made)
        page.engine.state_changed.connect(self._show_status)
        self._describe()

    def show(self, parameters: dict[str, str]) -> None:
        browser.element("gallery").replaceChildren(*[self._card(name, rows) for name, rows in GALLERY])

    def hide(self) -> None:
        self._stop()

    def _card(self, name: str, rows: list[str]) -> "Any":
        page, maze = self._page, Sheet.of_rows(rows).fields()
        title = page.texts.say(browser.make("b"), "gallery." + name)
        lesson = page.texts.say(browser.make("span", class_="hint"), f"gallery.{name}_lesson")
        card = browser.make(
            "button", page.board.thumbnail(maze), browser.make("span", title, lesson), type="button"
        )

        def choose() -> None:
            self._stop()
            page.documents.bring(maze, records.GIVEN)

        browser.on_click(card, choose)
        return card

    def _describe(self) -> None:
        say = self._page.texts.say
        say(browser.element("generate-about"), f"kind.{self._kind.value}_about")
        say(browser.element("generate-density-name"), "generate.density", percent=self._density.value)
        self._density.parentElement.hidden = self._kind.value != "random"

    def _generate(self, event: "Any") -> None:
        event.preventDefault()
        page = self._page
        rows, columns, seed = (browser.element("generate-" + name) for name in ("rows", "columns", "seed"))
        if not (rows.checkValidity() and columns.checkValidity()):
            page.notices.error("map.bad_size", limit=MAX_SIDE)
            return
        if not seed.checkValidity():
            page.notices.error("generate.bad_seed")
            return
        request = {
            "kind": self._kind.value,
            "height": int(rows.valueAsNumber),
            "width": int(columns.valueAsNumber),
            "seed": seed.value or str(int(js.Math.random() * 1_000_000)),
            "density": int(self._density.value) / 100 if self._kind.value == "random" else None,
        }

        def finish(reply: "Fields") -> None:
            self._stop()
            if "error" in reply:
                page.notices.report(reply)
                return
            page.documents.bring(reply, records.GIVEN)
            self._made = self._position()
            density = "" if request["density"] is None else f" --density {request['density']}"
            command = "maze-escape generate {kind} --size {height}x{width} --seed {seed}".format(**request)
            page.texts.say(browser.element("generate-made"), "generate.made", seed=request["seed"])
            browser.element("generate-command").textContent = command + density
            self._show_made()

        self._stop()
        page.notices.clear_error()
        bar = browser.element("generate-progress")
        bar.removeAttribute("value")
        self._job = page.engine.submit("create.generate", lambda: request, finish, finish)
        self._job.on_progress = lambda progress: bar.setAttribute("value", str(progress))
        self._show_status()

    def _position(self) -> object:
        """Differs for another maze or after an edit, and is the same again after an undo."""
        history = self._page.editor.history
        return history, history.done[-1:]

    def _show_made(self) -> None:
        browser.element("generate-made").parentElement.hidden = self._made != self._position()

    def _stop(self) -> None:
        self._page.engine.cancel(self._job)
        self._job = None
        self._show_status()

    def _show_status(self) -> None:
        browser.element("generate-busy").hidden = self._job is None
        self._page.texts.say(browser.element("generate-status"), self._page.waits.message)


def mount(page: "Page") -> CreateTab:
    return CreateTab(page)
