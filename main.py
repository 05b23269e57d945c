"""The page's entry point: it builds each piece of the page once, and hands it the others that it needs.

A function here that imports inside itself makes a part, which loads when it is first wanted. See
docs/architecture.md.
"""

# PyScript runs this file as a coroutine, and the modules below are there only after the first await.
# mypy: disable-error-code="top-level-await"
# ruff: noqa: E402, F704

import js

from ui.platform import startup

await startup.load()

from typing import TYPE_CHECKING

from solver.messages import TABLE
from ui.board.board import Board
from ui.board.cursor import Cursor
from ui.board.keyboard import Keyboard
from ui.board.mode import Mode
from ui.board.pointer import Pointer
from ui.board.scene import Scene
from ui.editing import records
from ui.editing.answers import Answers
from ui.editing.board_edits import BoardEdits
from ui.editing.class_keys import CLASS_IN_USE
from ui.editing.documents import BLANK, Documents
from ui.editing.editable_maze import EditableMaze
from ui.editing.editor import Editor
from ui.editing.navigation import Navigation
from ui.editing.stored_documents import StoredDocuments
from ui.engine.launcher import Launcher
from ui.engine.page_runner import send_to_page
from ui.engine.queue import Engine
from ui.parts.importer.intake import Intake
from ui.parts.map.directions import Directions
from ui.parts.map.size_fields import SizeFields
from ui.parts.map.strings import MapStrings
from ui.platform import dom
from ui.platform.address import Address
from ui.platform.memory import collect_less_often
from ui.platform.offline import keep_for_offline
from ui.platform.storage import Storage
from ui.platform.texts import texts
from ui.sharing.heading import connect_heading
from ui.sharing.share import Share
from ui.shell.downloads import Downloads
from ui.shell.drawer import Drawer
from ui.shell.new_maze import NewMaze
from ui.shell.notices import Notices
from ui.shell.part import Dialog, Part, Tab, open_on_click
from ui.shell.picker import ListPart, Picker, ProblemPart
from ui.shell.preferences import connect_preferences
from ui.shell.preloading import preload_engine
from ui.shell.printing import connect_print
from ui.shell.result import Result
from ui.shell.save_status import SaveStatus
from ui.shell.tabs import Tabs
from ui.shell.toolbar import Toolbar
from ui.shell.waits import Waits
from ui.shell.walls import WallChoice
from ui.shell.welcome import Welcome

if TYPE_CHECKING:
    from ui.paper.paper import Paper
    from ui.parts.check.watching import WatchMyCodePart
    from ui.parts.classroom.dialog import ClassDialog
    from ui.parts.exporter.dialog import Exporter
    from ui.parts.floods.part import Floods
    from ui.parts.importer.importer import Importer
    from ui.parts.lesson.lesson import Lesson
    from ui.parts.mazes.dialog import MyMazes
    from ui.parts.print.dialog import PrintDialog
    from ui.parts.walls.look import ThinWalls

collect_less_often()

# The browser, and the engine that does the heavy work.
address, storage = Address(), Storage(writable=not dom.IS_EMBED)
unsaved_code: dict[str, str] = {}  # What Check could not store, which a backup has to hold too.
notices, downloads = Notices(), Downloads()
engine = Engine(notices.report)
engine.page_queue.send = send_to_page
waits = Waits(engine, notices)
launcher = Launcher(engine)

# The open maze: its edits, its storage and its answer.
editor = Editor(EditableMaze.of_rows(BLANK))
for signal in (editor.committed, editor.opened):
    signal.connect(notices.clear_error_and_flash)
    signal.connect(downloads.hide_offer)
editor.mark_limit_reached.connect(lambda: notices.flash("tool.crowded"))
documents = Documents(editor, engine, storage, notices.report)
stored = StoredDocuments(documents, storage, notices.report)
navigation = Navigation(documents, stored, storage, address)
edits = BoardEdits(editor, engine, notices.report, documents.return_to)
edits.case_shown.connect(documents.note_shown_case)
answers = Answers(editor, engine)
waits.add(lambda: edits.is_busy, edits.cancel)
waits.add(lambda: documents.is_opening, documents.cancel_opening)
edits.changed.connect(waits.refresh)
documents.changed.connect(waits.refresh)

