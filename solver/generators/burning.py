"""Deciding what the fire does in each variant of a seed, and learning from the variants that fail.

Where there are several ways out, the nearest is a decoy that burns. Otherwise, a walker who can outrun the
fire finds the quickest route blocked. For any other walker the maze is a race.
"""

from solver.explain.work import Work
from solver.generators.fires import FireLighter
from solver.generators.idle_rules import can_outrun_fire, rules_that_can_matter
from solver.generators.kinds import Kind
from solver.generators.plot import Plot
from solver.generators.rim import RimOpenings
from solver.rules import rulebook, rules_text
from solver.rules.book import Rulebook
from solver.rules.classic import EXIT

# If this many variants in a row have had no way round their fire, all the later ones get loops.
TRIES_WITHOUT_LOOPS = 3
# After a route that was too long for any fire, the next is made this much shorter than would just have done.
SAFETY = 0.85
# One variant changes the room by a factor within these limits, and the room never falls below the least.
MOST_SHRINKING, REGROWTH, LEAST_ROOM = 0.4, 1.1, 0.1


class FirePlanner:
    """Sets one variant after another alight, so that the route is `lead` seconds ahead of the fire."""

    def __init__(self, kind: Kind, book: Rulebook, lead: int) -> None:
        self._kind, self._book, self._lead = kind, book, lead
        # Where walls can be broken, all the rim is a way out, and no opening can be a decoy.
        self.has_decoys = "exits" in book.names or (book.leaves_by_edge and not book.breaks)
        # The rules whose pieces are placed before any fire. Further exits come after it, as decoys.
        earlier = {name: number for name, number in book.numbers.items() if name not in ("fire", "exits")}
        self.book_before_fire = rulebook(rules_text(earlier))
        # The share of its usual reach that a route can have, since other rules lengthen it.
        self.room = 1.0
        self._without_detour = 0  # How many variants in a row have had no way round the fire.

    @property
    def needs_loops(self) -> bool:
        """Whether the next variant should get loops, to have a way round the fire."""
        if self._book.leaves_by_edge and not self._kind.has_forks:
            return True  # A single corridor passes the nearest opening on its way to any other.
        can_have_detour = self._kind.is_lattice and "fire" in rules_that_can_matter(self._book)
        return can_have_detour and self._without_detour >= TRIES_WITHOUT_LOOPS

    def set_alight(self, plot: Plot, mark_cells: bytes | None, openings: RimOpenings | None) -> Work[bool]:
        """Light the fires and add the decoys. Return whether there was room for a fire."""
        lighter = FireLighter(plot, self._book, mark_cells)
        if not lighter.has_route:
            return False
        is_blocked = False
        if self.has_decoys:
            sites = openings.mouths if openings else filter(plot.suits_an_end, plot.floor(mark_cells))
            yield from lighter.plan_decoys(sites)
        elif can_outrun_fire(self._book):
            is_blocked = yield from lighter.block()
        is_chased = yield from lighter.chase(self._lead)
        if not (is_blocked or is_chased):
            self.room = max(LEAST_ROOM, self.room * max(MOST_SHRINKING, SAFETY * lighter.affordable_share))
            return False
        self.room = min(1, self.room * REGROWTH)
        decoys = lighter.decoys()
        for cell in decoys:
            if openings:
                openings.open(cell)
            else:
                plot.cells[cell] = EXIT
        if not (is_blocked or decoys):
            self._without_detour += 1
        elif not self.needs_loops:
            self._without_detour = 0
        return True
