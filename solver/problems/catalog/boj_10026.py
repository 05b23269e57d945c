"""Baekjoon 10026 (적록색약): the regions of one colour, as they are and with red and green alike."""

from random import Random

from solver.goals.regions import Regions
from solver.maze import Maze
from solver.problems import boards
from solver.problems.boards import Rows
from solver.problems.forms.text import TextForm
from solver.problems.limits import Limits
from solver.problems.notation import Notation
from solver.problems.problem import Problem
from solver.problems.region_cases import RegionCases, chessboard, two_rooms
from solver.problems.scoring import AnswerView, Scoring, Solution

_ORDERS = [tuple(order) for order in ("RGB", "RBG", "GRB", "GBR", "BRG", "BGR")]


class TwoViewsScoring(Scoring):
    """An answer of two counts on one line: the regions as they are, and with red and green alike."""

    unit = "two_counts"

    def value(self, maze: Maze, solution: Solution) -> list[list[int]]:
        return [[solution.cost, Regions(_green_as_red(maze)).cost]]

    def views(self, maze: Maze, solution: Solution) -> list[AnswerView]:
        return [AnswerView("all_colours", maze), AnswerView("colour_blind", _green_as_red(maze))]


def _green_as_red(maze: Maze) -> Maze:
    return Maze(maze.height, maze.width, maze.cells.replace(b"G", b"R"), maze.rules)


class ColourBlindnessCases(RegionCases):
    """The test cases of Baekjoon 10026."""

    examples = ("RRRBB GGBBB BBBRR BBRRR RRRRR",)
    traps = (
        "B",
        "RG BB",  # Red meets green first,
        "GR BB",  # and green meets red.
        "RB BG",  # They touch only at a corner.
        "RB BR",
        "BBR RBR RRR",  # A region turns back to the left, and upwards.
        "RRR BBB RRR",  # An index of -1 would join the first row to the last,
        "RBR RBR RBR",  # and the first column to the last.
    )

    def random_maze(self, chance: Random, rows: Rows) -> Maze:
        """Paint the floor from one random choice of colours, and the walls from another."""
        first, second, third = boards.pick(chance, _ORDERS)
        paints = {
            "O": boards.pick(chance, (first, first * 5 + second, first + second)),
            "X": boards.pick(chance, (third, third * 3 + second, third + second)),
        }
        painted = ["".join([boards.pick(chance, paints[cell]) for cell in row]) for row in rows]
        return self.notation.maze_from_rows(painted)

    def worst_cases(self, chance: Random) -> list[Maze]:
        """Make a long winding region, a very large one, the most regions, and a random board."""
        side = self.limits.largest
        stripes = ["".join(["RGB"[(row + column) % 3] for column in range(side)]) for row in range(side)]
        mixed = ["".join([boards.pick(chance, "RGB") for _ in range(side)]) for _ in range(side)]
        worst = (boards.snake(side, side), two_rooms(side, 1), chessboard(side, side), stripes, mixed)
        return [self.notation.maze_from_rows(rows) for rows in worst]


PROBLEM = Problem(
    id="boj-10026",
    address="https://acmicpc.net/problem/10026",
    # A maze's floor becomes red and its walls blue, so that it keeps its shape in both views.
    form=TextForm("side", Notation("RBG", "RBG", marks="", rules="regions, colours")),
    limits=Limits(smallest=1, largest=100, is_square=True),
    scoring=TwoViewsScoring(),
    cases=ColourBlindnessCases,
    effort=lambda maze: 2 * len(maze.cells),
)
