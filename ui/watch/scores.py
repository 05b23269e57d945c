"""The table of all the strategies on this maze. It is worked out only while it is open."""

from ui import browser
from ui.engine import Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.page import Page
    from ui.sheet import Fields

COLUMNS = ("visited", "frontier", "moves")


class Scores:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._details = browser.element("watch-scores")
        self._body = browser.element("watch-rows")
        self._due: list[str] = []
        self._job: Job | None = None
        browser.on(self._details, "toggle", lambda _: self._toggle())
        page.waits.add(lambda: self._job is not None, self._call_off)

    def add_rows(self, names: list[str]) -> None:
        for name in names:
            head = self._page.texts.say(browser.make("th", scope="row"), "watch.name_" + name)
            cells = [browser.make("td") for _ in COLUMNS]
            self._body.append(browser.make("tr", head, *cells, id="watch-row-" + name))

    def start(self, names: list[str]) -> None:
        """Forget the figures, and work out those of the strategies named."""
        for cell in browser.each("td", self._body):
            cell.textContent = "…" if names else "–"
            cell.className = ""
        self._due = list(names)
        self._advance()

    def _toggle(self) -> None:
        self._advance()
        if self._details.open:
            self._details.scrollIntoView(False)

    def _call_off(self) -> None:
        if self._job is not None:
            self._details.open = False

    def _advance(self) -> None:
        page = self._page
        page.engine.cancel(self._job)
        self._job = None
        if self._due and self._details.open:
            sheet, fields = page.editor.sheet, {"name": self._due[0]}
            self._job = page.engine.submit(
                "watch.tally", lambda: sheet.fields() | fields, self._accept, self._fail
            )
        page.waits.refresh()

    def _accept(self, figures: "Fields") -> None:
        cells = browser.each("td", browser.element("watch-row-" + self._due.pop(0)))
        for at, column in enumerate(COLUMNS):
            cells[at].textContent = f"{figures[column]:,}"
        answer = self._page.answers.answer
        if answer is not None and figures["moves"] > answer["moves"]:
            cells[-1].className = "watch-longer"
            cells[-1].append(f" (+{figures['moves'] - answer['moves']:,})")
        self._advance()

    def _fail(self, refusal: "Fields") -> None:
        self._call_off()
        self._page.notices.report(refusal)
