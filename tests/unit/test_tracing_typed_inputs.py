"""Watch my code on a typed input, whose problem is not known."""

import pickle

import pytest

from solver.checker.tracing.record import RunRecord
from solver.checker.tracing.unlisted.input_grids import grids_in_arguments, grids_in_text
from solver.errors import MazeError
from tests.tracing import finished
from tests.typed_watching import SOLUTIONS, TypedWatch, judged_painting, painted_cells, symbols_of
from ui.parts.trace import jobs

# These never index a list that stands for one grid, so nothing tells which cells their numbers are.
UNPROVEN = ["boj-4963 refilled", "boj-2589 one_flat_text"]
ON_GRIDS = [name for name in SOLUTIONS if not name.startswith("boj-1697")]
ISLANDS = SOLUTIONS["boj-4963 queue"]


def shown(typed):
    return [" ".join(",".join(row) for row in grid.rows) for grid in typed.grids]


@pytest.mark.parametrize(
    ("text", "grids"),
    [
        ("2 3\n101\n110", ["1,0,1 1,1,0"]),
        ("3 2\n10 -1 7\n0 0 25\n1 2 3", ["10,-1,7 0,0,25"]),
        ("1 2\n-1\n1", ["-1 1"]),
        ("2\n1 2\n1 5", ["1,2 1,5"]),
        ("1\n2 2\n0 1\n1 0", ["0,1 1,0"]),
        ("1 1\n0\n2 2\n0 1\n1 0\n3 1\n1 1 1\n0 0", ["0", "0,1 1,0", "1,1,1"]),
        ("4\n3 2\n#.#\n...\n0 0", ["#,.,# .,.,."]),
        ("2 2 3\nS.#\n...\n\n##.\n..E\n\n0 0 0", ["S,.,# .,.,. #,#,. .,.,E"]),
        ("2 3\na b\nc d\ne f", ["a,b c,d e,f"]),
        ("..R\nYG.", [".,.,R Y,G,."]),
        ("1 0 3\n4 2 5\n7 8 6", ["1,0,3 4,2,5 7,8,6"]),
        ("5 17", []),
        ("", []),
        ("5 4\n1 2\n1 3\n2 2\n3 4", []),
        ("1\n5 5 4\n0 2\n1 2\n2 2\n3 2", []),
        ("5 7 3\n0 2 4 4\n1 1 2 5\n4 0 6 2", []),
    ],
)
def test_the_grids_in_a_text_are_found_and_lists_of_points_are_none(text, grids):
    assert shown(grids_in_text(text)) == grids


@pytest.mark.parametrize(
    ("arguments", "grids"),
    [
        ([3, [[1, 0], [0, 12]], [1, 2]], ["1,0 0,12"]),
        ([["ab", "cd"], [["1", "0"]]], ["a,b c,d", "1,0"]),
        ([[["PO", "XP"], ["OO", "OX"]]], ["P,O X,P", "O,O O,X"]),
        ([4, [[1, 2], [2, 3], [3, 4]], [[1], [2, 3]], [], [[]], "text"], []),
    ],
)
def test_the_grids_among_arguments_are_found(arguments, grids):
    assert shown(grids_in_arguments(arguments)) == grids


@pytest.mark.parametrize("name", ON_GRIDS)
def test_a_solution_is_painted_on_just_the_cells_that_it_says_it_visits(name):
    assert judged_painting(name, seed=1) == ("nothing" if name in UNPROVEN else "right")


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("boj-7569 in_place", 108),
        ("boj-7569 one_tall_grid", 109),
        ("boj-3055 two_queues", 107),
        ("boj-4963 padded_stack", 317),
        ("boj-4963 recursion_x_first", 119),
        ("boj-2589 counts_from_one", 118),
        ("boj-7569 one_tall_grid", 120),
    ],
)
def test_a_run_so_short_that_a_wrong_layout_agrees_by_chance_is_not_painted_wrongly(name, seed):
    assert judged_painting(name, seed) != "wrong"


@pytest.mark.slow
@pytest.mark.parametrize("name", ON_GRIDS)
def test_no_solution_is_painted_wrongly_on_a_random_input(name):
    assert "wrong" not in [judged_painting(name, seed, every=3) for seed in range(2, 8)]


