"""The Print dialog. What it shows is what the browser prints while it is open."""

from collections.abc import Callable
from typing import Any

import js

from solver.rules import rulebook
from solver.rules.book import Rulebook
from solver.title import MOST_CHARACTERS, tidy
from ui.board.board import Board
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal
from ui.paper.page import Sentence
from ui.paper.paper import Paper
from ui.parts.print import jobs
from ui.parts.print.fitted_pages import FittedPages
from ui.parts.print.jobs import DrawingChoices, DrawnMazes
from ui.parts.print.maze_set import MazeSet
from ui.parts.print.own_mazes import OwnMazes
from ui.parts.print.pages import Pages, most_squares
from ui.parts.print.preview import Preview
from ui.parts.print.tasks import ON_GRID, WRITTEN_TASKS, TaskChoice, tasks_under
from ui.platform import dom
from ui.platform.address import page_address
from ui.platform.progress import Progress, fingerprint
from ui.platform.storage import Storage
from ui.platform.tab_storage import TabStorage
from ui.platform.texts import texts
from ui.shell.waits import Waits
from ui.shell.walls import may_be_thin

# The share of the progress bar that making a set takes. Drawing it takes the rest.
MAKING = 0.7
# The fields that outlast a reload, each with the property that holds its choice.
KEPT = [(name, "value") for name in ("source", "title", "task", "search", "places")] + [
    (name, "checked") for name in ("name", "answers", "codes")
]


def _field(name: str) -> Any:
    return dom.element("print-" + name)


def _is_ticked(name: str) -> bool:
    """Tell whether a check box is both shown and ticked."""
    return bool(_field(name).checked and not _field(name).parentElement.hidden)


def _choices_for(task: str) -> DrawingChoices:
    """Return the dialog's choices, for some mazes that have this task."""
    places = int(_field("places").value)
    return {
        "task": "route" if task == ON_GRID else task,
        "search": _field("search").value,
        "thin": task == "route",
        "answers": _field("answers").checked,
        "page": page_address() if _is_ticked("codes") else "",
        "is_small": places > 1,
        "most_squares": most_squares(places),
    }


