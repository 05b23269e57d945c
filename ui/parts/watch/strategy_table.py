"""The table of all the strategies on this maze. It is worked out only while it is open."""

from ui.editing.answers import Answers
from ui.editing.editor import Editor
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal
from ui.parts.watch import jobs
from ui.parts.watch.jobs import StrategyCounts
from ui.platform import dom
from ui.platform.texts import texts
from ui.shell.notices import Notices
from ui.shell.waits import Waits


class StrategyTable:
    """Runs each strategy in turn, and fills its row of the table."""

    def __init__(
        self, editor: Editor, answers: Answers, engine: Engine, notices: Notices, waits: Waits
    ) -> None:
        self._editor, self._answers, self._engine, self._notices = editor, answers, engine, notices
        self._waits = waits
        self._details = dom.element("watch-scores")
        self._body = dom.element("watch-rows")
        self._rows = {row.id: row for row in dom.each("tr", self._body)}
        self._offered: list[str] = []
        self._due: list[str] = []
        self._job: Job | None = None
        dom.on(self._details, "toggle", lambda _: self._toggle())
        waits.add(lambda: self._job is not None, self._call_off)

    def offer(self, names: list[str]) -> None:
        """Show the rows of these strategies alone. If there is only one, hide the whole table."""
        self._details.hidden = len(names) == 1
        if names != self._offered:
            self._offered = names
            self._body.replaceChildren(*[self._rows["watch-row-" + name] for name in names])
            texts.translate(self._body)

    def start(self, names: list[str]) -> None:
        """Forget the figures, and work out those of the strategies named."""
        for cell in dom.each("td", self._body):
            texts.say(cell, None).textContent = "…" if names else "–"
            cell.className, cell.colSpan, cell.hidden = "", 1, False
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
        self._engine.cancel(self._job)
        self._job = None
        if self._due and self._details.open and not self._details.hidden:
            counting = self._engine.call_in_slices(jobs.tally, self._editor.maze.data, self._due[0])
            self._job = counting.then(self._accept, self._fail)
        self._waits.refresh()

    def _accept(self, figures: StrategyCounts | None) -> None:
        cells, answer = dom.each("td", dom.element("watch-row-" + self._due.pop(0))), self._answers.answer
        if figures is None:
            texts.say(cells[0], "watch.unfit").colSpan = len(cells)
            cells[1].hidden = cells[2].hidden = True
        else:
            for at, figure in enumerate((figures["visited"], figures["frontier"], figures["cost"])):
                cells[at].textContent = f"{figure:,}"
            if answer is not None and figures["cost"] > answer["cost"]:
                cells[-1].className = "watch-longer"
                cells[-1].append(f" (+{figures['cost'] - answer['cost']:,})")
        self._advance()

    def _fail(self, refusal: Refusal) -> None:
        self._call_off()
        self._notices.report(refusal)
