"""On a phone, the quiz brings its waiting cells close enough to tap, and lists them all."""

import pytest

from solver import Maze
from tests.mazes import open_rows
from ui.board.viewport import Viewport
from ui.parts.watch.questions import MOST_CHOICES, QuizPlayback
from ui.parts.watch.quiz_camera import QuizCamera

SIGHT = {"window": [0, 0, 0, 0], "spread": 0}
NEAR, FAR = [8, 8, 11, 12], [0, 0, 21, 21]


def phone_view(width=390, height=340, ratio=2.0, side=21):
    view = Viewport()
    view.resize(int(width * ratio), int(height * ratio), ratio)
    view.show(side, side)
    return view


def place_of(view):
    return view.scale, view.left, view.top


def is_in_view(view, box):
    left, top, wide, tall = view.room()
    (x, y), (right, bottom) = view.corner(box[:2]), view.corner(box[2:])
    return x >= left - 1 and y >= top - 1 and right <= left + wide + 1 and bottom <= top + tall + 1


def questions(rows, name, step=0):
    """Yield each question's step, its frame of the search, and the cell that is taken next."""
    made = QuizPlayback(Maze.from_rows(rows), [name], False)
    while (shown := made.frame(step, 0, SIGHT, 20, []))["runs"][0]["is_question"]:
        yield shown["step"], shown["runs"][0], made.judge(shown["step"], None)["words"][1][1]["next"]
        step = shown["step"] + 1


def listed_cells(run):
    return [tuple(map(int, entry.split()[:2])) for entry in run["entries"].split(",")]


@pytest.mark.parametrize("screen", [(390, 340, 3.0), (320, 125, 2.0), (412, 360, 2.625)])
def test_every_waiting_cell_is_listed_and_in_view_and_at_most_one_tap_from_being_large(screen):
    view = phone_view(*screen)
    camera, sizes = QuizCamera(view), set()
    for step, run, answer in questions([row.replace("L", "O") for row in open_rows(21, 21)], "bfs"):
        cells = listed_cells(run)
        assert len(cells) == run["waiting"]
        assert answer in map(str, cells)
        camera.follow(step, run["waiting_box"])
        assert all(is_in_view(view, (row, column, row + 1, column + 1)) for row, column in cells)
        sizes.add(camera.is_too_far)
        row, column = cells[step % len(cells)]
        camera.move_closer((row, column))
        assert not camera.is_too_far
        assert is_in_view(view, (row, column, row + 1, column + 1))
    assert sizes == {True, False}


def test_a_list_too_long_to_show_whole_still_has_the_answer():
    rows = ["S" + "O" * 39, *["O" * 40] * 37, "O" * 39 + "X", "O" * 38 + "XE"]
    _, run, answer = next(questions(rows, "dfs", 1500))
    assert run["waiting"] > MOST_CHOICES >= len(listed_cells(run))
    assert answer in map(str, listed_cells(run))


def test_the_view_comes_back_and_a_maze_with_large_cells_never_moves():
    for view, box, moves in ((phone_view(), NEAR, True), (phone_view(side=7), [0, 0, 2, 2], False)):
        camera, before = QuizCamera(view), place_of(view)
        camera.follow(3, box)
        assert (place_of(view) != before) == moves
        camera.release()
        assert (place_of(view), view.is_fitted) == (before, True)


def test_the_persons_pan_lasts_for_the_question_and_their_zoom_for_the_round():
    view = phone_view()
    camera = QuizCamera(view)
    camera.follow(3, NEAR)
    view.pan(-400, 0)
    panned = place_of(view)
    camera.follow(3, NEAR)
    assert place_of(view) == panned
    camera.follow(6, NEAR)
    assert is_in_view(view, NEAR)

    view.zoom(1.3, 0, 0)
    scale = view.scale
    for step, box in ((9, FAR), (12, [17, 17, 19, 19])):
        camera.follow(step, box)
        assert view.scale == scale
    assert is_in_view(view, box)


def test_a_zoom_from_before_the_quiz_outlasts_it():
    view = phone_view()
    view.zoom(3, 0, 0)
    camera, scale = QuizCamera(view), view.scale
    camera.follow(3, NEAR)
    camera.release()
    assert view.scale == scale


def test_the_waiting_cells_stay_in_view_when_the_board_shrinks():
    view = phone_view()
    camera = QuizCamera(view)
    camera.follow(3, NEAR)
    view.resize(780, 300, 2.0)
    camera.follow(3, NEAR)
    assert is_in_view(view, NEAR)
