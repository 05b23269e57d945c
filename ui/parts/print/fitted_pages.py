"""The pages of one group of mazes, in the layouts that fit the paper, with the warnings that go with them."""

from typing import Any

from solver import link
from solver.rules import rulebook
from ui.paper.page import Sentence
from ui.paper.question import has_needed_marks
from ui.parts.print.fitting import WRITING_MM, Fitting, Layout, Room
from ui.parts.print.pages import Pages
from ui.parts.print.preview import Preview
from ui.parts.print.tasks import WRITTEN_TASKS
from ui.parts.print.words import is_blocked

# The least width of a passage for a pencil.
PENCIL_MM = 1


class FittedPages:
    """Measures some pages with so many mazes on each."""

    def __init__(self, pages: Pages, places: int, preview: Preview) -> None:
        self._pages, self._preview = pages, preview
        figures = pages.drawn["figures"]
        self._fitting = Fitting(figures, max([max(figure["size"]) for figure in figures]))
        self.layout = self._fitting.questions(places, self._measure)
        self._room = self._measure(self.layout)
        self._cell_mm = self._fitting.cell_mm(self._room)
        # Whether the task is to write in the cells, and they are too small for that.
        self.is_cramped = pages.choices["task"] in WRITTEN_TASKS and self._cell_mm < WRITING_MM

    def _measure(self, layout: Layout) -> Room:
        return self._preview.measure(self._pages.trial_question(layout))

    def cells_to_write_in(self) -> tuple[int, int]:
        """Return the most rows and columns that would not be cramped."""
        return self._fitting.cells_to_write_in(self._room)

    def questions(self) -> list[Any]:
        """Return the elements of the questions' pages."""
        return self._pages.questions(self.layout)

    def keys(self, is_lone: bool) -> list[Any]:
        """Return the elements of the keys' pages, if any. A lone maze's key has a page to itself."""
        pages = self._pages
        if pages.drawn["figures"][0]["answer"] is None:
            return []
        fewest = 1 if is_lone else self.layout.places
        return pages.keys(
            self._fitting.keys(fewest, lambda each: self._preview.measure(pages.trial_key(each)))
        )

    def notes(self) -> list[Sentence]:
        """Return the warnings that someone should read before making thirty copies."""
        pages, cell_mm, layout = self._pages, self._cell_mm, self.layout
        choices, drawn = pages.choices, pages.drawn
        codes = [figure["code"] is not None for figure in drawn["figures"] if figure["squares"]]
        book, is_unmarked = rulebook(pages.maze["rules"]), not has_needed_marks(pages.maze)
        notes = (
            (
                "print.no_start" if book.leaves_by_edge else "print.unmarked",
                is_unmarked and choices["task"] == "route",
            ),
            ("print.unreached" if book.goal == "spread" else "print.blocked", is_blocked(drawn)),
            ("print.fine", (2 * cell_mm if drawn["thin"] else cell_mm) < PENCIL_MM),
            ("print.few_boxes", layout.is_strip_short),
            ("print.not_the_judges", drawn["judge_asks_more"] and choices["task"] not in WRITTEN_TASKS),
            ("print.no_code", not all(codes)),
            ("print.local", any(codes) and link.is_local(choices["page"])),
        )
        values = {"count": codes.count(False), "problem": pages.maze["problem"]}
        return [(key, values) for key, applies in notes if applies]
