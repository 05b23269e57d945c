"""The choice of a set's rules: from a menu of usual ones and the open maze's, or rule by rule."""

from typing import Any

from solver.rules import rulebook
from solver.rules.table import GOALS, RULES, Rule
from ui.editing.editable_maze import EditableMaze
from ui.parts.rules import choices
from ui.platform import dom
from ui.platform.texts import texts
from ui.recipe.fields import RecipeFields

# The rules that the menu offers whatever the open maze has. Under `fire` alone the shortest way is the only
# hope, so fire comes with `edge` too, where the nearest way out may burn.
ALWAYS_OFFERED = ("fire", "fire, edge", "edge", "knight", "jumps=2", "spread", "regions", "regions, colours")


class RulesChoice:
    """A menu, and a checkbox for each rule, which set the rules and the problem of a recipe's fields."""

    def __init__(self, fields: RecipeFields) -> None:
        self._fields, self._menu = fields, dom.element("print-set-rules")
        self._offered: list[tuple[str, str]] = []
        self._of_maze = ("", "")
        # The menu has the goals, and a generator puts no terrain under a mark.
        self._rules = [rule for rule in RULES if rule.name not in GOALS and rule.part_of != "terrain"]
        dom.element("print-each-rule").append(*[self._row(rule) for rule in self._rules])
        dom.on(self._menu, "change", lambda _: self._pick(*self._offered[self._menu.selectedIndex]))

    def choose(self, rules: str, problem: str) -> None:
        """Give the recipe these rules and this problem."""
        self._fields.set(rules=rules, problem=problem)

    def offer(self, maze: EditableMaze) -> None:
        """Show the recipe's rules, and offer those of the open maze too."""
        self._of_maze = maze.rules, maze.problem
        self._show()

    def _row(self, rule: Rule) -> Any:
        box = dom.make("input", type="checkbox", id="print-rule-" + rule.name)
        name = texts.say(dom.make("span", id=box.id + "-name"), "rule." + rule.name)
        row = dom.make("div", dom.make("label", box, name, class_="choice"))
        if rule.most:
            number = dom.make("input", type="number", id=box.id + "-number", aria_labelledby=name.id)
            number.min, number.max, number.value, number.required = 1, rule.most, 1, True
            row.append(number)
        dom.on(row, "change", lambda _: self._change_rule(rule))
        return row

    def _change_rule(self, rule: Rule) -> None:
        number, field = 0, dom.element(f"print-rule-{rule.name}-number")
        if rule.most and not field.reportValidity():
            self._show()
            return
        if rule.most:
            number = int(field.valueAsNumber)
        is_on = dom.element("print-rule-" + rule.name).checked
        numbers = rulebook(self._fields.field("rules").value).numbers
        self._pick(choices.with_rule(numbers, rule.name, number if is_on else None), "")

    def _pick(self, rules: str, problem: str) -> None:
        self.choose(rules, problem)
        self._show()
        self._fields.changed.emit()

    def _show(self) -> None:
        chosen = self._fields.field("rules").value, self._fields.field("problem").value
        self._fill_menu(chosen)
        numbers = rulebook(chosen[0]).numbers
        dom.element("print-each-rule").parentElement.hidden = bool(chosen[1])  # A problem has its own.
        for rule in self._rules:
            box = dom.element("print-rule-" + rule.name)
            box.checked, box.disabled = rule.name in numbers, bool(choices.clashes(rule.name, numbers))
            box.closest("div").hidden = not choices.is_offered(rule, numbers)
            if rule.most:
                field = dom.element(box.id + "-number")
                field.value, field.hidden = numbers.get(rule.name) or 1, not box.checked

    def _fill_menu(self, chosen: tuple[str, str]) -> None:
        self._offered = []
        for each in [("", ""), chosen, self._of_maze] + [(rules, "") for rules in ALWAYS_OFFERED]:
            if each not in self._offered:
                self._offered.append(each)
        options = []
        for rules, problem in self._offered:
            key = "print.of_problem" if problem else "print.of_rules" if rules else "print.classic"
            options.append(texts.say(dom.make("option"), key, rules=rules, problem=problem))
        self._menu.replaceChildren(*options)
        self._menu.selectedIndex = self._offered.index(chosen)
