"""The part of Watch's panel that chooses the strategies, and shows the first one's description and source."""

import json
from collections.abc import Callable

from solver.messages import TABLE
from solver.rules.classic import LEVER
from ui.editing.editor import Editor
from ui.parts.watch.choice import MazeTraits, StrategyChoice
from ui.parts.watch.listing import ShownListing, listing_for, shown_indexes, shown_lines
from ui.parts.watch.watch_link import DEFAULT_STRATEGY
from ui.platform import dom
from ui.platform.texts import texts
from ui.stepping.source import SourceView


class StrategyPanel:
    """Runs the two menus of strategies, and shows the first one's source.

    `names` are all the strategies, and `choice` has those to offer and to show. When the person changes a
    menu, `picked` is called with whether the first is still the same.
    """

    def __init__(self, editor: Editor, picked: Callable[[bool], None]) -> None:
        self.names: list[str] = [option.value for option in dom.each("#watch-strategy option")]
        self._editor, self._picked = editor, picked
        self._listings: dict[str, list[ShownListing]] = {
            data.value: json.loads(data.textContent) for data in dom.each("#watch-listings data")
        }
        self.choice = StrategyChoice(self._listings, self.names)
        self._listing = self._listings[DEFAULT_STRATEGY][0]
        self._shown_indexes: list[int] = []
        self._source = SourceView("watch")
        self._menus = [dom.element("watch-strategy"), dom.element("watch-compare")]
        self._options = [dom.each("option", menu) for menu in self._menus]
        for menu in self._menus:
            dom.on(menu, "change", lambda _: self._read_menus())
        texts.changed.connect(self._show_source)

    def suit_maze(self) -> None:
        """Offer and choose the strategies that suit the open maze."""
        maze, offered = self._editor.maze, self.choice.offered
        self.choice.suit(MazeTraits(maze.rulebook, maze.cells))
        if self.choice.offered != offered:
            self._fill_menus()

    def show(self) -> None:
        self._menus[0].value, self._menus[1].value = (self.choice.chosen + [""])[:2]
        maze = self._editor.maze
        listing = listing_for(self._listings[self.choice.chosen[0]], maze.rulebook)
        assert listing is not None
        self._listing, self._shown_indexes = listing, shown_indexes(listing, maze.rulebook)
        self._show_source()
        about = "watch.about_" + listing["name"]
        if maze.rulebook.leaves_by_edge and about + "_edge" in TABLE:
            about += "_edge"
        elif LEVER not in maze.marks and about + "_plain" in TABLE:
            about += "_plain"
        texts.say(dom.element("watch-about"), about)
        dom.element("watch-fire-first").hidden = not maze.rulebook.has_fire

    def highlight(self, yield_line: int | None) -> None:
        """Highlight the statement whose step is yielded on this line of the strategy's file, or none."""
        if yield_line is None:
            self._source.highlight(None)
        else:
            self._source.highlight(self._shown_indexes.index(self._listing["line_of_step"][str(yield_line)]))

    def _fill_menus(self) -> None:
        """Put the offered strategies in the menus. The others are taken out, since Safari hides no option."""
        offered = self.choice.offered
        for index, menu in enumerate(self._menus):
            options = self._options[index]
            menu.replaceChildren(*[each for each in options if not each.value or each.value in offered])
            texts.translate(menu)
        dom.element("watch-choice").hidden = len(offered) == 1

    def _show_source(self) -> None:
        maze = self._editor.maze
        self._source.show(shown_lines(self._listing, maze.rulebook, maze.problem, texts.language))

    def _read_menus(self) -> None:
        first, second = [menu.value for menu in self._menus]
        keeps_first = first == self.choice.chosen[0]
        if first == second:
            # Choosing what the other side shows swaps the two.
            self.choice.ask_for(list(reversed(self.choice.chosen)))
        else:
            self.choice.ask_for([first, second] if second else [first])
        self._picked(keeps_first)
