"""A class's table for one problem: a row for each file. It outlasts a reload, though the files do not."""

from typing import TYPE_CHECKING, Any, TypedDict

from solver.checker.marking import CodeFileError
from solver.checker.marking.files import MOST_FILE_MEGABYTES, OTHER_LANGUAGES, language_of_file, suffix_of
from solver.checker.marking.grades import VERDICTS, Grade, grade_saying
from solver.messages import LANGUAGES, TABLE
from ui.editing.class_keys import CLASS_PROBLEM
from ui.engine.wire import RawBytes
from ui.platform.progress import PREFIX, Progress

if TYPE_CHECKING:
    from ui.platform.tab_storage import TabStorage

MOST_FILES = 500
# Why a row has no grade. Each has the message "class.why_" + reason.
WAITING, CRASHED, UNREADABLE, NO_COMPILER = "waiting", "crashed", "unreadable", "no_compiler"


class HandedIn(TypedDict):
    """A file that was dropped or chosen. It has no `data` if it `is_too_big` or could not be read."""

    name: str
    data: RawBytes | None
    digest: str  # Tells the same file, when it comes again, from another of its name.
    is_too_big: bool


class Row:
    """One file of the table. Until it has a `grade`, `why` says why not."""

    def __init__(self, place: int, name: str, digest: str, copy: int) -> None:
        self.place, self.name, self.digest = place, name, digest
        self.label = name if copy == 1 else f"{name} ({copy})"
        self.data: RawBytes | None = None
        self.grade: Grade | None = None
        self.why = WAITING

    @property
    def shown_grade(self) -> Grade:
        """The row's grade, or one that says why it was not checked."""
        return self.grade or grade_saying("unchecked", "class.why_" + self.why, {})

    @property
    def is_due(self) -> bool:
        """Whether marking should take this row. One that brought the tab down is taken only by hand."""
        return self.grade is None and self.why not in (CRASHED, UNREADABLE)


class ClassTable:
    """The rows of the problem with this id, and the names of the files that were `passed_over`."""

    def __init__(self, problem: str, storage: "TabStorage") -> None:
        self.problem = problem
        self.rows: list[Row] = []
        self.passed_over: list[str] = []
        self._storage, self._progress = storage, Progress("class", storage)
        self._restore()

    def has_room_for(self, files: list[HandedIn]) -> bool:
        known = [(row.name, row.digest) for row in self.rows]
        return (
            len(known + [file for file in files if (file["name"], file["digest"]) not in known]) <= MOST_FILES
        )

    def add(self, files: list[HandedIn], passed_over: list[str]) -> int:
        """Give each file a row, unless it has one, and return how many had been marked already."""
        unmatched, marked = list(self.rows), 0
        for file in files:
            same = [
                row for row in unmatched if row.name == file["name"] and row.digest in (file["digest"], "")
            ]
            if same:
                row = same[0]
                unmatched.remove(row)
                marked += row.grade is not None
            else:
                row = self._new_row(file["name"], "")
            if row.data is not None:
                continue
            row.data, row.digest = file["data"], file["digest"]
            if row.grade is None and row.why != CRASHED:
                self.settle(row, _grade_without_running(file), UNREADABLE if row.data is None else WAITING)
        self.passed_over += [name for name in passed_over if name not in self.passed_over]
        self._keep_head()
        return marked

    def settle(self, row: Row, grade: Grade | None, why: str = WAITING) -> None:
        """Give a row its grade, or else the reason why it has none, and keep that."""
        row.grade, row.why = grade, why
        self._keep(row, why)

    def note_running(self, row: Row) -> None:
        """Store a row as it should come back if the tab crashes before it is settled."""
        self._keep(row, CRASHED)

    def clear(self) -> list[Row]:
        """Empty the table, and return its rows for `put_back`."""
        rows, self.rows, self.passed_over = self.rows, [], []
        for row in rows:
            self._progress.resume(self._subject(row.place))
            self._progress.keep(None)
            self._storage.put(self._link_key(row.place), None)
        self._keep_head()
        return rows

    def put_back(self, rows: list[Row]) -> None:
        """Undo `clear`."""
        self.rows = rows
        for row in rows:
            self._keep(row, row.why)
        self._keep_head()

    def _new_row(self, name: str, digest: str) -> Row:
        copy = 1 + len([row for row in self.rows if row.name == name])
        self.rows.append(Row(len(self.rows), name, digest, copy))
        return self.rows[-1]

    # A record for each row, and its link apart from that, since MicroPython's JSON is slow on a long text.
    def _subject(self, place: int) -> str:
        return f"{self.problem}:{place}"

    def _link_key(self, place: int) -> str:
        return f"{PREFIX}class-link:{self._subject(place)}"

    def _keep(self, row: Row, why: str) -> None:
        self._progress.resume(self._subject(row.place))
        grade = row.grade and dict(row.grade, link="")
        self._progress.keep({"name": row.name, "digest": row.digest, "why": why, "grade": grade})
        self._storage.put(self._link_key(row.place), row.grade["link"] or None if row.grade else None)

    def _keep_head(self) -> None:
        self._progress.resume(self.problem)
        self._progress.keep({"passed_over": list(self.passed_over)} if self.passed_over else None)
        self._storage.put(CLASS_PROBLEM, self.problem if self.rows else None)

    def _restore(self) -> None:
        """Read the stored rows, as far as they are whole."""
        try:
            self.passed_over = list((self._progress.resume(self.problem) or {}).get("passed_over", []))
            while kept := self._progress.resume(self._subject(len(self.rows))):
                grade, why = kept["grade"], kept["why"]
                if "class.why_" + why not in TABLE or (grade and not _is_whole(grade)):
                    grade, why = None, WAITING
                row = self._new_row(kept["name"], kept["digest"])
                row.grade, row.why = grade, why
                if grade:
                    grade["link"] = self._storage.get(self._link_key(row.place)) or ""
        except (AttributeError, KeyError, TypeError):
            pass


def _is_whole(grade: Any) -> bool:
    """Tell whether a stored grade says only what this release can show."""
    return (
        grade["verdict"] in VERDICTS
        and all(language in grade["words"] for language in LANGUAGES)
        and all("mistake." + name in TABLE for name in grade["mistakes"])
    )


def _grade_without_running(file: HandedIn) -> Grade | None:
    """Return the grade of a file that the page cannot run, as its name or its size shows."""
    try:
        language = language_of_file(file["name"])
    except CodeFileError as error:
        return grade_saying("unchecked", "error." + error.wording, error.values)
    if language is None:
        title = OTHER_LANGUAGES.get(suffix_of(file["name"]))
        return grade_saying("unchecked", "class.no_language" if title else "class.no_code", {"found": title})
    if not language.runs_on_page:
        key = "class.needs_command" if language.has_toolchain else "class.needs_program"
        return grade_saying("unchecked", key, {"found": language.title})
    if file["is_too_big"]:
        return grade_saying("refused", "error.check_too_big", {"limit": MOST_FILE_MEGABYTES})
    return None
