"""The choice of a set of new mazes. The set is kept until its recipe changes, or another is asked for."""

from collections.abc import Callable

import js

from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal, Refuse
from ui.parts.print import jobs
from ui.platform import dom
from ui.platform.signals import Signal
from ui.recipe.fields import RecipeFields

MOST_MAZES = 60


class MazeSet:
    def __init__(self, engine: Engine) -> None:
        self.changed = Signal()
        self._engine, self._count = engine, dom.element("print-count")
        self._fields = RecipeFields(dom.element("print-recipe"), "print")
        self._mazes: list[MazeData] = []
        self._count.max = MOST_MAZES
        self._fields.set(rows=29, columns=29, lever=False)
        self._fields.changed.connect(self._renew)
        dom.on(self._count, "change", lambda _: self._renew())
        dom.on_click(dom.element("print-another"), self._renew)

    def follow_create(self) -> None:
        """After a maze has been generated, a set is more of the same."""
        if RecipeFields.latest is not None:
            self._fields.copy(RecipeFields.latest)
            self._mazes, RecipeFields.latest = [], None

    def get(self, done: Callable[[list[MazeData]], object], refuse: Refuse) -> Job | None:
        """Returns the job, if the set has yet to be made."""

        def keep(mazes: list[MazeData]) -> None:
            self._mazes = mazes
            done(mazes)

        def fail(refusal: Refusal) -> None:
            refuse(refusal)
            self._fields.offer_size(refusal)

        if self._mazes:
            done(self._mazes)
        elif not self._count.checkValidity():
            refuse({"error": "print.bad_count", "values": {"most": MOST_MAZES}})
        elif recipe := self._fields.read(refuse):
            count, seed = int(self._count.valueAsNumber), int(js.Math.random() * 1e9)
            return self._engine.call_in_slices(jobs.make_set, recipe, count, seed).then(keep, fail)
        return None

    def _renew(self) -> None:
        self._mazes = []
        self.changed.emit()
