"""The result above the board: the answer as a large number, and a line that explains it."""

from collections.abc import Sequence
from typing import Any

from solver.drawing.route_lines import leg_colour, leg_dashes
from ui.board.mode import Mode
from ui.editing.answers import Answers
from ui.editing.documents import Documents
from ui.editing.editor import Editor
from ui.editing.jobs import Answer
from ui.engine.queue import Engine
from ui.platform import dom
from ui.platform.texts import texts
from ui.platform.timer import Timer
from ui.shell.picker import Picker
from ui.shell.pieces import small_icon

# An answer that comes sooner than this replaces the last one with no "Solving" in between.
GRACE_MS = 120
# A number of moves with more digits than this is written smaller, to leave room for the legs.
MOST_LARGE_DIGITS = 3


class Result:
    """Keeps `#result` in step with the answer, which under a problem is the judge's."""

    def __init__(
        self,
        editor: Editor,
        documents: Documents,
        answers: Answers,
        engine: Engine,
        mode: Mode,
        picker: Picker,
    ) -> None:
        self._editor, self._picker = editor, picker
        self._documents, self._answers, self._engine, self._mode = documents, answers, engine, mode
        self._element = dom.element("result")
        self._said: dict[str, object] = {}
        self._grace = Timer(self._say_waiting)
        picker.changed.connect(self._refresh)
        picker.judgement_changed.connect(self._refresh)
        mode.changed.connect(self._refresh)
        answers.changed.connect(self._refresh)
        documents.changed.connect(self._refresh)
        engine.state_changed.connect(self._refresh)

    def _refresh(self) -> None:
        if self._say_outcome():
            self._grace.stop()
        elif not self._grace.is_running:
            self._grace.start(GRACE_MS)

    def _say_outcome(self) -> bool:
        """Say the answer, or why there is none. Return False, leaving the words, if it is still to come."""
        answers, answer, problem_part = self._answers, self._answers.answer, self._picker.problem_part
        judged = problem_part.judged(answer) if problem_part else None
        number: int | str | None = None
        if self._mode.name == "play":
            self._say("none", "result.hidden")
        elif judged:
            number = judged["answer"]
            self._say(judged["state"], judged["note"], judged["values"], judged["shown"], judged["unit"])
        elif self._editor.maze.problem and not problem_part:
            self._say("none", "result.opening")
        elif answer is not None and not problem_part:
            number = answer["cost"]
            self._say_answer(answer)
        elif answers.refusal is not None:
            self._say("none", answers.refusal["error"], answers.refusal["values"])
        elif answers.is_pending or answer is not None:  # The judge's may come after the board's.
            self._element.removeAttribute("data-moves")
            return False
        elif self._documents.is_opening:
            self._say("none", "result.while_failed" if self._engine.state == "failed" else "result.opening")
        else:
            self._say("none", answers.missing_marks_message("result"))
        if number is None:
            self._element.removeAttribute("data-moves")
        else:
            self._element.setAttribute("data-moves", str(number))
        return True

    def _say_waiting(self) -> None:
        # A small maze needs no engine, though it may wait for the Floods part.
        is_quick = self._answers.is_quick and self._answers.is_pending
        self._say("none", "result.while_" + ("ready" if is_quick else self._engine.state))

    def _say_answer(self, answer: Answer) -> None:
        """Say an answer. A classic maze has words of its own, about the lever and the exit."""
        cost, failed_leg = answer["cost"], answer["failed_leg"]
        if not self._editor.maze.rulebook.is_classic:
            if cost < 0:
                self._say("blocked", *answer["makeup"][0])
            elif (phrases := self._phrases_of(answer)) or len(answer["legs"]) > 1:
                self._say("solved", None, number=cost, has_makeup=True)
                self._say_makeup(answer, phrases)
            else:
                self._say("solved", "result.straight_to_exit", number=cost)
        elif failed_leg:
            self._say("blocked", "result.no_" + (failed_leg if answer["has_lever"] else "open_exit"))
        elif answer["has_lever"]:
            self._say("solved", None, number=cost, legs=answer["legs"])
        else:
            self._say("solved", "result.straight_to_exit", number=cost)

    def _phrases_of(self, answer: Answer) -> list[tuple[str, dict[str, Any]]]:
        """Return what an answer is made of, but for its number of moves if that is the answer itself."""
        counts_moves = self._editor.maze.rulebook.counts_moves
        return [(key, values) for key, values in answer["makeup"] if key != "made.moves" or not counts_moves]

    def _say_makeup(self, answer: Answer, phrases: list[tuple[str, dict[str, Any]]]) -> None:
        """Show each leg's cost beside the piece at its end, and then what the answer is made of."""
        if not self._has_changed("makeup", (answer["legs"], answer["goals"], phrases)):
            return
        line = dom.element("result-ruled")
        line.replaceChildren()
        if len(answer["legs"]) > 1:
            for leg, cost in enumerate(answer["legs"]):
                line.append(" + " if leg else "= ", self._leg_element(leg, cost, answer["goals"][leg]))
        makeup = dom.make("span", id="result-makeup")
        for key, values in phrases:
            makeup.append(texts.say(dom.make("span"), key, **values), " ")
        line.append(" ", makeup)

    def _leg_element(self, leg: int, cost: int, goal: str) -> Any:
        """Return a leg's cost, a sample of its line and its goal's icon, with words for a screen reader."""
        piece = self._editor.maze.rulebook.pieces.get(ord(goal))  # Under the rule `edge` there is no exit.
        key = "made.leg" if piece else "result.leg_off"
        words = texts.say(dom.make("span", class_="unseen"), key, cost=cost, piece=goal)
        icon = small_icon(piece.name if piece else "off-board")
        shown = dom.make("span", str(cost), dom.make("i"), icon, aria_hidden="true")
        dashes = "dashed" if leg_dashes(leg) else "solid"
        style = f"--leg:var(--{leg_colour(leg)});--line:{dashes}"
        return dom.make("span", shown, words, class_="leg", style=style)

    def _say(
        self,
        state: str,
        note: str | None,
        values: dict[str, Any] | None = None,
        number: int | str = 0,
        unit: str = "",
        legs: Sequence[int] = (),
        has_makeup: bool = False,
    ) -> None:
        """Fill the whole result. `state` is "solved", "blocked" or "none".

        `unit` is the key of a judge's words for the large `number`. Below that goes one of three things: the
        message `note` with its `values`, the two `legs` of a classic maze, or the line of `_say_makeup`.
        """
        if self._has_changed("result", (state, note, has_makeup)):
            self._element.setAttribute("data-state", state)
            self._element.toggleAttribute("data-ruled", has_makeup)
            dom.element("result-legs").hidden = not legs
            dom.element("result-ruled").hidden = not has_makeup
            dom.element("result-note").hidden = has_makeup
        # The words of the other goals come with the Floods part, which is there once they are solved.
        book = self._editor.maze.rulebook
        ending = "_moves" if book.counts_moves else "" if book.goal == "way_out" else "_" + book.goal
        self._element.toggleAttribute("data-long", len(str(number)) > MOST_LARGE_DIGITS)
        is_usual = state == "solved" and not unit
        self._word("result-label", "result.label" + ending if is_usual else "result.label_judged")
        self._word(
            "result-moves", "result.solved" + ending if is_usual else unit or "result." + state, moves=number
        )
        self._word("result-note", note, **(values or {}))
        self._word("result-first", "result.first" if legs else None, first=legs and legs[0])
        self._word("result-second", "result.second" if legs else None, second=legs and legs[1])

    def _word(self, identifier: str, key: str | None, **values: object) -> None:
        if self._has_changed(identifier, (key, values)):
            texts.say(dom.element(identifier), key, **values)

    def _has_changed(self, name: str, content: object) -> bool:
        """Note what a piece of the result is to show, and return whether that is new.

        What has not changed is left alone, or a screen reader would repeat it at every edit.
        """
        said, self._said[name] = self._said.get(name), content
        return said != content
