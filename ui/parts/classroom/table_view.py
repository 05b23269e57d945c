"""Shows a class's table. Whatever comes from a pupil goes in as text."""

from collections.abc import Callable
from typing import Any

from solver.checker.marking.grades import VERDICTS, commonest_mistakes
from ui.parts.classroom.rows import WAITING, Row
from ui.platform import dom
from ui.platform.texts import texts


class TableView:
    """Fills the counts, the commonest mistakes and the rows. A row is drawn again only when it has changed.

    `toggle` gets a row whose name was pressed, with its element, and `show` one whose counter-example was.
    """

    def __init__(self, toggle: Callable[[Row, Any], object], show: Callable[[Row], object]) -> None:
        self._toggle, self._show = toggle, show
        self._body = dom.element("class-rows")
        self._rows: list[Row] = []
        self._lines: list[Any] = []
        self._drawn: list[tuple[object, ...]] = []
        dom.on(self._body, "click", self._press)

    def draw(self, rows: list[Row], running: Row | None) -> None:
        if rows is not self._rows:
            self._rows, self._lines, self._drawn = rows, [], []
            self._body.replaceChildren()
        for row in rows:
            if row.place == len(self._lines):
                self._lines.append(self._new_line(row))
                self._drawn.append(())
            state = (row.grade, row.why, row is running, texts.language)
            if state != self._drawn[row.place]:
                self._drawn[row.place] = state
                self._fill_line(self._lines[row.place], row, row is running)
        self._draw_totals(rows)

    def _new_line(self, row: Row) -> Any:
        name = dom.make(
            "button", dom.make("bdi", row.label), type="button", translate="no", aria_expanded="false"
        )
        # The roles are stated, since a phone's layout would take them away.
        cells = [dom.make("td", role="cell") for _ in range(3)]
        line = dom.make(
            "tr", dom.make("th", name, role="rowheader"), *cells, role="row", data_place=row.place
        )
        self._body.append(line)
        return line

    def _fill_line(self, line: Any, row: Row, is_running: bool) -> None:
        grade = row.shown_grade
        _, verdict, mistake, example = line.children
        state = "running" if is_running else grade["verdict"]
        line.setAttribute("data-verdict", state)
        verdict.textContent = texts("class." + state)
        is_plain = row.grade is None and row.why == WAITING
        mistake.textContent = "" if is_plain else grade["words"][texts.language]["mistake"]
        example.replaceChildren()
        if grade["link"]:
            words = texts("class.show", size=grade["size"])
            example.append(dom.make("button", words, type="button", aria_label=f"{words}: {row.label}"))

    def _draw_totals(self, rows: list[Row]) -> None:
        verdicts = [row.grade["verdict"] if row.grade else "unchecked" for row in rows]
        counts = [(verdict, verdicts.count(verdict)) for verdict in VERDICTS]
        totals = [texts("class.count_" + verdict, count=count) for verdict, count in counts if count]
        totals = [total.replace(" ", "\u00a0") for total in totals]  # A line breaks only between two.
        dom.element("class-totals").textContent = texts(
            "class.totals", count=len(rows), totals=" · ".join(totals)
        )
        commonest = commonest_mistakes([row.grade for row in rows if row.grade])
        dom.element("class-commonest").hidden = not commonest
        dom.element("class-mistakes").replaceChildren(
            *[
                dom.make(
                    "li", dom.make("b", texts("class.files", count=count)), " ", texts("mistake." + name)
                )
                for name, count in commonest
            ]
        )

    def _press(self, event: Any) -> None:
        if not event.target.matches("[data-place] button, [data-place] button *"):
            return
        line = event.target.closest("tr")
        row = self._rows[int(line.getAttribute("data-place"))]
        if event.target.matches("th *"):
            self._toggle(row, line)
        else:
            self._show(row)
