"""The tabs beside the board. Each but Map is a part."""

from collections.abc import Callable
from typing import Any

from solver import link
from solver.errors import MazeError
from ui.board.board import Board
from ui.board.mode import Mode
from ui.editing.answers import Answers
from ui.editing.editor import Editor
from ui.platform import dom
from ui.platform.address import Address
from ui.platform.signals import Signal
from ui.shell.part import Part, Tab

# The tabs that an embed can show, besides the solved maze.
EMBEDDED = ("watch", "play")


class Tabs:
    """Runs the tab bar: it shows one tab's panel, and loads that tab's part when it is first chosen."""

    def __init__(
        self,
        parts: list[Part[Any]],
        editor: Editor,
        answers: Answers,
        board: Board,
        mode: Mode,
        address: Address,
    ) -> None:
        self.current = "map"
        self.parts = {part.name: part for part in parts}
        self.changed = Signal()
        # While a tab hides the solution, this asks the person before it does something that would show it.
        self.spoiler_guard: Callable[[Callable[[], object]], None] | None = None
        self._editor, self._board, self._mode, self._address = editor, board, mode, address
        self._goal = "way_out"  # That of the maze which the bar was last fitted to.
        self._names = [button.id[len("tab-") :] for button in dom.each("[role=tab]")]
        self._shown: Tab | None = None
        self._visit = 0  # Counts selections, so that a part which loads too late is not shown.
        for button in dom.each("[role=tab]"):
            dom.on(button, "click", lambda event: self._go_to(event.currentTarget.id[len("tab-") :]))
        dom.on(dom.element("tabs"), "keydown", self._move_by_key)
        # The first two signals of any new rules, so that a tab is closed before it hears of them.
        editor.opened.connect(self._follow_goal)
        answers.changed.connect(self._follow_goal)

    def start(self, has_crashed: bool) -> None:
        """Open the address's tab. If it has none and the person's code crashed the last page, open Check."""
        self.follow_address()
        if has_crashed and self.current == "map" and not dom.IS_EMBED:
            self.select("check")

    def follow_address(self) -> bool:
        """Open the tab that was last open at this address, or that a link names, with its parameters.

        Return False, and change nothing, if the open maze does not have that tab.
        """
        address = self._address
        try:
            parameters = link.parameters(address.short_fragment())
        except MazeError:
            return True  # Opening the link's maze reports it.
        name = address.remembered("tab") or parameters.get("tab") or ""
        if name not in (EMBEDDED if dom.IS_EMBED else self._names):
            address.remember(tab=self.current)
        elif self._is_offered(name):
            self.select(name, parameters if name == parameters.get("tab") else None)
        else:
            return False
        return True

    def select(self, name: str, parameters: dict[str, str] | None = None) -> None:
        """Show the tab with this name. `parameters` are the fields of a link to it."""
        if self._shown is not None:
            self._shown.hide()
        # Nothing of a maze in fog shows before Play is there to paint the fog.
        is_foggy = name == "play" and ((parameters or {}).get("fog") == "1" or self._address.has_fog())
        self._board.show_instead([lambda _: None] if is_foggy else None)
        self.current, self._shown = name, None
        self._visit += 1
        visit = self._visit
        for other in self._names:
            button = dom.element("tab-" + other)
            dom.set_aria(button, "selected", other == name)
            button.tabIndex = 0 if other == name else -1
            dom.element("panel-" + other).hidden = other != name
        dom.root.setAttribute("data-tab", name)
        self._address.remember(tab=name)
        # At once, not when the part arrives: Play's route must never show.
        self._mode.choose(dom.attribute(dom.element("tab-" + name), "data-mode"))
        self.changed.emit()

        def show(part: Tab) -> None:
            if visit == self._visit:
                self._shown = part
                part.show(parameters or {})

        if name in self.parts:
            self.parts[name].use(show)

    def before_showing_solution(self, action: Callable[[], object]) -> None:
        """Do something that shows the solution: at once, or during a challenge once the person agrees."""
        if self.spoiler_guard is None:
            action()
        else:
            self.spoiler_guard(action)

    def _go_to(self, name: str, takes_focus: bool = False) -> None:
        """Show the tab that the person has asked for."""

        def go() -> None:
            self.select(name)
            if takes_focus:
                dom.element("tab-" + name).focus()

        if name == self.current:
            go()
        else:
            self.before_showing_solution(go)

    def _is_offered(self, name: str) -> bool:
        """Return whether a tab means anything for the open maze. Only a way out can be played."""
        return name != "play" or self._goal == "way_out"

    def _follow_goal(self) -> None:
        """Hide the tabs that the maze's goal does not have, and leave for Map if one of them is open."""
        goal = self._editor.maze.rulebook.goal
        if goal == self._goal:
            return
        self._goal = goal
        for name in self._names:
            dom.element("tab-" + name).hidden = not self._is_offered(name)
        if not self._is_offered(self.current):
            self.select("map")

    def _move_by_key(self, event: Any) -> None:
        names = [name for name in self._names if self._is_offered(name)]
        at = names.index(self.current)
        to = {"ArrowLeft": at - 1, "ArrowRight": at + 1, "Home": 0, "End": -1}.get(event.key)
        if to is not None:
            event.preventDefault()
            self._go_to(names[to % len(names)], takes_focus=True)