# The board that shows it.
board, mode = Board(dom.element("board")), Mode(editor)
cursor = Cursor(editor, board)
scene = Scene(board, editor, answers, cursor, mode)


# The parts. The build packs the folder of each of these imports apart. A function's name begins with that
# of its folder.
def create_tab() -> Tab:
    from ui.parts.create.tab import CreateTab

    return CreateTab(editor, documents, engine, board, tabs, notices, waits)


def watch_tab() -> Tab:
    from ui.parts.watch.tab import WatchTab

    return WatchTab(editor, documents, answers, engine, board, scene, notices, waits, share, address)


def explain_tab() -> Tab:
    from ui.parts.explain.tab import ExplainTab

    return ExplainTab(editor, documents, answers, engine, board, scene, notices, waits)


def play_tab() -> Tab:
    from ui.parts.play.tab import PlayTab

    return PlayTab(editor, documents, answers, engine, board, scene, mode, tabs, notices, waits, share)


def check_tab() -> Tab:
    from ui.parts.check.tab import CheckTab

    watcher = Part(trace_part, notices)
    return CheckTab(
        editor,
        edits,
        documents,
        engine,
        board,
        notices,
        waits,
        storage,
        unsaved_code,
        tabs,
        picker,
        downloads,
        watcher,
        classroom,
    )


def classroom_dialog() -> "ClassDialog":
    from ui.parts.classroom.dialog import ClassDialog

    return ClassDialog(editor, documents, engine, notices, waits, picker, downloads)


def trace_part() -> "WatchMyCodePart":
    from ui.parts.trace.view import CodeWatch

    return CodeWatch(editor, edits, engine, board, scene, waits)


def importer_part() -> "Importer":
    from ui.parts.importer.importer import Importer

    return Importer(
        strings,
        editor,
        edits,
        documents,
        answers,
        engine,
        board,
        mode,
        tabs,
        notices,
        waits,
        picker,
        wall_choice,
        lambda data: my_mazes.use(lambda dialog: dialog.restore(data)),
    )


def problem_part() -> ProblemPart:
    from ui.parts.problem.contest import ChosenProblem

    return ChosenProblem(
        strings,
        editor,
        edits,
        documents,
        answers,
        engine,
        board,
        scene,
        notices,
        waits,
        intake.list_inputs,
        picker.judgement_changed,
    )


def problems_dialog() -> ListPart:
    from ui.parts.problems.dialog import ProblemList

    return ProblemList(tabs, storage)


def walls_part() -> "ThinWalls":
    from ui.parts.walls.look import ThinWalls

    return ThinWalls(editor, engine, board, scene, notices)


def floods_part() -> "Floods":
    from ui.parts.floods.part import Floods

    return Floods(editor, answers, board, scene)


def exporter_dialog() -> "Exporter":
    from ui.parts.exporter.dialog import Exporter

    return Exporter(editor, documents, engine, waits, downloads, picker)


def paper_part() -> "Paper":
    from ui.paper.paper import Paper

    return Paper(editor, documents)


def print_dialog() -> "PrintDialog":
    from ui.parts.print.dialog import PrintDialog

    assert paper.mounted is not None
    return PrintDialog(
        editor,
        documents,
        engine,
        board,
        waits,
        storage,
        paper.mounted,
        lambda mazes, with_keys: exporter.use(lambda dialog: dialog.open_set(mazes, with_keys)),
    )


def mazes_dialog() -> "MyMazes":
    from ui.parts.mazes.dialog import MyMazes

    return MyMazes(editor, documents, stored, engine, board, waits, downloads, storage, unsaved_code)


def rules_dialog() -> Dialog:
    from ui.parts.rules.dialog import RulesDialog

    return RulesDialog(editor, edits, documents, mode, waits)


