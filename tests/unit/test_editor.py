"""Drawing, undo, edits of the whole board, and the jobs that go through the engine."""

import itertools
import tracemalloc

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Maze, link
from tests.desk import Desk
from tests.engine import crossed
from tests.mazes import drawings, graph_of, open_rows
from ui.board.viewport import Viewport
from ui.editing import jobs, strokes, transforms
from ui.editing.answers import Answers
from ui.editing.hooks import ProblemHooks
from ui.editing.maze_data import data_of_rows
from ui.engine.queue import Engine
from ui.parts.create.jobs import generate
from ui.recipe.recipe import Recipe

positions = st.tuples(st.integers(-3, 16), st.integers(-3, 16))


@given(positions, positions)
def test_a_line_has_no_holes_and_no_detours(first, last):
    cells = strokes.line(first, last)
    assert (cells[0], cells[-1]) == (first, last)
    assert len(cells) == abs(first[0] - last[0]) + abs(first[1] - last[1]) + 1
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in itertools.pairwise(cells))


def test_a_mark_dropped_on_another_changes_places_with_it():
    desk = Desk(["SXLE"])
    desk.stroke("wall", (0, 0), (0, 2))
    assert desk.rows == ["LXSE"]


def test_the_eraser_removes_the_mark_it_starts_on_and_passes_over_others():
    desk = Desk(["SXLXE"])
    desk.stroke("erase", (0, 0), (0, 4))
    assert desk.rows == ["OOLOE"]


def test_a_stroke_that_changes_nothing_is_no_undo_step():
    desk = Desk(["SOXE"])
    desk.stroke("wall", (0, 0), (0, 2), (0, 0))
    desk.stroke("erase", (0, 1))
    assert (desk.rows, desk.editor.history.done) == (["SOXE"], [])


edits = st.one_of(
    st.tuples(
        st.sampled_from(["wall", "erase", "line", "rectangle", "start", "lever", "exit"]),
        positions,
        positions,
    ),
    st.tuples(st.sampled_from(["invert", "rotate", "mirror", "flip"]), st.just({})),
    st.tuples(
        st.just("resize"), st.fixed_dictionaries({"height": st.integers(1, 9), "width": st.integers(3, 9)})
    ),
    st.tuples(
        st.just("fill"), st.fixed_dictionaries({"row": st.integers(0, 3), "column": st.integers(0, 3)})
    ),
)


@given(drawings(), st.lists(edits, max_size=12))
def test_any_edits_can_be_undone_and_redone_one_by_one(rows, actions):
    desk, states = Desk(rows), [rows]
    for name, *how in actions:
        maze = desk.editor.maze
        if name in transforms.TRANSFORMS:
            desk.edits.transform(name, **how[0])
        else:
            desk.stroke(name, (how[0][0] % maze.height, how[0][1] % maze.width), how[1])
        marks = Maze.from_rows(desk.rows).marks()
        assert maze.marks == {mark: row * maze.width + column for mark, (row, column) in marks}
        if desk.rows != states[-1]:
            states.append(desk.rows)
    for state in reversed(states[:-1]):
        desk.edits.undo()
        assert desk.rows == state
    for state in states[1:]:
        desk.edits.redo()
        assert desk.rows == state


def test_two_hundred_strokes_on_a_big_board_are_kept_in_little_memory():
    desk = Desk(open_rows(1000, 1000))
    tracemalloc.start()
    for row in range(1, 251):
        desk.stroke("wall", (row, 1), (row, 10))
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 250 * 1000
    for _ in range(250):
        desk.edits.undo()
    assert desk.rows == open_rows(1000, 1000)


@given(drawings(), st.integers(1, 16), st.integers(3, 16))
def test_resizing_keeps_what_fits_and_every_mark(rows, height, width):
    before = Maze.from_rows(rows)
    after = transforms.resize(before, height, width)
    assert [mark for mark, _ in after.marks()] == [mark for mark, _ in before.marks()]
    moved = {place for _, place in set(after.marks()) - set(before.marks())}
    for row, column in set(itertools.product(range(height), range(width))) - moved:
        inside = row < before.height and column < before.width
        assert after.rows()[row][column] == (rows[row][column] if inside else "O")


def test_a_board_with_no_room_for_the_marks_is_refused():
    desk = Desk(["SLE"])
    desk.edits.transform("resize", width=2)
    assert (desk.rows, desk.refusals[0]["error"]) == (["SLE"], "error.no_room")


@given(drawings())
def test_fill_turns_over_exactly_the_connected_region(rows):
    on_wall = rows[0][0] == "X"
    walkable = ["".join("O" if (letter == "X") == on_wall else "X" for letter in row) for row in rows]
    region = networkx.node_connected_component(graph_of(walkable), (0, 0))
    turned = {"X": "O", "O": "X"}
    assert transforms.fill(Maze.from_rows(rows), 0, 0).rows() == [
        "".join(turned.get(letter, letter) if (r, c) in region else letter for c, letter in enumerate(row))
        for r, row in enumerate(rows)
    ]


