"""Runs the lesson: it opens a step's maze and tab, notices when the step is done, and moves between steps.

Each step is an entry of the browser's history, with the link #lesson=N. The entry also remembers N, since its
link goes when another maze opens, such as a counter-example. A step's maze is kept by that link alone, so it
is not stored unless the person draws on it.
"""

import js

from ui.editing import records
from ui.editing.documents import Documents
from ui.editing.editable_maze import EditableMaze
from ui.editing.editor import Editor
from ui.editing.history import Document
from ui.editing.navigation import Navigation
from ui.parts.check.tab import CheckTab
from ui.parts.lesson.card import CardWords, LessonCard
from ui.parts.lesson.exercise import BlankExercise
from ui.parts.lesson.steps import CELLS_TO_GUESS, RESUME, STEPS, LessonStep, number_in
from ui.parts.watch.tab import WatchTab
from ui.platform import dom
from ui.platform.address import Address
from ui.platform.storage import Storage
from ui.sharing.offers import Offer
from ui.sharing.share import Share
from ui.shell.link_fields import link_fields
from ui.shell.notices import Notices
from ui.shell.tabs import Tabs

_MOST_QUOTED = 40


class Lesson:
    """The lesson, which is at a step or closed. The person is away while the page shows something else."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        navigation: Navigation,
        tabs: Tabs,
        notices: Notices,
        share: Share,
        storage: Storage,
        address: Address,
    ) -> None:
        self._editor, self._documents, self._navigation, self._tabs = editor, documents, navigation, tabs
        self._notices, self._storage, self._address = notices, storage, address
        self._offers: list[Offer] = []  # What Share can send of the lesson.
        share.sources.append(lambda: self._offers)
        self._number = 0  # Of the step, from 1. It is 0 while the lesson is closed.
        self._is_done = self._is_opening = False
        self._given = Document(records.GIVEN)  # The last that the lesson opened.
        self._before: Document | None = None  # The one to go back to on leaving.
        self._card = LessonCard()
        self._watch: WatchTab | None = None
        self._exercise: BlankExercise | None = None
        dom.on_click(dom.element("lesson-previous"), lambda: self._go_to(self._number - 1))
        dom.on_click(dom.element("lesson-next"), lambda: self._go_to(self._number + 1))
        dom.on_click(dom.element("lesson-return"), self._return_to_step)
        dom.on_click(dom.element("lesson-leave"), self._leave)
        for signal in (tabs.changed, editor.opened, editor.committed):
            signal.connect(self._refresh)

    def follow_address(self) -> None:
        """Open the step that the address asks for, or go on with the one that it remembers, or close."""
        asked, remembered = self._navigation.lesson_in_link(), number_in(self._address.remembered("lesson"))
        if asked in (RESUME, ""):
            self._open(number_in(self._storage.get(records.LESSON_STEP)) or 1)
        elif asked is not None:
            self._open(number_in(asked) or 1)
            if number_in(asked) is None:
                self._notices.error("lesson.bad_link", asked=asked[:_MOST_QUOTED], steps=len(STEPS))
        elif remembered:
            self._take_up(remembered)
            self._refresh()
        elif self._number:
            self._close()

    @property
    def _step(self) -> LessonStep:
        return STEPS[self._number - 1]

    @property
    def _has_steps_maze(self) -> bool:
        return bool(self._number) and self._step.suits(self._editor.maze.data)

    @property
    def _is_away(self) -> bool:
        """Whether the page shows another maze, tab or search than the step's."""
        step, watch = self._step, self._watch
        if self._tabs.current != step.tab or not self._has_steps_maze:
            return True
        return watch is not None and watch.frame is not None and not step.is_in(watch.frame, watch.quiz_round)

    @property
    def _has_passed(self) -> bool:
        return self._is_done and self._step.action == "solve"

    def _go_to(self, number: int) -> None:
        if number > len(STEPS):
            self._leave()
        else:
            js.location.hash = f"lesson={number}"

    def _take_up(self, number: int) -> None:
        """Make a step the current one, and begin to follow its tab."""
        self._number, self._is_done = number, False
        self._address.remember(lesson=str(number))
        self._storage.put(records.LESSON_STEP, str(number))
        self._storage.put(records.LESSON_OPEN, "1")
        self._tabs.parts[self._step.tab].use(
            self._follow_check if self._step.tab == "check" else self._follow_watch
        )

    def _open(self, number: int) -> None:
        """Put a step's maze on the board, and show its tab from the beginning."""
        documents, step = self._documents, STEPS[number - 1]
        if not self._has_steps_maze and not self._is_maze_unstored():
            self._before = documents.current
        self._is_opening = True
        self._address.replace_fragment(f"lesson={number}")
        self._take_up(number)
        self._given = Document(records.GIVEN, EditableMaze(step.maze()))
        documents.cancel_opening()
        documents.open_document(self._given, is_from_address=True)
        self._notices.hide("flash")  # It would say that this maze does not fit the last one's problem.
        self._tabs.select(step.tab, step.fields)
        self._is_opening = False
        self._refresh()
        self._card.focus()

    def _is_maze_unstored(self) -> bool:
        """Return whether the open maze is one that the lesson gave, and that only the step's link keeps."""
        return self._documents.current is self._given and self._given.link is None

    def _return_to_step(self) -> None:
        if self._step.action == "solve" and self._has_steps_maze:
            self._tabs.select("check")
            self._card.focus()
        else:
            self._documents.save_if_only_in_address()
            self._open(self._number)

    def _leave(self) -> None:
        """Close the lesson. Code stays in view, and the maze of another step gives way to the one before."""
        documents, before = self._documents, self._before
        is_finished, is_solving = self._has_passed, self._step.action == "solve"
        self._close()
        self._address.remember(keep_fragment=self._navigation.lesson_in_link() is None, lesson=None)
        if self._is_maze_unstored() and is_solving:
            documents.drafts.save(documents.current)  # So that a reload finds the problem, and its code.
        elif self._is_maze_unstored():
            self._tabs.select("map")
            dom.element("tab-map").focus()
            if before is not None and before.link:
                documents.return_to(before)
            else:
                self._navigation.start()
        if not is_finished:
            self._notices.flash("lesson.left")

    def _close(self) -> None:
        self._number, self._offers = 0, []
        self._storage.remove(records.LESSON_OPEN)
        self._card.hide()
        if self._exercise is not None:
            self._exercise.show(False)
        # A link that has just opened Watch has set it afresh.
        if self._watch is not None and not link_fields(self._documents, "watch"):
            self._watch.reset()

    def _follow_watch(self, watch: WatchTab) -> None:
        if self._watch is None:
            self._watch = watch
            watch.changed.connect(self._refresh)

    def _follow_check(self, check: CheckTab) -> None:
        if self._exercise is None:
            self._exercise = BlankExercise(check, self._notices)
            self._exercise.changed.connect(self._refresh)
            self._refresh()

    def _is_task_done(self) -> bool:
        """Return whether the step's task is done. It stays so, but for a pass whose code has changed."""
        step, watch = self._step, self._watch
        if step.action == "solve":
            return self._exercise is not None and self._exercise.has_passed
        if self._is_done or watch is None or watch.frame is None:
            return self._is_done
        return step.is_done_at(watch.frame, watch.quiz_round)

    def _words_on_progress(self) -> CardWords | None:
        """Return what the card says in place of the task, if the person has got somewhere with it."""
        if self._step.action == "solve":
            return self._exercise.words if self._exercise is not None else None
        quiz = self._watch.quiz_round if self._watch is not None else None
        if self._step.action == "guess" and quiz is not None and quiz.solved:
            return "lesson.guess_more", {"count": CELLS_TO_GUESS - quiz.solved}
        return None

    def _refresh(self) -> None:
        if not self._number or self._is_opening:
            return
        if self._has_passed and not self._has_steps_maze:  # They have gone on, as a rule to the next problem.
            self._close()
            self._address.remember(lesson=None)
            return
        is_away, was_done = self._is_away, self._is_done
        if not is_away:
            self._is_done = self._is_task_done()
        if self._has_passed:
            self._storage.remove(records.LESSON_STEP)
            self._storage.remove(records.LESSON_OPEN)
        if self._exercise is not None:
            self._exercise.show(self._step.action == "solve" and not (is_away or self._is_done))
        self._card.show(self._number, is_away, self._is_done, None if is_away else self._words_on_progress())
        if self._is_done and not was_done and not self._has_passed:
            self._card.focus()  # The next Tab is then Continue, and one Enter too many skips nothing.
        step = Offer("lesson", "lesson.share_kind", f"lesson={self._number}", has_maze=False)
        self._offers = [] if is_away else [step]