def test_each_grid_takes_the_board_in_turn_with_its_own_symbols():
    frames = TypedWatch(ISLANDS, "1 1\n0\n3 2\n1 0 1\n1 0 0\n0 0").frames()
    assert list(dict.fromkeys((each["grid"]["number"], each["size"]) for each in frames)) == [
        (1, (1, 1)),
        (2, (2, 3)),
    ]
    assert symbols_of(frames[-1]) == [["1", "0", "1"], ["1", "0", "0"]]
    assert frames[-1]["grid"]["tints"] == b"010011"
    assert frames[-1]["picture"] == b"v.vv.."
    assert [jobs.symbol_at(frames[-1]["step"], 0, column) for column in (1, 2, 3)] == ["0", "1", ""]


def test_the_code_decides_which_lines_are_the_grid_where_the_text_leaves_it_open():
    code = SOLUTIONS["boj-2468 queue"].replace("area = ", "input()\narea = ")
    frame = TypedWatch(code, "3\n7 7 7\n1 2 1\n2 2 1\n1 1 1").frame()
    assert symbols_of(frame) == [["1", "2", "1"], ["2", "2", "1"], ["1", "1", "1"]]
    assert painted_cells(frame) == {(0, 1), (1, 0), (1, 1)}


def test_levels_lie_one_below_another_with_the_codes_numbers():
    frame = TypedWatch(SOLUTIONS["boj-7569 in_place"], "3 2 2\n0 0 -1\n-1 0 -1\n1 -1 0\n-1 0 0").frame()
    assert frame["grid"]["caption"] == (
        "trace.grid_levels",
        {"number": 1, "count": 2, "rows": 2, "columns": 3},
    )
    assert frame["labels"].split(",")[:4] == ["0 0 2 0", "0 1 3 0", "1 1 4 0", "3 1 5 0"]


def test_without_a_grid_the_lines_and_variables_are_shown_and_the_caption_says_why():
    watch = TypedWatch(SOLUTIONS["boj-1697 queue"], "5 17")
    frame = watch.frame(20)
    assert (frame["grid"]["number"], frame["grid"]["caption"]) == (0, ("trace.grid_none", {}))
    assert {"heading": None, "name": "k", "text": "17", "is_new": False} in frame["variables"]
    assert watch.summary["remark"] is None


def test_code_that_is_not_painted_still_has_its_grid_and_a_remark():
    watch = TypedWatch(SOLUTIONS["boj-2589 one_flat_text"], "2 2\nLW\nLL")
    assert symbols_of(watch.frame()) == [["L", "W"], ["L", "L"]]
    assert watch.summary["remark"] == ("trace.no_proven_search", {})


@pytest.mark.parametrize(
    ("code", "expected", "ending"),
    [
        ("print(input())", "", "typed_printed"),
        ("print(input())", " 7\n", "typed_printed_same"),
        ("print(input())", "8", "typed_printed_differs"),
        ("input()", "", "typed_silent"),
        ("input()", "7", "typed_silent_differs"),
        ("def solution(n): return [n, True]", "", "typed_returned"),
        ("def solution(n): return [n, True]", "[7, true]", "typed_returned_same"),
        ("def solution(n): return str(n)", "7", "typed_returned_differs"),
        ("print(int(input()) // 0)", "7", "end_crash"),
    ],
)
def test_the_ending_says_what_came_out_and_gives_no_verdict(code, expected, ending):
    summary = TypedWatch(code, "7", expected).summary
    assert (summary["ending"][0], summary["is_right"], summary["findings"]) == ("trace." + ending, False, [])


def test_a_grid_too_wide_for_the_board_is_refused_before_the_code_runs():
    with pytest.raises(MazeError, match="2×3000, and at most 2048"):
        jobs.typed_input_for({"text": ("#" * 3000 + "\n") * 2, "expected": "", "problem": ""}, "input()")


@pytest.mark.parametrize("piece", [b"junk", pickle.dumps((1, 2)), pickle.dumps(([1], [b"9"], [], {}, None))])
def test_a_garbled_record_is_refused(piece):
    with pytest.raises(MazeError, match="cannot be read"):
        finished(RunRecord().read(piece))