def test_edits_of_a_big_board_go_through_the_engine_in_order():
    rows = open_rows(150, 200)
    desk = Desk(rows)
    for name in ("rotate", "rotate", "invert"):
        desk.edits.transform(name)
    desk.edits.undo()
    assert desk.rows == rows
    desk.engine.work()
    assert desk.rows == [row[::-1] for row in reversed(rows)]
    assert not desk.edits.is_busy


def test_solves_do_not_pile_up_and_an_old_answer_is_never_held():
    desk = Desk(["SOOOOE"] + ["O" * 6] * 9)
    answers, held = Answers(desk.editor, desk.engine), []
    answers.changed.connect(lambda: held.append(answers.answer and answers.answer["cost"]))
    for row in range(9):
        desk.stroke("wall", (row, 2))
    desk.engine.work()
    assert len(desk.engine.sent) == 2
    assert held == [None] * 9 + [23]


def test_when_the_engine_dies_the_page_answers_what_it_was_asked():
    desk = Desk(["SOOE"])
    answers = Answers(desk.editor, desk.engine)
    desk.stroke("wall", (0, 1))
    desk.engine.set_state("failed")
    assert answers.answer["cost"] == -1


@pytest.mark.parametrize(("side", "is_quick"), [(128, True), (129, False)])
def test_without_the_engine_the_page_does_only_what_is_small(side, is_quick):
    engine, links = Engine(print), []
    encoding = engine.call(jobs.encode, data_of_rows(open_rows(side, side)))
    encoding.then(links.append)
    assert encoding.is_quick == bool(links) == is_quick


def test_a_job_that_waits_gets_the_maze_as_it_is_when_its_turn_comes():
    desk, links = Desk(open_rows(150, 200)), []
    desk.edits.transform("rotate")
    desk.engine.call(jobs.encode, desk.editor.maze.data).then(links.append)
    desk.engine.work()
    assert (len(desk.rows), link.decode(links[0]).rows()) == (200, desk.rows)


plain_values = st.recursive(
    st.none()
    | st.integers()
    | st.text().map(lambda text: text * 40)
    | st.binary()
    | st.binary().map(bytearray),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)


@given(plain_values)
def test_what_crosses_to_the_engine_arrives_as_it_left(value):
    assert repr(crossed({"reply": value})) == repr({"reply": value})


def test_a_long_job_reports_progress_lets_others_by_and_can_be_cancelled():
    desk, events = Desk(open_rows(200, 200)), []
    recipe = dict.fromkeys(Recipe.__annotations__, "") | {
        "kind": "random",
        "height": 50,
        "width": 50,
        "lever": True,
        "ends": None,
        "density": None,
    }
    job = desk.engine.call_in_slices(generate, recipe, "1").then(lambda _: events.append("made"))
    job.on_progress = events.append
    desk.engine.call(jobs.encode, desk.editor.maze.data).then(lambda _: events.append("encoded"))
    desk.engine.work(most=2)
    desk.engine.cancel(job)
    desk.engine.work()
    assert events == [0, "encoded"]


@pytest.mark.parametrize("factor", [1.07, 1.5, 0.8, 40])
def test_zooming_keeps_the_point_under_the_pointer(factor):
    view = Viewport()
    view.resize(1200, 900, ratio=1.5)
    view.show(100, 130)
    x, y = (edge + view.scale / 2 for edge in view.corner((40, 70)))
    for _ in range(5):
        view.zoom(factor, x, y)
        assert view.cell_at(x, y) == (40, 70)


class ExitsOnTheTopRow(ProblemHooks):
    """A problem that makes an exit of every open cell in the top row of a board three cells wide."""

    def floor_marks(self):
        return "E"

    def allowed_letter(self, index, letter):
        return ord("E") if index < 3 and letter == ord("O") else letter


@pytest.mark.parametrize(
    ("edit", "rows"),
    [
        (lambda desk: desk.stroke("wall", (0, 0), (0, 1)), ["XXX", "OSO"]),
        (lambda desk: desk.stroke("wall", (0, 2)), ["EEE", "OSO"]),
        (lambda desk: desk.stroke("start", (0, 0)), ["SEX", "OOO"]),
        (lambda desk: desk.edits.transform("fill", row=0, column=0), ["XXX", "XSX"]),
        (lambda desk: desk.edits.transform("invert"), ["XXO", "XSX"]),
    ],
)
def test_marks_that_a_problem_places_itself_are_drawn_over_like_floor(edit, rows):
    desk = Desk(["EEX", "OSO"], "exits")
    desk.editor.hooks = ExitsOnTheTopRow()
    edit(desk)
    assert desk.rows == rows
