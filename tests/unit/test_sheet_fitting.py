"""What fits a printed page, on a page whose room is worked out here and not by a browser."""

import pytest

from solver import Maze
from solver.explain.work import finish
from solver.generators import generate
from solver.problems import PROBLEMS
from solver.problems.scoring import BoardScoring, RouteScoring
from tests.mazes import open_rows
from tests.ruled import reference_answer
from ui.editing.maze_data import data_of
from ui.parts.print.fitting import WRITING_MM, Fitting, Room
from ui.parts.print.jobs import draw

CHOICES = {"search": "bfs", "thin": False, "answers": True, "page": "", "is_small": False, "most_squares": 99}
GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2), 9: (3, 3), 12: (4, 3)}
# In millimetres: what a page of A4 has between its margins, and below its words.
WIDTH, HEIGHT = 184.8, 200


def measure(layout):
    rows, columns = GRIDS[layout.places]
    return Room(
        HEIGHT / rows - (layout.strip.height if layout.strip else 0), WIDTH / columns, WIDTH / columns
    )


def fitting_of(maze, task, count=1, **choices):
    figures = finish(draw([data_of(maze)], CHOICES | choices | {"task": task}))["figures"]
    return Fitting(figures * count, max(maze.height, maze.width))


def open_maze(height, width, rules=""):
    return Maze.from_rows(
        [row.replace("E", "O") if rules else row for row in open_rows(height, width)], rules
    )


def test_a_strip_has_a_box_for_every_open_cell_however_soon_the_search_ends():
    near = Maze.from_rows(["SEOOO", "OXOOO", "OOOOO", "OOOOO"])
    far = Maze.from_rows(["SOOOO", "OXOOO", "OOOOO", "OOOOE"])
    layouts = [fitting_of(maze, "order").questions(4, measure) for maze in (near, far)]
    assert [(layout.strip.boxes, layout.is_strip_short) for layout in layouts] == [(23, False)] * 2


def test_a_strip_that_does_not_fit_has_as_many_rows_as_leave_room_to_write_in_the_cells():
    fitting = fitting_of(open_maze(21, 21), "order")
    layout = fitting.questions(1, measure)
    assert layout.is_strip_short
    assert fitting.cell_mm(measure(layout)) >= WRITING_MM
    layout.strip.rows += 1
    assert fitting.cell_mm(measure(layout)) < WRITING_MM


@pytest.mark.parametrize("rules", ["", "edge"])
@pytest.mark.parametrize("task", ["order", "distances"])
def test_the_size_that_a_refusal_names_fits_with_its_row_and_column_numbers(task, rules):
    def cell_mm(height, width, places):
        fitting = fitting_of(open_maze(height, width, rules), task)
        return fitting.cell_mm(measure(fitting.questions(places, measure)))

    assert cell_mm(5, 30, 1) >= WRITING_MM
    for side in (20, 30):
        fitting = fitting_of(open_maze(side, side, rules), task)
        rows, columns = fitting.cells_to_write_in(measure(fitting.questions(4, measure)))
        assert (
            cell_mm(rows, columns, 4) >= WRITING_MM > max(cell_mm(rows + 1, 5, 4), cell_mm(5, columns + 1, 4))
        )


@pytest.mark.parametrize(
    ("maze", "task", "thin", "count", "places"),
    [
        (open_maze(6, 6), "distances", False, 24, 12),
        (open_maze(6, 6), "distances", False, 4, 4),  # More places would save no page.
        (open_maze(6, 6), "distances", False, 1, 1),
        (open_maze(21, 21), "distances", False, 24, 4),
        (open_maze(6, 6), "order", False, 24, 12),
        (open_maze(21, 21), "order", False, 24, 1),  # The strip takes the room.
        (generate("prim", 25, 25, 1), "route", True, 24, 12),
        (generate("prim", 29, 29, 1), "route", False, 24, 6),
        (generate("prim", 101, 101, 1), "route", True, 24, 1),
        (Maze.from_rows(["S" + "O" * 19] * 20, "spread"), "spread", False, 24, 4),
    ],
)
def test_as_many_keys_share_a_page_as_can_be_read(maze, task, thin, count, places):
    layout = fitting_of(maze, task, count, thin=thin).keys(1, measure)
    assert (layout.places, layout.is_strip_short) == (places, False)


def test_keys_never_take_more_pages_than_their_questions():
    assert fitting_of(generate("prim", 101, 101, 1), "route", 24).keys(6, measure).places == 6


def test_a_key_too_long_for_its_page_loses_the_end_of_its_strip_and_not_its_numbers():
    fitting = fitting_of(Maze.from_rows(["O" * 30] * 30, "regions"), "order")
    layout = fitting.keys(1, measure)
    assert layout.is_strip_short
    assert fitting.cell_mm(measure(layout)) > 4


def test_under_every_problem_the_key_answers_the_boards_question_and_any_other_is_pointed_out():
    for problem in PROBLEMS:
        maze = problem.cases.written_case(problem.cases.examples[0])[0]
        task = maze.rulebook.goal.replace("way_out", "route")
        drawn = finish(draw([data_of(maze, problem.id)], CHOICES | {"task": task}))
        assert drawn["figures"][0]["cost"] == reference_answer(maze.rows(), maze.rules)
        assert drawn["judge_asks_more"] != isinstance(problem.scoring, BoardScoring | RouteScoring)
