"""The Watch tab: it connects Watch's pieces, and decides when the search is traced anew and at which step."""

import js

from solver.rules.classic import LEVER
from ui.board.board import Board
from ui.board.scene import Scene
from ui.editing.answers import Answers
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.engine.queue import Engine
from ui.parts.watch.boards import Boards
from ui.parts.watch.dock import WatchDock
from ui.parts.watch.feed import StrategyFeed
from ui.parts.watch.playback import WatchFrame
from ui.parts.watch.presentation import Presentation
from ui.parts.watch.quiz import Quiz
from ui.parts.watch.quiz_score import QuizScore
from ui.parts.watch.round import QuizRound
from ui.parts.watch.saved_quiz import SavedQuiz
from ui.parts.watch.strategy_panel import StrategyPanel
from ui.parts.watch.strategy_table import StrategyTable
from ui.parts.watch.watch_link import WatchLink, write_fields
from ui.platform import dom
from ui.platform.address import Address
from ui.platform.signals import Signal
from ui.platform.texts import texts
from ui.platform.timer import Timer
from ui.sharing.offers import Offer
from ui.sharing.share import Share
from ui.shell.link_fields import link_fields
from ui.shell.notices import Notices
from ui.shell.waits import Waits

# A big maze is traced once the drawing pauses, since sending it to the engine takes a while.
SETTLE_MS = 250