def lesson_part() -> "Lesson":
    from ui.parts.lesson.lesson import Lesson

    return Lesson(editor, documents, navigation, tabs, notices, share, storage, address)


def help_dialog() -> Dialog:
    from ui.parts.help.dialog import Help

    return Help()


# Fire, spreading and regions are solved and painted by a part, for which their answer waits.
floods = Part(floods_part, notices)
answers.flood_job_needed.connect(lambda: floods.use(lambda _: None))
floods.failed.connect(answers.miss_flood_job)

# The controls around the board. Each connects itself to its elements as it is made.
tabs = Tabs(
    [Part(mount, notices) for mount in (create_tab, watch_tab, explain_tab, play_tab, check_tab)],
    editor,
    answers,
    board,
    mode,
    address,
)
exporter, my_mazes = Part(exporter_dialog, notices), Part(mazes_dialog, notices)
open_on_click(dom.element("export"), exporter)
open_on_click(dom.element("my-mazes"), my_mazes)
open_on_click(dom.element("rules"), Part(rules_dialog, notices))
open_on_click(dom.element("help"), Part(help_dialog, notices))
classroom = Part(classroom_dialog, notices)
share = Share(editor, documents, answers, engine, tabs, waits, address)
connect_heading(editor, documents)
picker = Picker(editor, Part(problem_part, notices), Part(problems_dialog, notices))
navigation.choose_problem = picker.open_example
lesson = Part(lesson_part, notices)
navigation.follow_lesson = lambda: lesson.use(lambda part: part.follow_address())
Result(editor, documents, answers, engine, mode, picker)
Directions(editor, answers, engine)
strings = MapStrings(editor, edits, documents, mode, tabs, notices, picker)
intake = Intake(strings, Part(importer_part, notices), answers, engine, tabs, picker)
SizeFields(editor, edits, board, notices)
Toolbar(editor, edits, board, cursor)
Pointer(editor, edits, board, cursor, mode)
Keyboard(editor, edits, board, cursor, mode)
SaveStatus(documents, stored, notices, storage)
Drawer(tabs)
Welcome(editor, documents, navigation, NewMaze(editor, documents, tabs), tabs, storage)


def follow_address(_: object) -> None:
    """Open the address's tab and its maze. A tab that the last maze did not have waits for the new one."""
    has_tab = tabs.follow_address()
    navigation.follow_address()
    if not has_tab:
        documents.when_open(tabs.follow_address)


# Not "hashchange": two entries of the history can have one address and different mazes.
dom.on(js.window, "popstate", follow_address)
connect_preferences(storage)
wall_choice = WallChoice(editor, storage, address, Part(walls_part, notices))

# Show the page, and open the first maze.
texts.translate()
dom.element("app").hidden = False
board.measure()  # A tab in the background has no frames to tell it.
tabs.start(has_crashed=storage.has(records.CHECK_RUNNING))
navigation.start()
if not editor.revision:  # No maze has opened yet, so the blank one shows.
    editor.announce(always=True)
js.mazeBoot.finish()
if js.mazeBoot.isOld:
    TABLE["boot.old"] = {words.lang: words.textContent for words in dom.each("#boot [data-boot=old] p")}
    notices.show("old", "boot.old")


def load_ahead() -> None:
    """Fetch what is not needed yet: the engine's six megabytes, and the part that prints.

    That part cannot load on demand, since the browser's Print waits for nothing.
    """
    preload_engine(launcher, tabs, address)
    paper.use(lambda _: None)


# An embed starts the engine only if its maze is too big for the page.
if not dom.IS_EMBED:
    if storage.is_available:
        keep_for_offline(lambda: engine.state == "ready" and not (documents.is_opening or answers.is_pending))
    paper = Part(paper_part, notices)
    # Loading ahead waits until the first answer is on the screen.
    js.requestAnimationFrame(lambda _: js.setTimeout(load_ahead, 0))
    connect_print(paper, Part(print_dialog, notices), tabs)
    if dom.attempt("sessionStorage.getItem", CLASS_IN_USE)[1]:
        classroom.use(lambda dialog: dialog.reopen())
