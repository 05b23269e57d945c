"""The form that generates a maze, and the gallery's cards."""

from typing import Any

import js

from solver.rules import rulebook
from solver.rules.book import Rulebook
from ui.board.board import Board
from ui.editing import records
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData, data_of_rows
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal
from ui.parts.create import jobs
from ui.parts.create.command import command_for
from ui.parts.create.difficulty_line import DifficultyLine
from ui.parts.create.gallery import GALLERY, GOAL_EXAMPLES, LESSONS, RULE_EXAMPLES
from ui.platform import dom
from ui.platform.texts import texts
from ui.recipe.fields import RecipeFields
from ui.shell.notices import Notices
from ui.shell.tabs import Tabs
from ui.shell.waits import Waits


def _recipe_fields(engine: Engine) -> RecipeFields:
    """Build the form, with the Generate button in its first row, which shows even in the lowest drawer."""
    fields = RecipeFields(dom.element("generate-recipe"), "generate", engine)
    fields.field("kinds").setAttribute("aria-describedby", "generate-about")
    fields.field("kind-row").append(dom.element("generate"))
    fields.field("kind-row").after(dom.element("generate-busy"))
    fields.field("kinds").after(dom.element("generate-about"))
    fields.field("size-row").append(dom.element("generate-seed").parentElement)
    return fields


def _promise_for(book: Rulebook) -> str:
    """Return the key of the message that says what a maze made under these rules will be like."""
    if book.goal != "way_out":
        return "generate.colours" if "colours" in book.names else "generate." + book.goal
    if book.has_fire:
        return "generate.detour" if book.leaves_by_edge or "exits" in book.names else "generate.race"
    return "generate.classic" if book.is_classic else "generate.rules"


class CreateTab:
    """The Create tab: the form that generates a maze, and the gallery of examples."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        engine: Engine,
        board: Board,
        tabs: Tabs,
        notices: Notices,
        waits: Waits,
    ) -> None:
        self._editor, self._documents, self._engine, self._board = editor, documents, engine, board
        self._tabs, self._notices, self._waits = tabs, notices, waits
        self._job: Job | None = None
        self._fields, self._difficulty = _recipe_fields(engine), DifficultyLine(editor, engine)
        self._kind = self._fields.field("kind")
        dom.on(dom.element("generate-form"), "submit", self._submit)
        self._fields.resized.connect(self._generate)
        dom.on(self._kind, "change", lambda _: self._describe_kind())
        dom.on_click(dom.element("generate-cancel"), self._stop)
        self._made_at: object = None
        editor.opened.connect(self._stop)
        for signal in (editor.committed, editor.opened):
            signal.connect(self._show_made)
        engine.state_changed.connect(self._show_status)
        self._show_made()
        self._describe_kind()

    def show(self, parameters: dict[str, str]) -> None:
        self._difficulty.switch(True)
        examples = [self._card(name, data_of_rows(rows)) for name, rows in GALLERY]
        ruled = [self._card(name, data_of_rows(rows, rules), "rule.") for name, rules, rows in RULE_EXAMPLES]
        goals = [self._card(name, data_of_rows(rows, rules), "rule.") for name, rules, rows in GOAL_EXAMPLES]
        lessons = [
            self._card(name, data_of_rows(rows, rules), watch={"strategy": right, "compare": wrong})
            for name, rules, rows, right, wrong in LESSONS
        ]
        for identifier, cards in (
            ("gallery", examples),
            ("gallery-goals", goals),
            ("gallery-rules", ruled),
            ("gallery-lessons", lessons),
        ):
            dom.element(identifier).replaceChildren(*cards)

    def hide(self) -> None:
        self._difficulty.switch(False)
        self._stop()

    def _card(
        self, name: str, maze: MazeData, titles: str = "gallery.", watch: dict[str, str] | None = None
    ) -> Any:
        """Return the button that opens an example, in Watch if `watch` has its parameters."""
        title = texts.say(dom.make("b"), titles + name)
        lesson = texts.say(dom.make("span", class_="hint"), f"gallery.{name}_lesson")
        card = dom.make("button", self._board.thumbnail(maze), dom.make("span", title, lesson), type="button")

        def choose() -> None:
            self._stop()
            self._documents.open_maze(maze, records.GIVEN)
            if watch:
                self._tabs.select("watch", watch)
                dom.element("tab-watch").focus()

        dom.on_click(card, choose)
        return card

    def _describe_kind(self) -> None:
        texts.say(dom.element("generate-about"), f"kind.{self._kind.value}_about")

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        self._generate()

    def _generate(self) -> None:
        seed, recipe = dom.element("generate-seed"), self._fields.read(self._notices.report)
        if recipe is None:
            return
        if not seed.checkValidity():
            self._notices.error("generate.bad_seed")
            return
        number = seed.value or str(int(js.Math.random() * 1_000_000))
        choices = self._fields.choices()

        def refuse(refusal: Refusal) -> None:
            self._stop()
            self._notices.report(refusal)
            self._fields.offer_size(refusal)

        def finish(maze: MazeData) -> None:
            self._stop()
            self._documents.open_maze(maze, records.GIVEN)
            self._made_at, RecipeFields.latest = self._history_position(), (choices, recipe["pixels"])
            dom.element("generate-command").textContent = command_for(recipe, number)
            dom.element("generate-shell").hidden = recipe["pixels"] is not None
            texts.say(dom.element("generate-made"), "generate.made", seed=number)
            self._show_made()
            self._fields.point_out_lost_detail(recipe)

        self._stop()
        self._notices.clear_error()
        bar = dom.element("generate-progress")
        bar.removeAttribute("value")
        self._job = self._engine.call_in_slices(jobs.generate, recipe, number).then(finish, refuse)
        self._job.on_progress = lambda progress: bar.setAttribute("value", str(progress))
        self._show_status()

    def _history_position(self) -> object:
        """Return a value that differs for another maze or after an edit, and is the same after an undo."""
        history = self._editor.history
        return history, history.done[-1:]

    def _show_made(self) -> None:
        """Show the seed only while the open maze is the one that was made, and follow its rules."""
        dom.element("generate-made").parentElement.hidden = self._made_at != self._history_position()
        rules = self._editor.maze.rules
        self._fields.set(rules=rules, problem=self._editor.maze.problem)
        book = rulebook(rules)
        key = "generate.input" if self._editor.maze.problem else _promise_for(book)
        texts.say(dom.element("generate-rules-note"), key, rules=rules)
        # What a kind says of its ways is not true once it is cut into regions, or gets loops round a fire.
        may_get_loops = book.has_fire and len(book.names) > 1
        floor, wall = list(self._editor.hooks.floor_and_wall())
        # Nor is it where a problem has no walls, or lets a route cross them.
        dom.element("generate-about").hidden = book.goal == "regions" or may_get_loops or wall != "X"
        self._fields.field("kind-name").parentElement.hidden = self._fields.field("kinds").hidden = (
            wall == floor
        )

    def _stop(self) -> None:
        self._engine.cancel(self._job)
        self._job = None
        self._show_status()

    def _show_status(self) -> None:
        dom.element("generate-busy").hidden = self._job is None
        dom.element("generate-progress").hidden = not self._engine.is_working
        if self._job is not None:
            self._waits.show_in(dom.element("generate-status"))
