"""A round of "Which cell is next?" on the page: its buttons, its count and what it says."""

from collections.abc import Callable

from pyscript.ffi import to_js

from solver.maze import Position
from ui.board.board import Board
from ui.board.cursor import Cursor
from ui.board.painter import Painter
from ui.parts.watch.cell_picker import CellPicker
from ui.parts.watch.feed import StrategyFeed
from ui.parts.watch.playback import RunFrame
from ui.parts.watch.quiz_camera import QuizCamera
from ui.parts.watch.quiz_score import QuizScore
from ui.parts.watch.readout import worded
from ui.parts.watch.round import QUESTIONS_A_ROUND, QuizRound
from ui.parts.watch.signs import cross
from ui.parts.watch.verdicts import QuizVerdict, Words
from ui.platform import dom
from ui.platform.layout import is_phone
from ui.platform.texts import texts


class Quiz:
    """Runs the quiz's buttons, takes its answers and shows its verdicts, while `feed.is_quiz`.

    `switch` turns it on or off, and has the search traced anew.
    """

    def __init__(
        self,
        board: Board,
        cursor: Cursor,
        feed: StrategyFeed,
        score: QuizScore,
        switch: Callable[[bool], None],
    ) -> None:
        self.picker = CellPicker(board, cursor, self._answer, self._move_closer)
        self.camera, self._score = QuizCamera(board.view), score
        self._board, self._feed, self._switch = board, feed, switch
        self._verdict, self._go_on = dom.element("quiz-verdict"), dom.element("quiz-go-on")
        self.reset()
        dom.on_click(dom.element("watch-quiz"), self._toggle)
        dom.on_click(dom.element("quiz-stop"), self._toggle)
        dom.on_click(self._go_on, self.forward)
        board.painted.connect(self._follow)  # The board may have changed its size, or its zoom.

    def reset(self, resumed: QuizRound | None = None) -> None:
        """Begin a new round, or go on with one that was saved."""
        self.round = resumed or QuizRound()
        self._picked: Position | None = None
        self.camera.release()
        self._tell("", [])

    @property
    def link_step(self) -> int:
        """The step at which a link should open: this question, or after a round its first."""
        if not self._is_over:
            return self._feed.step
        return self.round.tries[0][0] if self.round.tries else 0

    @property
    def has_ended(self) -> bool:
        """Whether the search has ended, so that no question is left."""
        frame = self._feed.frame
        return frame is not None and not frame["runs"][0]["is_question"]

    @property
    def _is_over(self) -> bool:
        return self.has_ended or self.round.is_full

    def forward(self) -> None:
        """Show the right cell, or after a round begin the next round."""
        if not self._is_over:
            self._answer(None)
            return
        self.reset()
        self._feed.seek(0 if self.has_ended else self._feed.step)

    def back(self) -> None:
        """Ask the last question again."""
        if self.round.done and self._feed.is_settled:
            self._tell("", [])
            self._feed.seek(self.round.go_back())

    def heading(self, run: RunFrame) -> str:
        """Return the question, or after a round how it went."""
        words = " ".join([worded(each, run["holder"]) for each in [run["sentence"]] + run["terms"]])
        if not self._is_over:
            return words
        summary = texts("quiz.over" if self.round.done else "quiz.none", **self.round.counts())
        return summary + " " + words if self.has_ended else summary

    def show(self, is_on: bool) -> None:
        self.picker.is_on = is_on
        if not is_on:
            self.camera.release()
            self._score.hide()
        # The style sheet lays the page out by this. It hides the drawing tools, so nobody draws by mistake.
        dom.root.toggleAttribute("data-quiz", is_on)
        dom.set_aria(dom.element("watch-quiz"), "pressed", is_on)
        texts.say(dom.element("board-help"), "quiz.help_keys" if is_on else "board.help")
        for entries in dom.each(".watch-entries"):
            entries.setAttribute("data-label", "quiz.entries" if is_on else "watch.entries")
            entries.tabIndex = 0 if is_on else -1  # A question's list scrolls.
            texts.translate(entries.parentElement)

    def refresh(self) -> None:
        frame = self._feed.frame
        self._follow()
        self._show_verdict()
        dom.element("watch-dock").toggleAttribute("data-over", self._is_over)
        if frame is not None and self._is_over and self.round.done:
            self._score.show(self.round, frame["runs"][0]["name"])
        else:
            self._score.hide()
        number = self.round.done + (not self._is_over)
        texts.say(
            dom.element("quiz-count"),
            "quiz.count",
            number=number,
            most=QUESTIONS_A_ROUND,
            **self.round.counts(),
        )
        texts.say(
            self._go_on, "quiz.again" if self.has_ended else "quiz.more" if self._is_over else "quiz.show"
        )
        dom.set_aria(self._go_on, "disabled", frame is None)

    def layer(self, board: Board) -> None:
        """Paint a cross on the cell that was chosen wrongly."""
        if self._crossed is None or not self._feed.is_quiz:
            return
        Painter().paint(board, cross(self._crossed, board.view.ratio / board.view.scale))

    def _show_verdict(self) -> None:
        """Show the last verdict, or before the first how to answer."""
        frame = self._feed.frame
        holder = frame["runs"][0]["holder"] if frame else "queue"
        said = " ".join([worded(words, holder) for words in self._words])
        if not (said or self._is_over or frame is None):
            if is_phone():
                said = texts("quiz.how_from_afar" if self.camera.is_too_far else "quiz.how_by_touch")
            elif any(pane["labels"] for pane in frame["panes"]):
                said = texts("quiz.how")
            else:
                said = texts("quiz.how") + " " + texts("quiz.zoom")
        if self._verdict.textContent != said:
            self._verdict.textContent = said
        self._verdict.setAttribute("data-outcome", self._outcome)

    def _follow(self) -> None:
        """On a phone, keep the waiting cells in view while there is a question."""
        frame = self._feed.frame
        if frame is None or not self.picker.is_on:
            return
        if self._is_over or not is_phone():
            has_moved = self.camera.release()
        else:
            has_moved = self.camera.follow(frame["step"], frame["runs"][0]["waiting_box"])
        if has_moved:
            self._board.repaint()
            self._show_verdict()

    def _move_closer(self, cell: Position) -> bool:
        """Zoom in on a cell if a tap on it cannot be trusted, and return whether that was so."""
        if self._is_over or not (is_phone() and self.camera.is_too_far):
            return False
        self.camera.move_closer(cell)
        self._board.repaint()
        self._show_verdict()
        return True

    def _toggle(self) -> None:
        self._switch(not self._feed.is_quiz)
        if self._feed.is_quiz:
            dom.element("panel-watch").scrollTop = 0
        focused = self._board.canvas if self._feed.is_quiz else dom.element("watch-next")
        focused.focus(to_js({"preventScroll": True}))

    def _tell(self, outcome: str, words: list[Words], crossed: Position | None = None) -> None:
        self._outcome, self._words, self._crossed = outcome, words, crossed

    def _answer(self, cell: Position | None) -> None:
        feed, step = self._feed, self._feed.step
        if self._is_over or not feed.is_settled or (cell is not None and cell == self._crossed):
            return

        def accept(verdict: QuizVerdict) -> None:
            outcome = verdict["outcome"]
            if outcome == "wrong" and self._outcome == "right" and cell == self._picked:
                return  # The second half of a double click.
            self._picked = cell
            self._tell(outcome, verdict["words"], cell if outcome == "wrong" else None)
            self.round.answer(step, outcome)
            if outcome == "wrong":
                feed.changed.emit()
            else:
                feed.seek(step + 1)

        feed.judge(cell, accept)
