"""Takes in text under a problem, and offers another problem that the text fits better."""

from collections.abc import Callable
from typing import Any

from solver.problems import Problem, problem_named
from solver.problems.fits import MOST_COMPARED, asks_for_big_boards, better_fits
from ui.editing.editor import Editor
from ui.engine.queue import Engine, Job
from ui.engine.wire import RawBytes
from ui.parts.map.strings import MapStrings
from ui.parts.problem import jobs
from ui.parts.problem.jobs import ReadInputs, inputs_in
from ui.platform import dom
from ui.platform.memory import short_text
from ui.platform.texts import texts
from ui.shell.waits import Waits

# Enough for a list of 100×100 ints, with spaces.
MOST_BYTES_READ = 40_000


class InputReader:
    """Reads typed, pasted and opened text as a problem's input, and shows the offer of other problems."""

    def __init__(
        self,
        strings: MapStrings,
        editor: Editor,
        engine: Engine,
        waits: Waits,
        list_inputs: Callable[[RawBytes, str], None],
    ) -> None:
        self._strings, self._editor, self._engine, self._waits = strings, editor, engine, waits
        self._list_inputs = list_inputs
        self._job: Job | None = None
        self._offer, self._choices = dom.element("problem-offer"), dom.element("problem-choices")
        self._offered_text: RawBytes = None
        self._openings_allowed = 0  # How many other mazes may open before the offer is withdrawn.
        dom.element("notices").append(self._offer)
        dom.on(self._choices, "click", self._accept)
        dom.on_click(dom.element("problem-decline"), self.stop)
        waits.add(lambda: self._job is not None, self.stop)
        editor.committed.connect(self.stop)
        editor.opened.connect(self._follow_opening)

    def stop(self) -> None:
        """Stop any reading, and withdraw any offer."""
        self._engine.cancel(self._job)
        self._job, self._offer.hidden = None, True
        self._waits.refresh()

    def read(
        self, problem: Problem, data: RawBytes, typed: bool, by_key: bool, otherwise: Callable[[], object]
    ) -> None:
        """Open the first input in a text, or show what is wrong with it.

        A text in some other format goes to `otherwise`, unless it is being typed `by_key`
        or fits another problem.
        """
        text, edited = _text_of(data), self._editor.maze.data if by_key else None
        others = [] if text is None or by_key else better_fits(text, problem)

        def receive(inputs: ReadInputs) -> None:
            self.stop()
            if "maze" in inputs:
                self._strings.show(inputs["maze"], typed)
                if inputs["count"] > 1:
                    self._list_inputs(data, problem.id)
            elif inputs.get("is_other") and not (by_key or others):
                otherwise()
                return
            elif data.length:
                self._strings.refuse(inputs["refusal"], typed)
            self._show_offer(data, others, openings_allowed=0)

        if text is None or asks_for_big_boards(text, problem):
            reading = self._engine.call(jobs.read, data, problem.id, edited)
            self._job = reading.then(receive, lambda refusal: receive({"refusal": refusal}))
            self._waits.refresh()
        else:
            receive(inputs_in(text, problem, edited))

    def offer(self, data: RawBytes) -> None:
        """Offer the problems that a text fits, beside whatever maze the general reader opens from it."""
        text = _text_of(data) if data.length <= MOST_COMPARED else None
        self._show_offer(data, better_fits(text, None) if text else [], openings_allowed=1)

    def _show_offer(self, data: RawBytes, problems: list[Problem], openings_allowed: int) -> None:
        self._offered_text, self._openings_allowed = data, openings_allowed
        buttons = [dom.make("button", type="button", value=each.id) for each in problems]
        self._choices.replaceChildren(*[texts.say(button, "problem." + button.value) for button in buttons])
        self._offer.hidden = not problems
        if problems:
            dom.reveal(self._offer)

    def _accept(self, event: Any) -> None:
        if event.target.tagName == "BUTTON":
            problem = problem_named(event.target.value)
            inputs = inputs_in(_text_of(self._offered_text) or "", problem)
            self.stop()
            self._strings.show(inputs["maze"], typed=False)
            if inputs["count"] > 1 or (inputs["may_have_answer"] and "others" not in inputs["maze"]):
                self._list_inputs(self._offered_text, problem.id)
            dom.element("problem").focus()

    def _follow_opening(self) -> None:
        self._openings_allowed -= 1
        if self._openings_allowed < 0 or self._job is not None:
            self.stop()


def _text_of(data: RawBytes) -> str | None:
    """Return the text in these bytes, or None if only the engine can read them."""
    text = short_text(data, MOST_BYTES_READ)
    return None if text is None or "\ufffd" in text else text
