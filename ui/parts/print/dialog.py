"""The Print dialog. What it shows is what the browser prints while it is open."""

from typing import Any

import js

from solver import link
from solver.rules import rulebook
from solver.sheets import allows_thin_walls
from solver.title import MOST_CHARACTERS, tidy
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal
from ui.paper.page import Sentence
from ui.paper.paper import Paper
from ui.paper.question import has_needed_marks
from ui.parts.print import jobs
from ui.parts.print.fitting import WRITING_MM, Fitting, Layout, Room
from ui.parts.print.jobs import DrawingChoices, DrawnMazes
from ui.parts.print.maze_set import MazeSet
from ui.parts.print.pages import Pages, most_squares
from ui.parts.print.preview import Preview
from ui.parts.print.tasks import WRITTEN_TASKS, TaskChoice, tasks_under
from ui.parts.print.words import is_blocked
from ui.platform import dom
from ui.platform.address import page_address
from ui.platform.progress import Progress, fingerprint
from ui.platform.tab_storage import TabStorage
from ui.platform.texts import texts
from ui.shell.waits import Waits

# The least width of a passage for a pencil.
PENCIL_MM = 1
# The share of the progress bar that making a set takes. Drawing it takes the rest.
MAKING = 0.7
# The fields that outlast a reload, each with the property that holds its choice.
KEPT = [(name, "value") for name in ("source", "title", "task", "search", "places")] + [
    (name, "checked") for name in ("name", "answers", "codes", "thin")
]


def _field(name: str) -> Any:
    return dom.element("print-" + name)


def _is_ticked(name: str) -> bool:
    """Tell whether a check box is both shown and ticked."""
    return bool(_field(name).checked and not _field(name).parentElement.hidden)