class WatchTab:
    """The tab that steps through one strategy, or two side by side, on the open maze.

    Another part can follow the person's progress: `changed` says when `frame` or `quiz_round` is new.
    """

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        answers: Answers,
        engine: Engine,
        board: Board,
        scene: Scene,
        notices: Notices,
        waits: Waits,
        share: Share,
        address: Address,
    ) -> None:
        self._editor, self._documents, self._answers, self._engine = editor, documents, answers, engine
        self._notices, self._waits, self._address = notices, waits, address
        self.changed = Signal()
        self._is_shown = self._is_opening = False
        self._step = 0  # Where the next trace opens.
        self._link: tuple[str, int] | None = None  # The fragment that opened the tab, and its step.
        self._is_link_unchecked = False  # Its strategies have yet to be held against its maze's rules.
        self._awaits_answer = False
        self._settling = Timer(self._trace)
        # The maze's revision when its quiz was last looked up, and when it was last traced.
        self._resumed_revision = self._traced_revision = -1

        self._feed = feed = StrategyFeed(editor, engine, notices.report)
        self._panel = StrategyPanel(editor, self._strategy_picked)
        self._choice = self._panel.choice
        self._had_lever = LEVER in editor.maze.marks
        self._quiz = Quiz(board, scene.cursor, feed, QuizScore(editor, notices), self._switch_quiz)
        self._saved_quiz = SavedQuiz(editor, documents)
        self._dock = WatchDock(feed, self._quiz, waits)
        self._boards = Boards(editor, board, scene, feed, self._quiz.layer)
        self._presentation = Presentation(feed, self._boards, self._quiz)
        self._table = StrategyTable(editor, answers, engine, notices, waits)

        share.sources.append(self._offers)
        for signal in (feed.changed, texts.changed, documents.changed, engine.state_changed):
            signal.connect(self._refresh)
        dom.on(js.window, "layoutchange", lambda _: self._refresh())
        editor.opened.connect(self._opened)
        editor.changed.connect(self._edited)
        answers.changed.connect(self._answer_changed)
        waits.add(lambda: feed.is_waiting, feed.stop)
        engine.state_changed.connect(self._engine_changed)

    @property
    def frame(self) -> WatchFrame | None:
        """The step that is shown, if any is."""
        return self._feed.frame

    @property
    def quiz_round(self) -> QuizRound | None:
        """The round that is being played, or None if the quiz is off."""
        return self._quiz.round if self._feed.is_quiz else None

    def show(self, parameters: dict[str, str]) -> None:
        self._is_shown = True
        if parameters:
            self._follow_link(WatchLink(parameters, self._panel.names))
        if parameters or self._resumed_revision != self._editor.revision:
            self._resume_quiz(has_request=bool(parameters))
        dom.root.setAttribute("data-stepping", "")
        self._dock.show(True)
        self._boards.show()
        self._quiz.show(self._feed.is_quiz)
        self._trace()

    def hide(self) -> None:
        self._step = self._feed.step if self._feed.frame else self._step
        self._is_shown, self._link = False, None
        self._trace()
        self._presentation.leave()
        self._quiz.show(False)
        self._feed.forget()
        self._notices.hide("watch")
        self._waits.refresh()
        self._boards.hide()
        self._dock.show(False)
        dom.root.removeAttribute("data-stepping")

    def reset(self) -> None:
        """Go back to the first step of the usual strategy, with no comparison and no quiz."""
        self._choice.insist_on([])
        self._step, self._link, self._feed.is_quiz = 0, None, False
        self._quiz.reset()
        self._quiz.show(False)
        self._trace()

    def _offers(self) -> list[Offer]:
        about = "quiz.share_kind" if self._feed.is_quiz else "share.kind_watch"
        return [Offer("step", about, "tab=watch&" + self._link_fields())] if self._is_shown else []

    def _link_fields(self) -> str:
        feed = self._feed
        step = feed.frame["step"] if feed.frame else self._step
        return write_fields(self._choice.chosen, self._quiz.link_step if feed.is_quiz else step, feed.is_quiz)

    def _follow_link(self, link: WatchLink) -> None:
        for key, values in link.complaints:
            self._notices.show("watch", key, **values)
        self._choice.insist_on(link.strategies if link.names_strategy else [])
        self._is_link_unchecked = True
        self._step, self._link = link.step, (self._address.fragment(), link.step)
        self._feed.is_quiz = link.is_quiz
        dom.element("panel-watch").scrollTop = 0  # On a phone, the controls are at its top.
        self._quiz.reset()

    def _check_link(self) -> None:
        """Say so if the link names a strategy that its maze's rules leave out, once that maze is open."""
        if self._is_link_unchecked and link_fields(self._documents, "watch"):
            self._is_link_unchecked = False
            if self._choice.left_out:
                self._notices.show("watch", "watch.left_out", names=", ".join(self._choice.left_out))

    def _resume_quiz(self, has_request: bool = False) -> None:
        self._resumed_revision = self._editor.revision
        saved = None if self._feed.by_layers else self._saved_quiz.resume(has_request)
        if saved:
            strategies, self._step, played = saved
            self._choice.insist_on(strategies)
            self._feed.is_quiz = True
            self._quiz.reset(played)
            self._quiz.show(True)

    def _keep_quiz(self) -> None:
        feed = self._feed
        is_current = self._traced_revision == self._editor.revision and not self._documents.is_opening
        if not is_current or not feed.is_settled or feed.by_layers:
            return
        if feed.is_quiz:
            self._saved_quiz.keep(self._choice.chosen, feed.step, self._quiz.round)
        else:
            self._saved_quiz.forget()

    def _switch_quiz(self, is_on: bool) -> None:
        feed = self._feed
        self._step = 0 if is_on and feed.is_at_end else feed.step
        feed.is_quiz = is_on
        self._quiz.reset()
        self._quiz.show(is_on)
        self._trace(with_table=False)

    def _strategy_picked(self, keeps_first: bool) -> None:
        self._step = self._feed.step if keeps_first else 0
        self._notices.hide("watch")
        self._quiz.reset()
        self._trace(with_table=False)

    def _opened(self) -> None:
        self._is_opening = True

    def _edited(self) -> None:
        # A link's maze can open after its tab has, and that is no reason to leave the link's step.
        link, is_opening, self._is_opening = self._link, self._is_opening, False
        has_lever = LEVER in self._editor.maze.marks
        if link is not None and is_opening and link[0] == self._address.fragment():
            self._step = link[1]
        else:
            self._step = 0
            self._notices.hide("watch")
            if is_opening or has_lever != self._had_lever:
                self._choice.stop_insisting()
        self._had_lever = has_lever
        self._quiz.reset()
        self._presentation.conceal()
        if not self._is_shown:
            return
        self._resume_quiz()
        if is_opening or not self._feed.by_layers:
            self._trace()
        else:
            self._feed.start([], 0)
            self._table.start([])
            self._settling.start(SETTLE_MS)

    def _answer_changed(self) -> None:
        is_current = self._traced_revision == self._editor.revision
        if self._awaits_answer and is_current and not self._answers.is_pending:
            self._trace()

    def _engine_changed(self) -> None:
        """Trace again, since an engine that has been restarted has lost the traces."""
        if not self._feed.is_on_page and (self._feed.frame is not None or self._feed.is_waiting):
            self._step = self._feed.step
            self._trace()

    def _trace(self, with_table: bool = True) -> None:
        """Start the chosen searches on the open maze. While the tab is hidden, only drop the old ones."""
        feed, panel = self._feed, self._panel
        self._settling.stop()
        panel.suit_maze()
        has_regions = self._editor.maze.rulebook.goal == "regions"
        if self._is_shown:
            panel.show()
            self._check_link()
            self._table.offer(self._choice.offered)
            hint = "watch.by_batches" if has_regions else "watch.by_layers"
            texts.say(dom.element("watch-by-layers"), hint).hidden = not feed.by_layers
        # In a quiz, a second search could give away the first one's next cell.
        names = self._choice.chosen[:1] if feed.is_quiz else self._choice.chosen
        self._dock.prepare(names, self._editor.maze)
        can_run = self._is_shown and not self._answers.missing_marks()
        self._traced_revision = self._editor.revision
        # Regions take the colours that they have on the board, which come with the answer.
        answer = self._answers.answer
        self._awaits_answer = can_run and has_regions and self._answers.is_pending
        feed.region_tints = answer["flood"]["tints"] if has_regions and answer and answer["flood"] else None
        can_start = can_run and not self._awaits_answer and not self._is_too_big_for_quiz
        feed.start(names if can_start else [], self._step)
        if with_table:
            self._table.start(self._choice.offered if can_run else [])

    @property
    def _is_too_big_for_quiz(self) -> bool:
        return self._feed.is_quiz and self._feed.by_layers

    def _refresh(self) -> None:
        if self._is_shown:
            self._show_feed()
            self.changed.emit()

    def _show_feed(self) -> None:
        feed, is_engine_missed = self._feed, self._engine.is_missed
        self._keep_quiz()
        self._waits.refresh()
        self._boards.refresh()
        if feed.is_quiz:  # After the boards, since its camera has the last word on the view.
            self._quiz.refresh()
        if feed.frame is not None:
            self._dock.show_frame(feed.frame)
            self._panel.highlight(feed.frame["runs"][0]["line"])
            return
        self._dock.drop_frame()
        # On a small maze the frame is a moment away, and anything shown in between would flicker.
        is_waiting = feed.is_waiting or self._awaits_answer
        if feed.by_layers or not is_waiting or is_engine_missed:
            waits_for_engine = is_engine_missed and (is_waiting or self._documents.is_opening)
            self._dock.say_why(self._why_no_frame(), waits_for_engine)
            self._panel.highlight(None)

    def _why_no_frame(self) -> str:
        if self._documents.is_opening:
            return "result.opening"
        if self._answers.missing_marks():
            return self._answers.missing_marks_message("watch")
        if self._is_too_big_for_quiz:
            return "quiz.too_big"
        return "watch.stopped" if self._feed.is_stopped else "watch.searching"
