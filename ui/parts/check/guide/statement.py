"""The chosen problem's statement, in a dialog."""

import json
from typing import Any

from solver.problems import Problem
from solver.problems.signature import IN_PLACE, INT, STRINGS, Parameter
from solver.rules import rulebook
from ui.parts.check.code import Code
from ui.parts.check.report import words
from ui.platform import dom
from ui.platform.texts import texts

# Under these rules a move still goes to one of the four cells around, which the statements leave unsaid.
_RULES_OF_FOUR_NEIGHBOURS = ("break", "keys", "exits", "terrain", "turn", "fire", "edge")


class Statement:
    """Shows what the problem asks, what a solution reads and gives, and the judge's example."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._dialog, self._button = dom.element("statement-dialog"), dom.element("check-statement-button")
        # The bar under the board never leaves the screen, and has none of the editor's room.
        dom.element("rules").before(self._button)
        dom.element("app").append(self._dialog)
        dom.on_click(self._button, self._open)
        code.changed.connect(self._offer)
        self._offer()

    def _offer(self) -> None:
        self._button.hidden = self._code.chosen is None
        dom.element("check-no-problem").hidden = self._code.chosen is not None

    def _open(self) -> None:
        problem = self._code.problem
        signature, book = problem.signature, rulebook(problem.notation.rules_with())
        texts.say(dom.element("statement-title"), "problem." + problem.id)
        texts.say(dom.element("statement-task"), "about." + problem.id)
        is_plain_walk = book.goal == "way_out" and not book.rules_outside(_RULES_OF_FOUR_NEIGHBOURS)
        dom.element("statement-moves").hidden = not is_plain_walk
        names = ", ".join([parameter.name for parameter in signature.parameters])
        if signature.is_program:
            given, wanted = "statement.reads", "statement.prints"
        else:
            given, wanted = (
                "statement.called",
                "statement.changes" if signature.result == IN_PLACE else "statement.returns",
            )
        texts.say(dom.element("statement-input"), given, call=f"{signature.name}({names})")
        texts.say(dom.element("statement-output"), wanted)
        dom.element("statement-lines").replaceChildren(*_input_lines(problem))
        example = json.loads(dom.element("statement-examples").textContent)[problem.id]
        dom.element("statement-example-input").textContent = example[0]
        dom.element("statement-example-output").textContent = example[1]
        dom.element("statement-judge").href = problem.address
        self._dialog.showModal()
        self._dialog.scrollTop = 0


def _input_lines(problem: Problem) -> list[Any]:
    """Make a list item for each kind of line in a program's input. A function has none."""
    signature = problem.signature
    if not signature.is_program:
        return []
    lines: list[list[Parameter]] = []
    for parameter in signature.parameters:
        if parameter.opens_line or parameter.type != INT:
            lines.append([])
        lines[-1].append(parameter)
    items = [_line_item(line) for line in lines]
    if not signature.several_cases:
        return items
    return [dom.make("li", words("span", "statement.cases"), dom.make("ul", *items))]


def _line_item(line: list[Parameter]) -> Any:
    first = line[0]
    if first.type == INT:
        key = "statement.numbers" if len(line) > 1 else "statement.number"
        return words("li", key, names=", ".join([parameter.name for parameter in line]))
    if first.name == "board":
        return words("li", "statement.rows_joined" if first.type == STRINGS else "statement.rows_spaced")
    return words("li", "statement.places", count=first.width)
