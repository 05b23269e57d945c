"""Which strategies Watch offers for a maze, and which of them it shows. There is no DOM in here."""

from solver.rules.book import FIRE, Rulebook
from solver.rules.classic import EXIT, LEVER
from ui.parts.watch.listing import ShownListing, listing_for

# Under these rules alone, a BFS over cells is all that a maze with no lever needs.
PLAIN_RULES = ("fire", "edge", "knight", "diagonal", "exits", "levers")
# With a lever, the usual search is two of them under these rules. Links that name no strategy depend on it.
TWO_PASS_RULES = ("fire", "edge", "knight")
# What a plain BFS becomes when there is a lever.
LEVER_SEARCHES = ("two-pass", "one-queue", "state")
NO_LEVER_SEARCHES = ("bfs", "late-bfs")


class MazeTraits:
    """What decides which strategies suit a maze: its rules, and which pieces are on it."""

    def __init__(self, book: Rulebook, cells: bytes | bytearray) -> None:
        def has(letter: int) -> bool:
            return cells.find(bytes([letter])) >= 0

        def has_several(letter: int) -> bool:
            return cells.find(bytes([letter])) != cells.rfind(bytes([letter]))

        pieces = book.pieces.values()
        self.book, self.has_lever, self.has_several_exits = book, has(LEVER), has_several(EXIT)
        has_door = any(piece.needs and has(piece.letter) for piece in pieces)
        is_fire_untimed = (
            book.has_fire
            and has(FIRE)
            and (book.turn_price or any(piece.price != 1 and has(piece.letter) for piece in pieces))
        )
        # Whether a search over cells cannot follow it.
        self.needs_states = bool(
            has_several(LEVER) or has_door or book.breaks or book.slides or is_fire_untimed
        )


class StrategyChoice:
    """The strategies that are `offered` for a maze, and the one or two of them that are `chosen`.

    What was asked for is remembered, so it comes back when a maze suits it again.
    """

    def __init__(self, listings: dict[str, list[ShownListing]], names: list[str]) -> None:
        self.offered, self.chosen = names, names[:1]
        self.left_out: list[str] = []  # Those that were asked for, and are neither shown nor stood in for.
        self._listings, self._names = listings, names
        self._asked_for: list[str] = []
        self._insisted_on: list[str] = []

    def ask_for(self, names: list[str]) -> None:
        """Ask for these strategies, or with none for the usual one. `suit` puts that into effect."""
        self._asked_for = names

    def insist_on(self, names: list[str]) -> None:
        """Ask for these strategies as a link does, also if they mean nothing for the maze."""
        self._asked_for = self._insisted_on = names

    def stop_insisting(self) -> None:
        self._insisted_on = []

    def suit(self, maze: MazeTraits) -> None:
        """Offer the strategies that mean something for a maze. Choose those asked for, or else the usual."""
        self.offered = [name for name in self._names if self._is_offered(name, maze)]
        self.left_out, chosen = [], []
        for asked in self._asked_for:
            name = asked if asked in self.offered else _stand_in(asked, maze)
            if name not in self.offered:
                self.left_out.append(asked)
            elif name not in chosen:
                chosen.append(name)
        self.chosen = chosen or [usual_strategy(maze)]

    def _is_offered(self, name: str, maze: MazeTraits) -> bool:
        listing = listing_for(self._listings[name], maze.book)
        if listing is None or (maze.has_lever and name in NO_LEVER_SEARCHES):
            return False
        if name in self._insisted_on or name == usual_strategy(maze):
            return True
        if listing["is_over_cells"] and (maze.needs_states or (maze.has_several_exits and name != "bfs")):
            return False
        if name == "state":
            return maze.has_lever or bool(maze.book.rules_outside(PLAIN_RULES))
        if name == "zero-one":
            return any(piece.price == 0 for piece in maze.book.pieces.values())
        return name != "late-bfs" and (maze.has_lever or name not in LEVER_SEARCHES)


def usual_strategy(maze: MazeTraits) -> str:
    """Return the simplest strategy that is right for a maze."""
    book = maze.book
    if book.goal != "way_out":
        return "flood"
    if book.turn_price or any(piece.price != 1 for piece in book.pieces.values()):
        return "dijkstra"
    if maze.has_lever:
        return "state" if book.rules_outside(TWO_PASS_RULES) else "two-pass"
    return "state" if book.rules_outside(PLAIN_RULES) else "bfs"


def _stand_in(name: str, maze: MazeTraits) -> str:
    """Return the BFS that takes the place of another once a lever has come or gone, or else ""."""
    if name == "bfs" and maze.has_lever:
        return "two-pass"
    return "bfs" if name in LEVER_SEARCHES and not maze.has_lever else ""
