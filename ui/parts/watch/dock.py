"""What Watch puts under the board: the controls, a readout for each search, and the key to the colours."""

from solver.rules.classic import LEVER
from ui.editing.editable_maze import EditableMaze
from ui.parts.watch.feed import MOST_CELLS_BY_STEPS, StrategyFeed
from ui.parts.watch.playback import RunFrame, WatchFrame
from ui.parts.watch.quiz import Quiz
from ui.parts.watch.readout import Readout, worded
from ui.platform import dom
from ui.shell.waits import Waits
from ui.stepping.transport import Transport, put_by_board

# Steps a second, on a small, a middling and a large maze.
SPEEDS = (5, 50, 200)


class WatchDock:
    """Shows the feed's frame in words and on the controls, or says why there is none."""

    def __init__(self, feed: StrategyFeed, quiz: Quiz, waits: Waits) -> None:
        self._feed, self._quiz, self._waits = feed, quiz, waits
        self._element, self._key = dom.element("watch-dock"), dom.element("watch-key")
        self._rank_keys = dom.each("[data-rank]", self._key)
        self._rule_keys = dom.each("[data-under]", self._key)
        self._transport = Transport("watch", feed)
        self._readouts = [Readout(element) for element in dom.each(".watch-readout")]
        self._names: list[str] = []
        put_by_board("watch")

    def show(self, is_shown: bool) -> None:
        self._element.hidden = self._key.hidden = not is_shown

    def prepare(self, names: list[str], maze: EditableMaze) -> None:
        """Make room for these strategies, and suit the speed, the buttons and the key to a maze."""
        self._names = names
        self._element.setAttribute("data-runs", str(len(names)))
        self._readouts[1].element.hidden = len(names) == 1
        self._transport.suit_speed(len(maze.cells), SPEEDS)
        if self._transport.has_lever != (LEVER in maze.marks):  # Its button must not wait for a frame.
            self._transport.has_lever = LEVER in maze.marks
            self._transport.refresh(self._feed.hides_answer)
        self._key.setAttribute("data-goal", maze.rulebook.goal)
        for item in self._rule_keys:
            item.hidden = item.getAttribute("data-under") not in maze.rulebook.names

    def show_frame(self, frame: WatchFrame) -> None:
        feed, runs = self._feed, frame["runs"]
        self._show_ranks(runs)
        self._transport.refresh(feed.hides_answer)
        self._element.setAttribute("data-step", str(frame["step"]))
        for index, run in enumerate(runs):
            sentence = self._quiz.heading(run) if feed.is_quiz else worded(run["sentence"], run["holder"])
            self._readouts[index].show(run, sentence, len(runs) > 1, feed.is_playing)
        sides = [run["sides"] for run in runs]
        dom.element("watch-key-goal").hidden = "ends" not in sides
        dom.element("watch-key-layer").hidden = "layers" not in sides

    def drop_frame(self) -> None:
        """Mark that no step is shown. The words stay until `say_why` or the next frame replaces them."""
        self._element.removeAttribute("data-step")
        if self._feed.unfit:
            self._show_ranks([])

    def say_why(self, key: str, waits_for_engine: bool) -> None:
        """Say why there is no frame: the wait for the engine, a strategy's refusal, or else this message."""
        unfit = self._feed.unfit
        self._transport.refresh(self._feed.hides_answer)
        for index, name in enumerate(self._names):
            readout = self._readouts[index]
            if waits_for_engine:
                readout.show_wait(None if index else self._waits)
            elif unfit is None:
                readout.tell(key, most=f"{MOST_CELLS_BY_STEPS:,}")
            elif unfit["values"]["strategy"] == name:
                readout.tell(unfit["error"], name, **unfit["values"])
            else:
                readout.tell("watch.choose_another", name)

    def _show_ranks(self, runs: list[RunFrame]) -> None:
        """Show the notes that explain what these searches' numbers are."""
        ranks = [run["rank"] for run in runs]
        dom.element("watch-ignores-prices").hidden = not any(run["ignores_prices"] for run in runs)
        dom.element("watch-key-copies").hidden = all(run["repeats"] is None for run in runs)
        dom.element("watch-key-so-far").hidden = not any(ranks)
        for item in self._rank_keys:
            item.hidden = item.getAttribute("data-rank") not in ranks
