"""Finds the layout of a variable's keys. Read by the right one, they spread along the maze's floor."""

from collections.abc import Sequence
from itertools import combinations

from solver.checker.tracing.events import Key
from solver.checker.tracing.key_layouts import KeyLayout, LayoutFit
from solver.maze import Maze, Position
from solver.problems import Problem
from solver.problems.forms.places import PlacesForm
from solver.problems.forms.several import SeveralMazes
from solver.rules.book import FIRE
from solver.rules.classic import MARKS, WALL

MOST_FIELDS = 7


class FloorPlan:
    """The maze's floor and neighbours, by which a search is told from other numbers.

    It `has_floods` if searches may set out from any cell or from many. `views` are the problem's ways to show
    its answer. A search `crosses_walls` if it may break them, or if the answer lies on them, like a bridge.
    `problem` is None for the grid of a typed input.
    """

    def __init__(self, problem: Problem | None, maze: Maze) -> None:
        self.maze, self.height, self.width = maze, maze.height, maze.width
        rules = self._rules = maze.rulebook
        self.fires = maze.places(FIRE) if rules.has_fire else []
        self.marks = {cell for mark in MARKS if mark in rules.pieces for cell in maze.places(mark)}
        self.marks.update(self.fires)
        self.has_regions, self.has_floods = rules.goal == "regions", rules.goal != "way_out" or rules.has_fire
        self.views = (
            problem.scoring.views(maze, problem.solution(maze)) if problem and self.has_floods else []
        )
        marked = [maze.cells[index] for view in self.views for index in view.marked]
        self.crosses_walls = rules.breaks > 0 or WALL in marked
        has_walls = problem is not None and problem.notation.wall != problem.notation.floor
        self.wall = ord(problem.notation.wall) if problem and has_walls else None  # The letter of its walls.
        form = problem.form if problem else None
        self.has_given_rows = not isinstance(
            form.each if isinstance(form, SeveralMazes) else form, PlacesForm
        )
        self._steps = [rules.offsets[direction] for direction in rules.directions]

    def has(self, cell: Position | None) -> bool:
        return cell is not None and 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def is_floor(self, cell: Position) -> bool:
        return self.has(cell) and self.maze.cells[cell[0] * self.width + cell[1]] != WALL

    def is_passable(self, cell: Position) -> bool:
        return self.has(cell) if self.crosses_walls else self.is_floor(cell)

    def neighbours(self, cell: Position) -> list[Position]:
        """Return the open cells that are one step from a cell."""
        return list(filter(self.is_floor, [(cell[0] + down, cell[1] + right) for down, right in self._steps]))

    def are_neighbours(self, cell: Position, other: Position) -> bool:
        down, right = other[0] - cell[0], other[1] - cell[1]
        return (down == 0) != (right == 0) if self._rules.slides else (down, right) in self._steps

    def fit(
        self, keys: Sequence[tuple[Key, Key | None]], sizes: Sequence[int], prefers_swapped: bool
    ) -> LayoutFit | None:
        """Return the best layout of some keys, or None if they can have none.

        The keys are in the order in which they came, each with the one it came from if that is known. `sizes`
        are the lengths of a grid's dimensions.
        """
        layouts = self._layouts([key for key, _ in keys], sizes, prefers_swapped)
        fits = {layout: self._judged(layout, keys) for layout in layouts}
        if not fits:
            return None
        best = max(fits.values(), key=lambda fit: fit.score)
        turned = fits.get(best.layout.swapped())
        return best._replace(is_ambiguous=turned is not None and turned.score == best.score)

    def _layouts(self, keys: list[Key], sizes: Sequence[int], prefers_swapped: bool) -> list[KeyLayout]:
        """Return the layouts that the keys could have, the more usual ones first."""
        lengths = {len(key) for key in keys}
        count = min(max(lengths, default=0), MOST_FIELDS)
        fields = [at for at in range(count) if any(at < len(key) and type(key[at]) is int for key in keys)]
        pairs = sorted(combinations(fields, 2), key=lambda pair: pair[1] - pair[0])
        if len(lengths) > 1:
            pairs.append((-2, -1))  # An entry may be a whole path.
        plain = [KeyLayout(*pair, margin) for margin in (0, 1) for pair in pairs]
        for at in fields:
            plain += [KeyLayout(at, at, 0, self.width), KeyLayout(at, at, 1, self.width + 2)]
            plain += [KeyLayout(at, at, 0, self.width + 1, shift) for shift in (0, self.width + 1)]
        turns: Sequence[bool] = (True, False) if prefers_swapped and not sizes else (False, True)
        if sizes and self.has_floods and self.has_given_rows:
            turns = (
                False,
            )  # Floods cover too much to tell by, and a grid is all but always laid out as given.
        layouts = [layout._replace(is_swapped=turn) for layout in plain for turn in turns]
        layouts = [
            each._replace(stride=self.height) if self._is_by_columns(each) else each for each in layouts
        ]
        if self.has_regions and not self.has_given_rows:
            layouts += [layout._replace(flipped_height=self.height) for layout in layouts]
            layouts.sort(key=lambda layout: (bool(layout.stride), layout.margin))
        if not sizes:
            return layouts
        spare = {layout: self._spare_size(layout, sizes) for layout in layouts}
        return sorted([layout for layout in layouts if spare[layout] >= 0], key=lambda each: spare[each] > 0)

    def _is_by_columns(self, layout: KeyLayout) -> bool:
        return layout.is_swapped and layout.stride == self.width

    def _spare_size(self, layout: KeyLayout, sizes: Sequence[int]) -> int:
        """Return how much larger than the maze a grid is, or a negative number if it cannot hold it."""
        if not 0 <= layout.row <= layout.column < len(sizes):
            return -1
        if layout.stride:
            return sizes[layout.row] - self.height * self.width
        tall, wide = (sizes[at] - layout.margin for at in (layout.row, layout.column))
        tall, wide = (wide, tall) if layout.is_swapped else (tall, wide)
        if (wide, tall) == (self.height, self.width) != (tall, wide):
            return 1  # A grid with its sides mixed up is a grid all the same.
        return -1 if tall < self.height or wide < self.width else tall - self.height + wide - self.width

    def _judged(self, layout: KeyLayout, keys: Sequence[tuple[Key, Key | None]]) -> LayoutFit:
        """Return how well the keys spread along the floor when they are read by a layout."""
        seen: set[Position] = set()
        judged: set[Position | None] = set()
        score = good = tried = inside = 0.0
        for key, source in keys:
            cell = layout.cell(key)
            if cell in judged:
                continue
            judged.add(cell)
            origin = None if source is None else layout.cell(source)
            if cell is None or not self.has(cell):
                is_next = cell is not None and self._adjoins(cell, seen)
                tried += is_next
                score -= 0 if is_next else 0.5
                continue
            inside += 1
            if origin is None:
                is_next = self._adjoins(cell, seen)
            else:
                is_next = self.is_passable(origin) and self.are_neighbours(origin, cell)
            if (is_next or self._may_begin_at(cell)) and self.is_passable(cell):
                good += 1
                score += self._worth(cell, origin)
            else:
                tried += is_next  # Some code tests for a wall only as it takes a cell.
                score -= 0 if is_next else 1
            score += cell in self.marks and len(judged) == 1
            if self.is_passable(cell):
                seen.add(cell)
        share, tried_share = good / len(judged), (good + tried) / len(judged)
        is_on_board = inside / len(judged) > 0.5 or (good > 0 and tried_share == 1)
        return LayoutFit(layout, round(score, 2), share, tried_share, is_on_board, False)

    def _worth(self, cell: Position, origin: Position | None) -> float:
        """Return the score of a cell that a search could have come to, from an origin if that is known."""
        if not self.has_regions or origin is None:
            return 1 if self.is_floor(cell) else 0.9
        # Any open cell may begin a flood, so the step to it says more. A bridge ends where land begins.
        if not self.are_neighbours(origin, cell):
            return 0.8
        if self.is_floor(cell) == self.is_floor(origin):
            return 1
        return 0.9 if self.is_floor(origin) else 0

    def _may_begin_at(self, cell: Position) -> bool:
        return self.is_floor(cell) if self.has_regions else cell in self.marks

    def _adjoins(self, cell: Position, seen: set[Position]) -> bool:
        """Return whether a cell is next to one that was seen, or to one at which a search may begin."""
        if self._rules.slides:
            return any(self.are_neighbours(cell, other) for other in seen | self.marks)
        beside = [(cell[0] + down, cell[1] + right) for down, right in self._steps]
        return not seen.isdisjoint(beside) or any(map(self._may_begin_at, beside))
