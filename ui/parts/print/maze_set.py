"""The choice of a set of new mazes. The set is kept until its recipe changes, or another is asked for."""

from collections.abc import Callable

import js

from solver.sheets import MOST_CELLS_A_SIDE, RISING
from ui.editing.editable_maze import EditableMaze
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal, RefusalHandler
from ui.parts.print import jobs
from ui.parts.print.jobs import MadeSet
from ui.parts.print.rules_choice import RulesChoice
from ui.platform import dom
from ui.platform.progress import Progress
from ui.platform.signals import Signal
from ui.platform.tab_storage import TabStorage
from ui.platform.texts import texts
from ui.recipe.fields import RecipeFields

MOST_MAZES = 60
# The fields of a set whose cells are numbered by hand. It has some 25 open cells, and several wait at a time.
FOR_WRITING = {"kind": "random", "rows": "6", "columns": "6"}
# The side of such a set if its kind was chosen, which every kind can have. No set this small is changed.
SIDE_FOR_WRITING = 9
_SIDES = ("rows", "columns")


class MazeSet:
    """The fields that describe a set of mazes, and the set that was made from them."""

    def __init__(self, engine: Engine) -> None:
        self.changed = Signal()
        self._engine, self._count = engine, dom.element("print-count")
        self._fields = RecipeFields(dom.element("print-recipe"), "print", engine)
        self._fields.field("difficulty").append(texts.say(dom.make("option", value=RISING), "print.rising"))
        self._fields.field("shape-row").after(dom.element("print-rising"))
        self._mazes: list[MazeData] = []
        self._count.max = MOST_MAZES
        self._fields.set(rows=29, columns=29, lever=False)
        self._rules = RulesChoice(self._fields)
        self._progress = Progress("print", TabStorage())
        kept = self._progress.resume("set")
        self._links: list[str] = kept["links"] if kept else []
        if kept:
            self._fields.set(**kept["recipe"])
            self._count.value = len(self._links)
        self.is_for_writing = False  # Whether the set is meant for a task of writing in its cells.
        # The fields that such a task replaced, and the set that they had given.
        self._replaced_fields: dict[str, str] = {}
        self._replaced_links: list[str] = []
        self._chosen_fields: set[str] = set()
        for name in FOR_WRITING:
            self._note_choices_of(name)
        self._fields.changed.connect(self._renew)
        dom.on(self._count, "change", lambda _: self._renew())
        dom.on_click(dom.element("print-another"), self._renew)

    @property
    def rules(self) -> str:
        return str(self._fields.field("rules").value)

    @property
    def is_lattice(self) -> bool:
        return self._fields.is_lattice

    def follow(self, maze: EditableMaze) -> None:
        """Take up the recipe of the maze that was last generated. A first set takes the open maze's rules."""
        if self._fields.take_latest():
            self._mazes, self._links = [], []
            self.is_for_writing, self._replaced_fields, self._chosen_fields = False, {}, set()
        elif not self._links:
            self._rules.choose(maze.rules, maze.problem)
        self._rules.offer(maze)

    def suit_task(self, is_for_writing: bool) -> None:
        """Make the mazes small for a task of writing in their cells, and bring the others back after it."""
        was_for_writing, self.is_for_writing = self.is_for_writing, is_for_writing
        if is_for_writing and not was_for_writing:
            self._make_small()
        elif self._replaced_fields and not is_for_writing:
            self._fields.set(**self._replaced_fields)
            self._mazes, self._links, self._replaced_fields = [], self._replaced_links, {}

    def get(self, done: Callable[[list[list[MazeData]]], object], refuse: RefusalHandler) -> Job | None:
        """Call `done` with the mazes, as one group. Return the job, if they have yet to be made or opened."""

        def keep(made: MadeSet) -> None:
            self._mazes, self._links = made["mazes"], made["links"]
            self._progress.keep({"links": self._links, "recipe": self._fields.choices()})
            done([self._mazes])

        def fail(refusal: Refusal) -> None:
            refuse(refusal)
            self._fields.offer_size(refusal)

        chosen = self._fields.choices()
        dom.element("print-rising").hidden = chosen["difficulty"] != RISING or bool(chosen["shape"])
        if self._mazes:
            done([self._mazes])
        elif self._links:
            return self._engine.call(jobs.open_set, self._links).then(keep, fail)
        elif not self._count.checkValidity():
            refuse({"error": "print.bad_count", "values": {"most": MOST_MAZES}})
        elif recipe := self._fields.read(refuse):
            count, seed = int(self._count.valueAsNumber), int(js.Math.random() * 1e9)

            def keep_new(made: MadeSet) -> None:
                self._fields.point_out_lost_detail(recipe, MOST_CELLS_A_SIDE)
                keep(made)

            return self._engine.call_in_slices(jobs.make_set, recipe, count, seed).then(keep_new, fail)
        return None

    def _make_small(self) -> None:
        """Take a size for writing, unless the size was chosen, is small already, or has a shape to hold."""
        now = self._fields.choices()
        is_small = all(0 < self._fields.field(name).valueAsNumber <= SIDE_FOR_WRITING for name in _SIDES)
        if is_small or now["shape"] or any(name in self._chosen_fields for name in _SIDES):
            return
        keeps_kind = "kind" in self._chosen_fields
        small = {name: str(SIDE_FOR_WRITING) for name in _SIDES} if keeps_kind else FOR_WRITING
        self._replaced_fields, self._replaced_links = {name: now[name] for name in small}, self._links
        self._fields.set(**small)
        self._mazes, self._links = [], []

    def _note_choices_of(self, name: str) -> None:
        """Once a field has been changed by hand, no task changes it or puts it back."""

        def note(_: object) -> None:
            self._chosen_fields.add(name)
            for each in _SIDES if name in _SIDES else [name]:
                self._replaced_fields.pop(each, None)

        dom.on(self._fields.field(name), "change", note)

    def _renew(self) -> None:
        self._mazes, self._links, self._replaced_links = [], [], []
        self.changed.emit()
