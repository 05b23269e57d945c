"""The answer in words."""

from collections.abc import Sequence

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
from ui.shell.picker import Judged, Picker
from ui.shell.pieces import small_icon

# An answer that comes sooner than this replaces the last one with no "Solving" in between.
GRACE_MS = 120


class Result:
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
        self._slow = Timer(self._say_waiting)
        picker.changed.connect(self._refresh)
        mode.changed.connect(self._refresh)
        answers.changed.connect(self._refresh)
        documents.changed.connect(self._refresh)
        engine.state_changed.connect(self._refresh)

    def _refresh(self) -> None:
        answers = self._answers
        answer = answers.answer
        if self._mode.name == "play":
            self._slow.stop()
            self._element.removeAttribute("data-moves")
            self._say("none", "result.hidden")
            return
        contest = self._picker.contest
        judged = contest.judged(answer) if contest else None
        if judged or (self._editor.sheet.problem and not contest):
            self._slow.stop()
            self._say_judged(judged or (None, "", "result.opening", {}))
            return
        if answer is not None:
            self._slow.stop()
            self._say_answer(answer)
            self._element.setAttribute("data-moves", str(answer["cost"]))
            return
        self._element.removeAttribute("data-moves")
        if answers.refusal is not None:
            self._slow.stop()
            self._say("none")
            self._word("result-note", answers.refusal["error"], **answers.refusal["values"])
        elif not answers.is_pending:
            self._slow.stop()
            opening = "result.while_failed" if self._engine.state == "failed" else "result.opening"
            is_opening = self._documents.is_opening
            self._say("none", opening if is_opening else answers.ask_for_marks("result"))
        elif not self._slow.is_running:
            self._slow.start(GRACE_MS)

    def _say_judged(self, judged: Judged) -> None:
        number, count, note, values = judged
        if number is None:
            self._say("none", note)
            self._element.removeAttribute("data-moves")
        else:
            self._say("blocked" if number < 0 else "solved", note, number, count=count, values=values)
            self._element.setAttribute("data-moves", str(number))

    def _say_answer(self, answer: Answer) -> None:
        if answer["failed_leg"]:
            failure = (
                "way" if answer["makeup"] else answer["failed_leg"] if answer["has_lever"] else "open_exit"
            )
            self._say("blocked", "result.no_" + failure)
        elif answer["makeup"]:
            self._say("solved", None, answer["cost"], is_ruled=True)
            if self._is_new("makeup", (answer["legs"], answer["goals"], answer["makeup"])):
                self._say_makeup(answer)
        elif answer["has_lever"]:
            self._say("solved", None, answer["cost"], answer["legs"])
        else:
            self._say("solved", "result.without_lever", answer["cost"])

    def _say_makeup(self, answer: Answer) -> None:
        """Each leg's cost beside the piece at its end, and then what the seconds are spent on."""
        line, pieces = dom.element("result-ruled"), self._editor.sheet.rulebook.pieces
        line.replaceChildren()
        for leg, cost in enumerate(answer["legs"] if len(answer["legs"]) > 1 else ()):
            goal, dashes = answer["goals"][leg], "dashed" if leg_dashes(leg) else "solid"
            words = texts.say(dom.make("span", class_="unseen"), "made.leg", cost=cost, piece=goal)
            icon = small_icon(pieces[ord(goal)].name)
            shown = dom.make("span", str(cost), dom.make("i"), icon, aria_hidden="true")
            style = f"--leg:var(--{leg_colour(leg)});--line:{dashes}"
            line.append(" + " if leg else "= ", dom.make("span", shown, words, class_="leg", style=style))
        parts = [texts.say(dom.make("span"), key, **values) for key, values in answer["makeup"]]
        line.append(" ", dom.make("span", *parts, id="result-makeup"))

    def _say_waiting(self) -> None:
        self._say("none", "result.while_" + self._engine.state)

    def _say(
        self,
        state: str,
        note: str | None = None,
        moves: int = 0,
        legs: Sequence[int] = (),
        is_ruled: bool = False,
        count: str = "",
        values: dict[str, int] | None = None,
    ) -> None:
        if self._is_new("result", (state, note, is_ruled)):
            self._element.setAttribute("data-state", state)
            dom.element("result-legs").hidden = not legs
            dom.element("result-ruled").hidden, dom.element("result-note").hidden = not is_ruled, is_ruled
            self._element.toggleAttribute("data-ruled", is_ruled)
        self._word("result-label", "result.label_judged" if count or state == "blocked" else "result.label")
        self._word("result-moves", count or "result." + state, moves=moves)
        self._word("result-note", note, **(values or {}))
        self._word("result-first", "result.first" if legs else None, first=legs and legs[0])
        self._word("result-second", "result.second" if legs else None, second=legs and legs[1])

    def _word(self, identifier: str, key: str | None, **values: object) -> None:
        if self._is_new(identifier, (key, values)):
            texts.say(dom.element(identifier), key, **values)

    def _is_new(self, identifier: str, content: object) -> bool:
        """What has not changed is left alone, or a screen reader would repeat it at every edit."""
        said, self._said[identifier] = self._said.get(identifier), content
        return said != content
