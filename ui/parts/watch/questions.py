"""The questions of the quiz: the moments at which a search has a choice, and what the boards show then."""

from solver.maze import Position
from solver.stand_ins import sorted_by
from solver.strategies.replay import FRONTIER, Replay
from ui.parts.watch.flood_story import Labels
from ui.parts.watch.instructions import instruction, is_estimate_by_levers
from ui.parts.watch.pane_view import PaneView
from ui.parts.watch.playback import RunFrame, StrategyPlayback, WatchFrame
from ui.parts.watch.verdicts import QuizVerdict, verdict
from ui.stepping.sight import Sight

# A question lists all the waiting cells, up to so many.
MOST_CHOICES = 200


def next_question(replay: Replay, step: int) -> int:
    """Move the replay to the next question from a step on, or else to the end, and return that step.

    A question is a step after which one of several waiting cells is taken.
    """
    trace = replay.trace
    while (take := trace.next_take(step)) is not None:
        replay.go_to(take - 1)
        cells = map(trace.cell, replay.waiting())
        if any(cell != trace.cell(take) for cell in cells):
            return replay.number
        step = take
    replay.go_to(len(trace) - 1)
    return replay.number


class QuizPlayback(StrategyPlayback):
    """A playback of one search that stops only at its questions, and hides the frontier's order."""

    @property
    def _replay(self) -> Replay:
        return next(iter(self._replays.values()))

    def is_ready_for(self, step: int) -> bool:
        return self.is_recorded or step <= self._last

    def frame(
        self, step: int, move: int, sight: Sight, most: int, with_route: list[int], hides_answer: bool = False
    ) -> WatchFrame:
        step = next_question(self._replay, step)
        # A question cannot do without the number on a waiting exit.
        return super().frame(step, 0, sight, most, with_route, hides_answer and self._replay.has_ended)

    def judge(self, step: int, cell: Position | None) -> QuizVerdict:
        """Return the verdict on a cell chosen at a step's question. With None, the learner is shown it."""
        replay = self._replay
        replay.go_to(step)
        judged, leg, visited = verdict(replay, cell), replay.leg, replay.visited
        if judged["outcome"] != "wrong":
            next_question(replay, step + 1)
            if replay.leg != leg:
                judged["words"].append(("quiz.next_region" if replay.trace.is_flood else "quiz.afresh", {}))
            elif replay.visited > visited + 1:
                judged["words"].append(("quiz.no_choice", {"count": replay.visited - visited - 1}))
        return judged

    def _view_class(self) -> type[PaneView]:
        return _QuestionView

    def _run(self, name: str, replay: Replay, most: int, hides_answer: bool) -> RunFrame:
        run, trace = super()._run(name, replay, most, hides_answer), replay.trace
        if replay.has_ended:
            return run
        waiting = sorted_by(lambda at: trace.step(at)[1:], replay.waiting())
        run["sentence"], *run["terms"] = instruction(replay)
        # Of a longer list, the page that has the answer is given.
        first = waiting.index(trace.entries[replay.number + 1]) // MOST_CHOICES * MOST_CHOICES
        listed = waiting[first : first + MOST_CHOICES]
        run["entries"] = ",".join(self._entry(replay, at, str(trace.distances[at])) for at in listed)
        rows, columns = zip(*map(trace.cell, waiting), strict=True)
        run["waiting_box"] = [min(rows), min(columns), max(rows) + 1, max(columns) + 1]
        run["waiting"], run["rank"], run["line"] = len(waiting), None, trace.lines[replay.number + 1]
        run["is_question"] = True
        return run


class _QuestionView(PaneView):
    """A pane that shows every waiting cell, and enough to work out which is next, but marks none."""

    def _last_step_if(self, *kinds: int) -> int | None:
        if not self._replay.has_ended:
            return None  # A stack gives back the cell just found.
        return super()._last_step_if(*kinds)

    def _gathers(self) -> bool:
        """Return whether this board shows all the remaining layers, as the next cell may be in any."""
        return self._follows and not self._replay.has_ended

    def _planes(self) -> list[int]:
        if not self._gathers():
            return super()._planes()
        return [
            plane for planes in list(self._replay.trace.layers.values())[self._first :] for plane in planes
        ]

    def _caption(self) -> list[tuple[str, dict[str, object]]]:
        if not self._gathers():
            return super()._caption()
        caption: list[tuple[str, dict[str, object]]] = [("quiz.other_layers", {})]
        if self._gives_estimates():
            caption.append((f"quiz.gives_{self._replay.trace.strategy.rank}", {}))
        return caption

    def _gives_estimates(self) -> bool:
        """Return whether labels include the estimate, which a board of many layers cannot show otherwise."""
        return self._gathers() and is_estimate_by_levers(self._replay)

    def _waiting(self, planes: list[int]) -> Labels:
        """Return the label of each cell that waits. Of several entries for a cell, the best one counts."""
        replay, trace = self._replay, self._replay.trace
        entries = [at for at in replay.waiting() if trace.slots[at] // trace.area in planes]
        if not self._gives_estimates():
            falling = sorted_by(lambda at: trace.distances[at], entries, reverse=True)
            return {trace.slots[at] % trace.area: trace.distances[at] for at in falling}
        labels: Labels = {}
        for entry in sorted_by(replay.priority, entries, reverse=True):
            time, rank = trace.distances[entry], replay.priority(entry)[0]
            label = f"{time}+{rank - time}" if trace.strategy.rank == "total" else rank
            labels[trace.slots[entry] % trace.area] = label
        return labels

    def _picture(self, planes: list[int]) -> bytes:
        """Paint as waiting a cell that has been visited with one heading and still waits with another."""
        letters = bytearray(super()._picture(planes))
        for cell in self._waiting(planes):
            letters[cell] = FRONTIER
        return bytes(letters)

    def _labels(self, planes: list[int], sight: Sight, hides_answer: bool) -> Labels:
        """Number the cells in the order of their taking, from which a queue's or a stack's order follows."""
        labels, replay, trace = super()._labels(planes, sight, hides_answer), self._replay, self._replay.trace
        if not labels or replay.has_ended:
            return labels
        shown: Labels = {}
        if trace.strategy.frontier != "heap":
            for turn, take in enumerate(replay.takes(), 1):
                if trace.slots[take] // trace.area in planes:
                    shown[trace.slots[take] % trace.area] = f"#{turn}"
        if trace.strategy.goal != "regions":  # There a waiting cell has no distance.
            shown.update(self._waiting(planes))
        return {cell: shown.get(cell, label) for cell, label in labels.items()}