class PrintDialog:
    """Reads the dialog's choices, has the engine draw the mazes, and lays out and previews the pages.

    `save_set` is given a set's mazes to save as files, and whether to save their keys too.
    """

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        engine: Engine,
        board: Board,
        waits: Waits,
        storage: Storage,
        paper: Paper,
        save_set: Callable[[list[tuple[MazeData, bool]], bool], object],
    ) -> None:
        self._editor, self._documents, self._engine, self._waits = editor, documents, engine, waits
        self._paper, self._preview = paper, Preview()
        self._dialog, self._status = _field("dialog"), _field("status")
        self._job: Job | None = None
        self._sections: list[Pages] = []  # One for each group of mazes that have the same question.
        self._is_wanted = False  # Print was pressed, and waits for the pages.
        self._holds_places = False  # The mazes a page were chosen after the task, so they are not lowered.
        self._title = ""  # The maze's, when the field last took it.
        self._maze_seen = ""  # The fingerprint of the maze that was on the board when the choices were made.
        _field("title").maxLength = MOST_CHARACTERS
        self._tasks = TaskChoice()
        self._set, self._own = MazeSet(engine), OwnMazes(engine, board, storage)
        for signal in (self._set.changed, self._own.changed):
            signal.connect(self._refresh)
        dom.on_click(_field("save"), lambda: save_set(self._mazes_with_looks(), _field("answers").checked))
        for name in ("search", "answers", "codes"):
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

    @property
    def _is_lone(self) -> bool:
        return bool(_field("source").value == "this")

    def open(self) -> None:
        if not self.is_open:
            self._set.follow(self._editor.maze)
            self._dialog.showModal()
            self._list_own_mazes()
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
        elif not self._is_lone:  # Whoever has gone back to the board next expects its maze.
            _field("source").value, _field("places").value = "this", "1"

    def _follow_rules(self) -> None:
        """Follow a maze that takes its problem's rules a moment after it has opened, which is no edit."""
        if self.is_open and fingerprint(self._editor.maze.data) != self._maze_seen:
            self._refresh()

    def _choose_source(self, _: Any) -> None:
        _field("places").value = "1" if self._is_lone else "4"
        self._list_own_mazes()
        self._choose_layout(holds_places=False)

    def _list_own_mazes(self) -> None:
        _field("own").hidden = _field("source").value != "own"
        if not _field("own").hidden:
            self._own.list_again()

    def _mazes_with_looks(self) -> list[tuple[MazeData, bool]]:
        """Return the mazes on the pages, each with whether its walls are thin."""
        return [(maze, pages.drawn["thin"]) for pages in self._sections for maze in pages.mazes]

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
        if self._is_set:
            book = rulebook(self._set.rules)
            task = self._offer_tasks([tasks_under(book, book.has_fire, self._set.is_lattice)], [book])
            self._set.suit_task(task in WRITTEN_TASKS)
        elif self._is_lone:
            self._offer_tasks_of([[self._editor.maze.data]])
        self._keep_choices()
        _field("set").hidden, _field("progress").hidden = not self._is_set, self._is_lone
        _field("progress").value = 0
        self._preview.fade()
        self._set_state("busy")
        self._waits.show_in(self._status)
        if self._is_set:
            self._follow(self._set.get(self._draw, self._refuse), 0, MAKING)
        elif not self._is_lone:
            self._follow(self._own.get(self._draw, self._refuse), 0, MAKING)
        elif self._documents.is_opening:
            self._documents.when_open(self._refresh, lambda: self._dialog.close())
        else:
            self._draw([[self._editor.maze.data]])

    def _offer_tasks_of(self, groups: list[list[MazeData]]) -> list[str]:
        """Offer the tasks that any group can have. Return each group's: the chosen one, or its first."""
        mazes = [group[0] for group in groups]
        books = [rulebook(maze["rules"]) for maze in mazes]
        possible = [
            tasks_under(books[at], maze["cells"].find(b"F") >= 0, may_be_thin(maze))
            for at, maze in enumerate(mazes)
        ]
        chosen = self._offer_tasks(possible, books)
        return [chosen if chosen in tasks else tasks[0] for tasks in possible]

    def _offer_tasks(self, possible: list[list[str]], books: list[Rulebook]) -> str:
        """Offer the tasks in some lists, and the choices that go with the chosen one. Return that task."""
        offered = [task for tasks in possible for task in tasks]
        task = self._tasks.offer([task for at, task in enumerate(offered) if task not in offered[:at]])
        is_walked = any(book.goal == "way_out" for book in books)
        _field("search").parentElement.hidden = not (task == "order" and is_walked)
        # A code leads to a search in Watch, or else to Play.
        _field("codes").parentElement.hidden = not (task == "order" or is_walked)
        _field("save").hidden = self._is_lone or task in WRITTEN_TASKS
        return task

    def _drop(self) -> None:
        """Cancel the job under way, and throw the pages away."""
        self._engine.cancel(self._job)
        self._paper.fill([])
        for pages in self._sections:
            pages.release()
        self._sections, self._is_wanted = [], False

    def _cancel(self) -> None:
        self._drop()
        self._stop("cancelled", "print.cancelled", {})
        _field("again").focus()

    def _draw(self, groups: list[list[MazeData]]) -> None:
        tasks = [_field("task").value] if self._is_set else self._offer_tasks_of(groups)
        asked = [(mazes, _choices_for(tasks[at])) for at, mazes in enumerate(groups)]

        def finish(drawn: list[DrawnMazes]) -> None:
            number = 0 if self._is_lone else 1
            for at, (mazes, choices) in enumerate(asked):
                self._sections.append(Pages(mazes, choices, drawn[at], number))
                number += len(mazes)
            self._lay_out()
            if self._is_wanted:
                self.print()

        drawing = self._engine.call_in_slices(jobs.draw_groups, asked)
        self._follow(drawing.then(finish, self._refuse), MAKING, 1 - MAKING)

    def _follow(self, job: Job | None, before: float, share: float) -> None:
        """Show a job's progress in its `share` of the bar, after the part that comes `before`."""
        if job is not None:
            self._job = job
            job.on_progress = lambda done: setattr(_field("progress"), "value", before + share * done)

    def _lay_out(self) -> None:
        self._keep_choices()
        if not self._sections:
            return
        fitted = []
        for pages in self._sections:
            pages.title = tidy(_field("title").value) or texts("app.title")
            pages.has_name = _field("name").checked
            fitted.append(FittedPages(pages, int(_field("places").value), self._preview))
        if any(each.is_cramped or each.layout.is_strip_short for each in fitted) and self._lower_places():
            return
        for each in fitted:
            if each.is_cramped:
                rows, columns = each.cells_to_write_in()
                self._stop("refused", "print.cramped", {"rows": rows, "columns": columns})
                return
        built = [page for each in fitted for page in each.questions()]
        built += [page for each in fitted for page in each.keys(self._is_lone)]
        self._preview.show(built)
        self._paper.fill(built)
        notes = [note for each in fitted for note in each.notes()]
        self._set_state("ready", [note for at, note in enumerate(notes) if note not in notes[:at]])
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
        _field("save").disabled = state != "ready"
        dom.set_aria(_field("go"), "disabled", state not in ("ready", "busy"))
        said = [dom.make("p", texts(key, **values), class_="notice") for key, values in notes or []]
        _field("notes").replaceChildren(*said)
