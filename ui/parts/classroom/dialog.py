"""The dialog in which a teacher marks a class's files."""

from typing import Any

import js

from solver.checker.marking.files import problem_in_name
from solver.messages import TABLE
from ui.editing import jobs as maze_jobs
from ui.editing import records
from ui.editing.class_keys import CLASS_IN_USE, CLASS_PROBLEM
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData
from ui.engine.queue import Engine, Job
from ui.engine.wire import RawBytes
from ui.engine.work import Refusal
from ui.parts.classroom import jobs
from ui.parts.classroom.details import FileDetails
from ui.parts.classroom.file_inputs import FileInputs
from ui.parts.classroom.marker import Marker
from ui.parts.classroom.rows import MOST_FILES, NO_COMPILER, ClassTable, HandedIn, Row
from ui.parts.classroom.run_bar import RunBar
from ui.parts.classroom.table_view import TableView
from ui.platform import dom
from ui.platform.address import page_address
from ui.platform.tab_storage import TabStorage
from ui.platform.texts import texts
from ui.shell.downloads import Downloads
from ui.shell.drawer import set_drawer
from ui.shell.notices import Notices
from ui.shell.picker import Picker
from ui.shell.waits import Waits

MOST_NAMES_SHOWN = 100
# The value with which the dialog closes to show a counter-example.
TO_BOARD = "board"


