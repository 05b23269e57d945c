"""The choice of a sheet's task, among those that have a meaning under the mazes' rules."""

from solver.rules.book import Rulebook
from solver.sheets import RULES_BY_CELL, allows_thin_walls
from ui.platform import dom
from ui.platform.texts import texts

# The tasks that have a number written in each cell. Each of the others asks the question of a goal.
WRITTEN_TASKS = ("order", "distances", "times")
# The task "route" with blocks, for mazes that would otherwise get thin walls.
ON_GRID = "grid"


def tasks_under(book: Rulebook, has_fire: bool, may_be_thin: bool) -> list[str]:
    """Return the tasks that have a meaning under some rules. `has_fire` says that something burns."""
    if book.goal == "regions":
        return ["regions", "order"]
    if book.goal == "spread":
        return ["spread", "times", "order"]
    tasks = ["route", ON_GRID] if may_be_thin and allows_thin_walls(book) else ["route"]
    if not book.rules_outside(RULES_BY_CELL):
        tasks.append("order")
    return tasks + (["distances", "times"] if has_fire else ["distances"])


class TaskChoice:
    """The menu of tasks. It takes out those that are not offered, since Safari would show hidden ones."""

    def __init__(self) -> None:
        self._menu = dom.element("print-task")
        self._options = {option.value: option for option in dom.each("option", self._menu)}
        self._offered: list[str] = []

    def offer(self, tasks: list[str]) -> str:
        """Offer these tasks, and return the chosen one. That is the first, if the last choice has gone."""
        chosen = str(self._menu.value)
        if tasks != self._offered:
            self._offered = tasks
            options = [self._options[task] for task in tasks]
            self._menu.replaceChildren(*options)
            texts.translate(self._menu)  # The language may have changed while they were out.
            self._menu.value = chosen = chosen if chosen in tasks else tasks[0]
        return chosen
