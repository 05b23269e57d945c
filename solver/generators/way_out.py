"""The variants of a maze that asks for the way out: carved, marked, furnished, and perhaps set alight."""

from collections.abc import Generator

from solver.explain.distances import distances
from solver.explain.work import Work
from solver.flood import Flood
from solver.generators.burning import FirePlanner
from solver.generators.difficulty import keeps_to_edges, measure_along
from solver.generators.furnishing import Furnisher
from solver.generators.idle_rules import count_idle_rules, rules_that_can_matter
from solver.generators.kinds import Kind
from solver.generators.lattice import open_loops
from solver.generators.marks import MarkPlacer
from solver.generators.plot import Plot, Progress
from solver.generators.rim import OPENINGS, RimOpenings, framed, in_frame, put_start_in_middle
from solver.generators.variants import Design, Difficulty, Rated, as_share
from solver.maze import Maze
from solver.rules.book import Rulebook
from solver.rules.classic import EXIT, START
from solver.rules.course import indexes_of
from solver.search import find_route
from solver.stand_ins import translated, translation_table

# A variant with fire or jumps takes many searches, so fewer of those are tried.
MOST_DEAR_TRIES = 60
# A large board has few tries, and the first may all be spent on finding the room that fire needs.
SPARE_FIRE_TRIES = 10
# The route has to end before fire from the far end of the maze can come. So its legs have only this share
# of their length, with a lever and without.
BURNING_LEGS, BURNING_LEG = 0.5, 0.85
# The rank of the nearest opening among the possible ones, by distance, at the full reach.
FARTHEST_OPENING = 0.65
# With decoys, this share of the possible openings is nearer than the real one, and more with the reach.
ROOM_FOR_DECOYS, MORE_ROOM = 0.35, 0.5


class WayOutDesign(Design):
    """Makes mazes with a way out, and ranks them by how hard they are to solve by eye."""

    def __init__(
        self, kind: Kind, plot: Plot, mark_cells: bytes | None, book: Rulebook, difficulty: Difficulty | None
    ) -> None:
        if difficulty and book.names and plot.has_lever and not kind.has_forks and not book.has_fire:
            # In a single corridor, any piece that a rule puts off the route lengthens it by much.
            difficulty = difficulty._replace(reach=difficulty.reach * difficulty.reach)
        super().__init__(kind, plot, mark_cells, book, difficulty)
        self.can_be_flawed = book.has_fire or bool(rules_that_can_matter(book))
        if book.has_fire or book.jumps:
            self.most_tries = MOST_DEAR_TRIES
        self._fire = None
        if book.has_fire:
            # A larger board allows more wrong steps, unless the difficulty allows none.
            lead = 1 + int((self.level.lead - 1) * max(1, self.growth))
            self._fire, self.spare_tries = FirePlanner(kind, book, lead), SPARE_FIRE_TRIES

    def make(self, number: int) -> Generator[float, None, Maze | None]:
        plot, mark_cells, book, fire = self.plot, self.mark_cells, self.book, self._fire
        reach = self.difficulty.reach if self.difficulty else None
        if fire:
            reach = self.level.reach * fire.room
        yield from self.kind.carve_afresh(plot)
        if fire and fire.needs_loops:
            open_loops(plot)
        openings = None
        if book.leaves_by_edge:
            yield from self._place_marks_inside(reach or self.level.reach)
            plot, mark_cells = framed(plot), mark_cells and in_frame(mark_cells, plot.width, b"\0")
            openings = yield from as_share(self._open_rim(plot, mark_cells, reach or self.level.reach), 1, 1)
            if not openings.mouths or plot.has_lever != (b"L" in plot.cells):
                return None
        else:
            yield from self._place_marks(reach or 1)
            if b"S" not in plot.cells:
                return None
        book_to_furnish = fire.book_before_fire if fire else book
        furnisher = Furnisher(plot, book_to_furnish, builds_rings=number % 3 > 0, reach=reach)
        yield from (1 for _ in furnisher.furnish())
        if fire and not (yield from as_share(fire.set_alight(plot, mark_cells, openings), 1, 1)):
            return None
        if not all(plot.suits_an_end(cell) for end in (START, EXIT) for cell in indexes_of(end, plot.cells)):
            return None
        return Maze(plot.height, plot.width, plot.cells, book.text)

    def count_flaws(self, maze: Maze) -> Generator[float, None, int | None]:
        return count_idle_rules(maze)

    def rate(self, maze: Maze) -> Rated:
        """Score a maze by its quickest route. It is dull if that keeps to the edges."""
        route = find_route(maze)
        return Rated(maze, measure_along(maze, route).score, keeps_to_edges(maze, route))

    def _place_marks(self, reach: float) -> Progress:
        """Place the start, the lever and the exit: by the corners, or by distance."""
        plot = self.plot
        if plot.inside is None:
            plot.place_marks_by_corners()
            if not self.kind.is_lattice:
                yield from plot.join_marks()
        if self.mark_cells is None:
            return
        placer = MarkPlacer(plot, self.mark_cells)
        if self.book.has_fire:
            reach *= BURNING_LEGS if plot.has_lever else BURNING_LEG
        if plot.has_ends_on_rim:
            # Fire needs the route short, and so the ends near each other.
            yield from (1 for _ in placer.place_with_ends_on_rim(reach, is_across=not self.book.has_fire))
        else:
            yield from (1 for _ in placer.place(reach, exit_off_rim=False))
            if reach == 1 and keeps_to_edges(plot.maze(), find_route(plot.maze())):
                yield from (1 for _ in placer.place(reach, exit_off_rim=True))
        if self.book.has_fire:
            # It is the exit that gets the end of the longest way, where fire comes last.
            plot.cells[:] = translated(plot.cells, translation_table(b"SE", b"ES"))
        yield 1

    def _place_marks_inside(self, reach: float) -> Progress:
        """Place the start in the middle, and the lever by its distance from there."""
        plot = self.plot
        put_start_in_middle(plot, self.mark_cells)
        if plot.inside is None:
            yield from plot.join_to_corners(plot.cells.index(b"S"))
        if plot.has_lever:
            share = reach * BURNING_LEGS if self.book.has_fire else reach
            yield from (1 for _ in MarkPlacer(plot, self.mark_cells).place_lever(share))

    def _open_rim(self, board: Plot, mark_cells: bytes | None, reach: float) -> Work[RimOpenings]:
        """Open the frame of a board, far from the last mark. If decoys are to follow, open it only once."""
        last_mark = board.cells.index(b"L" if b"L" in board.cells else b"S")
        from_last_mark = yield from distances(Flood(board.cells, board.width), [last_mark])
        openings = RimOpenings(board, mark_cells, from_last_mark)
        if openings.mouths and self._fire and self._fire.has_decoys:
            openings.open_far_apart(rank=ROOM_FOR_DECOYS + MORE_ROOM * reach, count=1)
        elif openings.mouths:
            openings.open_far_apart(rank=FARTHEST_OPENING * reach * reach, count=OPENINGS)
        return openings