class ClassDialog:
    """Shows the table of the chosen problem, and gives it the files that come.

    Marking goes on while it is closed. Files wait for an answer while no problem is chosen, or most of
    their names say another.
    """

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        engine: Engine,
        notices: Notices,
        waits: Waits,
        picker: Picker,
        downloads: Downloads,
    ) -> None:
        self._editor, self._documents, self._engine, self._notices = editor, documents, engine, notices
        self._waits, self._picker, self._downloads = waits, picker, downloads
        self._dialog, self._news = dom.element("class-dialog"), dom.element("class-news")
        self._storage = TabStorage()
        self._tables: dict[str, ClassTable] = {}
        last = self._storage.get(CLASS_PROBLEM) or ""
        self._table = self._table_of(last if "problem." + last in TABLE else "")
        self._held: list[HandedIn] = []  # The files that wait for a problem,
        self._held_others: list[str] = []  # and the names of those beside them that are not code.
        self._cleared: list[Row] = []
        self._csv_job: Job | None = None
        self._is_behind = False  # Whether a notice says that marking goes on.
        self._marker = Marker(engine)
        self._view = TableView(lambda row, line: self._details.toggle(row, line), self._show_on_board)
        self._details = FileDetails(engine, lambda row: self._marker.mark_rows(self._table, [row]))
        self._run_bar = RunBar(self._marker, engine, waits)
        self._inputs = FileInputs(self._dialog, self._hold, self._refuse)
        self._marker.changed.connect(self._draw)
        self._marker.changed.connect(self._follow_behind)
        self._marker.changed.connect(downloads.hide_offer)
        picker.changed.connect(self._follow_problem)
        editor.opened.connect(lambda: notices.hide("class"))
        for name, action in (
            ("choose", lambda: picker.open_list(self._mark_as)),
            ("as-named", lambda: self._mark_as(_named_by_most(self._held))),
            ("as-chosen", lambda: self._mark_as(self._table.problem)),
            ("resume", self._resume),
            ("download", self._download_compiler),
            ("csv", self._write_csv),
            ("clear", self._clear),
            ("undo", self._undo_clear),
        ):
            dom.on_click(dom.element("class-" + name), action)
        dom.on(self._dialog, "close", self._closed)
        dom.on(js.window, "pagehide", lambda _: self._marker.stop())

    def open(self) -> None:
        """Show the table that is being marked, else the chosen problem's, else the last one."""
        chosen = self._editor.maze.problem
        if self._marker.row is None and (chosen or not self._table.rows):
            self._turn_to(chosen)
        self._show()

    def reopen(self) -> None:
        """Show the last table again, whichever problem is chosen."""
        if self._table.rows:
            self._show()
        else:
            self.open()

    def take(self, items: list[Any]) -> None:
        """Mark the files and folders that were dropped on the Check tab."""
        self._turn_to(self._editor.maze.problem)
        self._show()
        self._inputs.gather(items)

    def _show(self) -> None:
        self._notices.hide("class")
        self._is_behind, self._dialog.returnValue = False, ""
        if not self._dialog.open:
            self._dialog.showModal()
        self._draw()

    def _closed(self, _: Any) -> None:
        """Let go of the files whose question was left without an answer, and say if marking goes on."""
        if self._dialog.open:
            return
        self._held, self._held_others = [], []
        self._note_in_use()
        self._is_behind = self._marker.row is not None and self._dialog.returnValue != TO_BOARD
        self._follow_behind()

    def _follow_behind(self) -> None:
        """Keep a way back to the table in view, from closing the dialog until the marking has ended."""
        if self._is_behind:
            self._is_behind = self._marker.row is not None
            due = len([row for row in self._table.rows if row.is_due])
            if self._is_behind:
                self._notices.show("class", "class.goes_on", ("class.back", self.reopen))
            else:
                key = "class.left" if due else "class.ended"
                self._notices.show("class", key, ("class.back", self.reopen), count=due)

    def _table_of(self, problem: str) -> ClassTable:
        if problem not in self._tables:
            self._tables[problem] = ClassTable(problem, self._storage)
        return self._tables[problem]

    def _turn_to(self, problem: str) -> None:
        if problem != self._table.problem:
            self._marker.stop()
            self._marker.compiler_setback = None
            self._table = self._table_of(problem)
            if self._table.rows:
                self._storage.put(CLASS_PROBLEM, problem)
            self._downloads.hide_offer()
            self._say(None)

    def _follow_problem(self) -> None:
        """Turn to the problem of a maze that was still opening when the dialog was shown."""
        if self._dialog.open and self._editor.maze.problem and not (self._table.problem or self._held):
            self.open()

    def _hold(self, files: list[HandedIn], passed_over: list[str]) -> None:
        """Take files that have been read, and mark them unless their problem has to be asked for."""
        if not files:
            self._say("class.nothing_found")
            return
        self._say(None)
        self._held += files
        self._held_others += passed_over
        if self._table.problem and _named_by_most(self._held) in ("", self._table.problem):
            self._mark_as(self._table.problem)
        else:
            self._draw()
            dom.each("#class-question button:not([hidden]), #class-choose")[-1].focus()

    def _mark_as(self, problem: str) -> None:
        """Turn to the problem with this id, and mark by it the files that wait."""
        files, passed_over, self._held, self._held_others = self._held, self._held_others, [], []
        if problem != self._table.problem:
            self._turn_to(problem)
            self._picker.choose(problem)
        if not self._table.has_room_for(files):
            self._say("class.too_many", limit=MOST_FILES)
        elif files:
            marked = self._table.add(files, passed_over)
            self._say("class.marked_before" if marked else None, count=marked)
            self._resume()
        self._draw()

    def _resume(self) -> None:
        self._marker.mark_rows(self._table, [row for row in self._table.rows if row.is_due])

    def _download_compiler(self) -> None:
        rows = [row for row in self._table.rows if row.grade is None and row.why == NO_COMPILER]
        self._marker.mark_rows(self._table, rows, may_download=True)

    def _say(self, key: str | None, **values: object) -> None:
        self._cleared = []
        dom.element("class-undo").hidden = True
        texts.say(self._news, key, **values)

    def _refuse(self, refusal: Refusal) -> None:
        self._say(refusal["error"], **refusal["values"])

    def _draw(self) -> None:
        table, running = self._table, self._marker.row
        had_focus = self._dialog.matches(":focus-within")
        key = "class.problem_is" if table.problem else "class.no_problem"
        texts.say(dom.element("class-problem"), key, problem=table.problem)
        choose = texts.say(dom.element("class-choose"), "class.change" if table.problem else "class.choose")
        choose.hidden = running is not None
        self._draw_question()
        self._run_bar.draw(table.rows)
        self._dialog.toggleAttribute("data-empty", not table.rows)
        dom.element("class-results").hidden = dom.element("class-csv").hidden = not table.rows
        dom.element("class-clear").hidden = not table.rows or running is not None
        self._view.draw(table.rows, running)
        self._details.refresh(running)
        others = dom.element("class-others")
        others.hidden = not table.passed_over
        texts.say(others.firstElementChild, "class.passed_over", count=len(table.passed_over))
        more = "\n…" if len(table.passed_over) > MOST_NAMES_SHOWN else ""
        others.lastElementChild.textContent = "\n".join(table.passed_over[:MOST_NAMES_SHOWN]) + more
        self._note_in_use()
        # A button that has gone must not take the keyboard's place with it.
        if had_focus and not js.document.activeElement.getClientRects().length:
            dom.element("class-title").focus()

    def _draw_question(self) -> None:
        dom.element("class-question").hidden = not self._held
        named, shown = _named_by_most(self._held), self._table.problem
        key = "class.names_say" if named else "class.which_problem"
        texts.say(dom.element("class-asked"), key, count=len(self._held), problem=named)
        for name, problem in (("as-named", named), ("as-chosen", shown)):
            texts.say(dom.element("class-" + name), "class.mark_as", problem=problem).hidden = not problem

    def _note_in_use(self) -> None:
        """Have a reload open the dialog again, if it is open or is marking behind the page."""
        if self._dialog.open or self._marker.row is not None:
            self._storage.put(CLASS_IN_USE, "1")
        else:
            self._storage.put(CLASS_IN_USE, None)

    def _show_on_board(self, row: Row) -> None:
        def show(maze: MazeData) -> None:
            self._dialog.close(TO_BOARD)
            self._documents.open_maze(maze, records.GIVEN)
            self._notices.show("class", "class.on_board", ("class.back", self.reopen), name=row.label)
            set_drawer("half")
            dom.each("[data-notice=class] button")[0].focus()

        self._engine.call(maze_jobs.decode, row.shown_grade["link"]).then(show, self._refuse)

    def _write_csv(self) -> None:
        table = self._table

        def download(data: RawBytes) -> None:
            self._say(None)
            self._downloads.start(f"{table.problem}-class.csv", data, "text/csv", dom.element("class-csv"))

        self._engine.cancel(self._csv_job)
        rows = [(row.label, row.shown_grade) for row in table.rows]
        writing = self._engine.call(jobs.write_csv, table.problem, rows, page_address(), texts.language)
        self._csv_job = writing.then(download, self._refuse)
        if self._engine.state != "ready":
            self._waits.show_in(self._news)

    def _clear(self) -> None:
        self._say("class.cleared")
        self._cleared, self._marker.compiler_setback = self._table.clear(), None
        self._downloads.hide_offer()
        self._draw()
        dom.element("class-undo").hidden = False
        dom.element("class-undo").focus()

    def _undo_clear(self) -> None:
        self._table.put_back(self._cleared)
        self._say(None)
        self._draw()


def _named_by_most(files: list[HandedIn]) -> str:
    """Return the id of the problem that more than half of the files are named after, or ""."""
    named = [problem_in_name(file["name"]) for file in files]
    return "".join([problem for problem in set(named) if 2 * named.count(problem) > len(named)])