class PrintDialog:
    """Reads the dialog's choices, has the engine draw the mazes, and lays out and previews the pages."""

    def __init__(
        self, editor: Editor, documents: Documents, engine: Engine, waits: Waits, paper: Paper
    ) -> None:
        self._editor, self._documents, self._engine, self._waits = editor, documents, engine, waits
        self._paper, self._preview = paper, Preview()
        self._dialog, self._status = _field("dialog"), _field("status")
        self._job: Job | None = None
        self._pages: Pages | None = None
        self._is_wanted = False  # Print was pressed, and waits for the pages.
        self._holds_places = False  # The mazes a page were chosen after the task, so they are not lowered.
        self._title = ""  # The maze's, when the field last took it.
        self._maze_seen = ""  # The fingerprint of the maze that was on the board when the choices were made.
        _field("title").maxLength = MOST_CHARACTERS
        self._tasks = TaskChoice()
        self._set = MazeSet(engine)
        self._set.changed.connect(self._refresh)
        for name in ("search", "answers", "codes", "thin"):
            dom.on(_field(name), "change", lambda _: self._refresh())
        dom.on(_field("task"), "change", lambda _: self._choose_layout(holds_places=False))
        dom.on(_field("places"), "change", lambda _: self._choose_layout(holds_places=True))
        dom.on(_field("source"), "change", self._choose_source)
        dom.on(_field("name"), "change", lambda _: self._lay_out())
        dom.on(_field("title"), "input", lambda _: self._lay_out())
        dom.on_click(_field("go"), self.print)
        dom.on_click(_field("again"), self._refresh)
        dom.on_click(_field("cancel"), self._cancel)
        dom.on(self._dialog, "close", lambda _: self._refresh())
        for signal in (editor.committed, editor.opened):
            signal.connect(self._follow_maze)
        editor.changed.connect(self._follow_rules)
        self._progress = Progress("print", TabStorage())
        self._resume_choices()

    @property
    def is_open(self) -> bool:
        return bool(self._dialog.open)

    @property
    def _is_set(self) -> bool:
        return bool(_field("source").value == "set")

    def open(self) -> None:
        if not self.is_open:
            self._set.follow(self._editor.maze)
            self._dialog.showModal()
        _field("title").placeholder = texts("app.title")
        self._refresh()

    def print(self) -> None:
        """Print now, or as soon as the pages are there. If they never will be, print the plain sheet."""
        state = self._dialog.getAttribute("data-state")
        self._is_wanted = state == "busy" and self._engine.state != "failed"
        if state in ("ready", "busy") and not self._is_wanted:
            pictures = js.Array.of(*[picture.decode() for picture in dom.each("#paper img")])
            # A picture fails to decode only if the pages were replaced meanwhile.
            js.Promise.all(pictures).then(lambda _: js.print(), lambda _: None)

    def _resume_choices(self) -> None:
        kept = self._progress.resume("choices")
        if kept:
            self._title = kept["maze_title"]
            for name, holder in KEPT:
                setattr(_field(name), holder, kept["fields"][name])
            # The same pages have to come back, so neither the set nor the mazes a page follow the task anew.
            self._set.is_for_writing = self._is_set and _field("task").value in WRITTEN_TASKS
            self._holds_places = kept["maze"] == fingerprint(self._editor.maze.data)
            if not self._holds_places:
                self._follow_maze()

    def _keep_choices(self) -> None:
        fields = {name: getattr(_field(name), holder) for name, holder in KEPT}
        self._progress.keep({"fields": fields, "maze": self._maze_seen, "maze_title": self._title})

    def _follow_maze(self) -> None:
        """Follow a change of the open maze. An import or a resize may end even while the dialog is open."""
        if self.is_open:
            self._refresh()
        elif self._is_set:  # Whoever has gone back to the board next expects its maze.
            _field("source").value, _field("places").value = "this", "1"

    def _follow_rules(self) -> None:
        """Follow a maze that takes its problem's rules a moment after it has opened, which is no edit."""
        if self.is_open and fingerprint(self._editor.maze.data) != self._maze_seen:
            self._refresh()

    def _choose_source(self, _: Any) -> None:
        _field("places").value = "4" if self._is_set else "1"
        self._choose_layout(holds_places=False)

    def _choose_layout(self, holds_places: bool) -> None:
        self._holds_places = holds_places
        self._refresh()

    def _refresh(self) -> None:
        self._drop()
        if not self.is_open:
            self._preview.show([])
            return
        if self._editor.maze.title != self._title:
            self._title = _field("title").value = self._editor.maze.title
        self._maze_seen = fingerprint(self._editor.maze.data)
        self._offer_choices()
        self._keep_choices()
        _field("no-thin").hidden = True
        _field("set").hidden, _field("progress").hidden = not self._is_set, not self._is_set
        _field("progress").value = 0
        self._preview.fade()
        self._set_state("busy")
        self._waits.show_in(self._status)
        if self._is_set:
            self._follow(self._set.get(self._draw, self._refuse), 0, MAKING)
        elif self._documents.is_opening:
            self._documents.when_open(self._refresh, lambda: self._dialog.close())
        else:
            self._draw([self._editor.maze.data])

    def _offer_choices(self) -> None:
        """Show only the choices that have a meaning under the rules of the mazes to print."""
        maze = self._editor.maze
        book = rulebook(self._set.rules) if self._is_set else maze.rulebook
        has_fire = book.has_fire and (self._is_set or maze.cells.find(b"F") >= 0)
        task, is_walked = self._tasks.offer(tasks_under(book, has_fire)), book.goal == "way_out"
        _field("search").parentElement.hidden = not (task == "order" and is_walked)
        _field("thin").parentElement.hidden = not (task == "route" and allows_thin_walls(book))
        # A code leads to a search in Watch, or else to Play.
        _field("codes").parentElement.hidden = not (task == "order" or is_walked)
        if self._is_set:
            self._set.suit_task(task in WRITTEN_TASKS)

    def _drop(self) -> None:
        """Cancel the job under way, and throw the pages away."""
        self._engine.cancel(self._job)
        self._paper.fill([])
        if self._pages is not None:
            self._pages.release()
        self._pages, self._is_wanted = None, False

    def _cancel(self) -> None:
        self._drop()
        self._stop("cancelled", "print.cancelled", {})
        _field("again").focus()

    def _draw(self, mazes: list[MazeData]) -> None:
        places = int(_field("places").value)
        choices: DrawingChoices = {
            "task": _field("task").value,
            "search": _field("search").value,
            "thin": _is_ticked("thin"),
            "answers": _field("answers").checked,
            "page": page_address() if _is_ticked("codes") else "",
            "is_small": places > 1,
            "most_squares": most_squares(places),
        }

        def finish(drawn: DrawnMazes) -> None:
            self._pages = Pages(mazes[0], choices, drawn, self._is_set)
            self._lay_out()
            if self._is_wanted:
                self.print()

        drawing = self._engine.call_in_slices(jobs.draw, mazes, choices)
        self._follow(drawing.then(finish, self._refuse), MAKING, 1 - MAKING)

    def _follow(self, job: Job | None, before: float, share: float) -> None:
        """Show a job's progress in its `share` of the bar, after the part that comes `before`."""
        if job is not None:
            self._job = job
            job.on_progress = lambda done: setattr(_field("progress"), "value", before + share * done)

    def _lay_out(self) -> None:
        self._keep_choices()
        pages = self._pages
        if pages is None:
            return
        pages.title = tidy(_field("title").value) or texts("app.title")
        pages.has_name = _field("name").checked
        height, width, figures = pages.maze["height"], pages.maze["width"], pages.drawn["figures"]
        fitting = Fitting(figures, max(height, width))

        def measure(layout: Layout) -> Room:
            return self._preview.measure(pages.trial_question(layout))

        layout = fitting.questions(int(_field("places").value), measure)
        room = measure(layout)
        is_cramped = pages.choices["task"] in WRITTEN_TASKS and fitting.cell_mm(room) < WRITING_MM
        if (is_cramped or layout.is_strip_short) and self._lower_places():
            return
        if is_cramped:
            rows, columns = fitting.cells_to_write_in(room, height, width)
            self._stop("refused", "print.cramped", {"rows": rows, "columns": columns})
            return
        built = pages.questions(layout)
        if figures[0]["answer"] is not None:
            fewest = layout.places if self._is_set else 1
            built += pages.keys(
                fitting.keys(fewest, lambda each: self._preview.measure(pages.trial_key(each)))
            )
        self._preview.show(built)
        self._paper.fill(built)
        _field("no-thin").hidden = pages.drawn["thin"] == pages.choices["thin"]
        self._set_state("ready", _notes(pages, fitting.cell_mm(room), layout))
        texts.say(self._status, "print.pages", count=len(built))

    def _lower_places(self) -> bool:
        """Start again with fewer mazes a page, unless that number was chosen or is 1. Tell whether it did."""
        places, is_wanted = _field("places"), self._is_wanted
        if places.selectedIndex == 0 or self._holds_places:
            return False
        places.selectedIndex -= 1
        self._refresh()
        self._is_wanted = is_wanted
        return True

    def _refuse(self, refusal: Refusal) -> None:
        self._stop("refused", refusal["error"], refusal["values"])

    def _stop(self, state: str, key: str, values: dict[str, Any]) -> None:
        """Show a message in place of the pages."""
        self._paper.fill([])
        self._preview.show([])
        self._set_state(state)
        texts.say(self._status, key, **values)

    def _set_state(self, state: str, notes: list[Sentence] | None = None) -> None:
        dom.show_state(self._dialog, state)
        dom.set_aria(_field("go"), "disabled", state not in ("ready", "busy"))
        said = [dom.make("p", texts(key, **values), class_="notice") for key, values in notes or []]
        _field("notes").replaceChildren(*said)


def _notes(pages: Pages, cell_mm: float, layout: Layout) -> list[Sentence]:
    """Return the warnings that someone should read before making thirty copies."""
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
