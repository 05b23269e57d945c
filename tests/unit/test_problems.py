"""Each problem's answers, input form and cases, beside independent references."""

import json
from random import Random

import pytest

from solver import Maze, MazeError
from solver.case_link import decode_case, encode_case
from solver.explain.work import finish
from solver.messages import TABLE
from solver.problems import DEFAULT, PROBLEMS, problem_named
from solver.problems.cases import groups
from solver.problems.fits import better_fits
from tests.interpreters import run_on
from tests.problems import ANSWERS, IS_LEGAL, each_problem, random_input, reference_tokens
from ui.recipe.making import maze_from


def read(name, text):
    (maze,) = problem_named(name).read(text)
    return maze


def assert_is_written_back(problem, case, text):
    """A list of places may come back in another order, or as other rectangles that cover the same cells."""
    written = problem.input_text(case)
    if problem.id in ("boj-1012", "boj-2583"):
        assert IS_LEGAL[problem.id](written) or not IS_LEGAL[problem.id](text)
        assert problem.form.read(written).cases == [case]
    else:
        assert written.replace("], ", "],") == text.replace("], ", "],")


def test_the_published_cases_get_their_answers_and_are_written_back_exactly(corpus):
    cases = json.loads((corpus / "problems.json").read_text("utf-8"))
    further = json.loads((corpus / "more-problems.json").read_text("utf-8"))
    cases += [case | {"answer": case["output"]} for case in further]
    assert {case["problem"] for case in cases} >= set(ANSWERS) - {DEFAULT.id}
    for case in cases:
        problem = problem_named(case["problem"])
        (mazes,) = problem.form.read(case["input"]).cases
        assert problem.output(mazes) == str(case["answer"])
        assert_is_written_back(problem, mazes, case["input"])
        is_example = mazes in map(problem.cases.written_case, problem.cases.examples)
        assert is_example == (case["kind"] in ("official", "recalled"))


@each_problem
def test_answers_and_limits_agree_with_the_reference_on_random_inputs(problem):
    chance, legal, count = Random(1), 0, min(400, problem.cases.random_count)
    for text in [random_input(problem, chance) for _ in range(count)]:
        (case,) = problem.form.read(text).cases
        assert_is_written_back(problem, case, text)
        assert tuple(map(problem.notation.fitted, decode_case(encode_case(case, problem.id))[0])) == case
        assert all(map(problem.is_legal, case)) == IS_LEGAL[problem.id](text), text
        if IS_LEGAL[problem.id](text):
            legal += 1
            assert problem.output(case).split() == reference_tokens(problem, text), text
    assert 6 * legal > count


@pytest.mark.slow
@each_problem
def test_every_case_is_legal_and_they_span_the_smallest_board_to_the_largest(problem):
    cases = [case for group in groups(problem).values() for case in group]
    for case in cases:
        text = problem.input_text(case)
        assert IS_LEGAL[problem.id](text), text[:500]
        assert problem.output(case).split() == reference_tokens(problem, text), text[:500]
    areas = [len(maze.cells) for case in cases for maze in case]
    assert (min(areas), max(areas)) == (
        max(problem.limits.smallest**2, problem.limits.fewest_cells),
        problem.limits.largest**2,
    )


@each_problem
def test_a_problem_has_all_its_words(problem):
    assert {"problem." + problem.id, "about." + problem.id} <= set(TABLE)


NEAREST = "leetcode-1926"
PASTES = [
    ("1844", "maps = [\n  [1, 0],\n  [1, 1],\n]", "[[1,0],[1,1]]"),
    ("1844", "int[][] maps = new int[][]{{1, 0}, {1, 1}};", "[[1,0],[1,1]]"),
    ("1844", "maps\tanswer\n[[1,0],[1,1]]\t3", "[[1,0],[1,1]]"),
    ("1844", "print(solution([[1,0],[1,1]]), 3)", "[[1,0],[1,1]]"),
    ("1844", "1,0,1\n1,1,1", "[[1,0,1],[1,1,1]]"),
    ("1844", "10\n11", "[[1,0],[1,1]]"),
    ("169199", "[“R..”, ‘.D.’, '..G']\t2", '["R..",".D.","..G"]'),
    ("169199", "R..\n.D.\n..G\n", '["R..",".D.","..G"]'),
    (
        "1293",
        "Input: grid = [[0,1],[1,0]], k = 2\nOutput: 2\nExplanation: (0,0) -> (0,1)",
        "[[0,1],[1,0]], 2",
    ),
    ("1293", "[[0,1],[1,0]]\n2", "[[0,1],[1,0]], 2"),
    ("1293", "grid =\n[[0,1],[1,0]]\nk =\n2", "[[0,1],[1,0]], 2"),
    ("2206", "\ufeff2 3 \r\n010\r\n\r\n000\xa0\r\n", "2 3\n010\n000\n"),
    ("2206", "예제 입력 1 복사\n2 3\n0 1 0\n0 0 0\n예제 출력 1 복사\n4", "2 3\n010\n000\n"),
    ("1261", "3 2\n010\n000", "3 2\n010\n000\n"),
    ("14442", "2 3 2 \r\n010\r\n000", "2 3 2\n010\n000\n"),
    (
        NEAREST,
        'Input: maze = [[".","+"],[".","."]], entrance = [1,0]\nOutput: 1',
        '[[".","+"],[".","."]], [1,0]',
    ),
    (NEAREST, "char[][] maze = {{'.', '.'}};\nint[] entrance = {0, 1};", '[[".","."]], [0,1]'),
    (NEAREST, '[".+", ".."]\n[1, 1]', '[[".","+"],[".","."]], [1,1]'),
    ("1194", "1 6\n0aAfF1", "1 6\n0aAfF1\n"),
    ("7576", "3 2 \r\n0 -1  1\r\n−1\t0 0", "3 2\n0 -1 1\n-1 0 0\n"),
    ("7576", "0 -1 1\n-1 0 0", "3 2\n0 -1 1\n-1 0 0\n"),
    ("1600", "예제 입력 1\n0\n2 1\n0 0\n예제 출력 1\n1", "0\n2 1\n0 0\n"),
    ("1012", "1\n\n3 2 2\n2 1 \n0 0\n", "1\n3 2 2\n0 0\n2 1\n"),
    ("2583", "2 3 2\n0 0 1 1\n1 0 2 1", "2 3 1\n0 0 2 1\n"),
    ("7562", "1\n4\n1 2\n1 2", "1\n4\n1 2\n1 2\n"),
    ("2146", "2\n1 0\n0 1", "2\n1 0\n0 1\n"),
    ("200", 'Input: grid = [\n  ["1","0"],\n  ["0","1"]\n]\nOutput: 2', '[["1","0"],["0","1"]]'),
]
REFUSALS = [
    (
        "1261",
        "2 3\n010\n000",
        "Line 1: The grid has 2 rows of 3. In this problem the number of columns comes",
    ),
    ("2206", "3 2\n010\n000", "the number of rows comes first"),
    ("2206", "2 2\n01\n00\n3", "Line 1: The sizes promise 2 rows, but the grid has 3."),
    ("2206", "2 2\n01\n000", "Line 3: This row has 3 cells"),
    ("2206", "2 2\n02\n00", "Row 0, column 1: '2' is none of this problem's symbols"),
    ("2206", "2 2\n11\n01", "Here 0 is open and 1 is a wall."),
    ("2206", "99999999999 2\n00", "at most 2048"),
    ("2206", "0 0", "not the problem's input form"),
    ("2206", "[[0,1],[0,0]]", "not the problem's input form"),
    ("2206", "SOL\nXXE", "not the problem's input form"),
    ("1844", "[[1,10],[1,1]]", "Row 0, column 1: '10' is none"),
    ("1844", "[[1,1],[1]]", "Row 1"),
    ("1844", "[[1,1],[1,1]", "do not pair up"),
    ("1844", "[[1,1],,1,[1,1]]", "do not pair up"),
    ("169199", '["R..", "..G"], "..."]', "do not pair up"),
    ("1844", "101\n111\n\n111\n001", "not the problem's input form"),
    ("1844", "[[]]", "not the problem's input form"),
    ("1844", "[]", "not the problem's input form"),
    ("1091", "[[0]], 1", "A number follows grid"),
    ("1293", "[[0]]\nOutput: 0", "k is missing"),
    ("1293", "[[0]], -1", "k is missing"),
    ("1293", "[[0]], 1.5", "k is missing"),
    ("14442", "2 2\n01\n00", "Line 1: The input has to open with these numbers: rows columns k"),
    ("14442", "01\n00", "rows columns k"),
    ("14442", "1 1 99999999999\n0", "k is too large"),
    (NEAREST, '[[".","+"]]', "entrance is missing"),
    (NEAREST, '[[".","+"]], [0]', "entrance is missing"),
    (NEAREST, '[[".","+"]], [-1,0]', "entrance is missing"),
    (NEAREST, '[[".","+"]], [0,1]', "row 0, column 1: that is a wall"),
    (NEAREST, '[[".","+"]], [1,0]', "the board is 1 by 2"),
    ("1926", "", "Choose from: leetcode-1926, boj-1926"),
    ("7576", "2 2\n0 -2\n1 0", "Line 2: This row has 3 cells"),
    ("7576", "2 3\n0 0 0\n0 0 1", "the number of columns comes first"),
    ("1600", "2 1\n0 0", "Line 1: The input has to open with these numbers: k ⏎ columns rows"),
    ("1600", "1", "Line 1: The input has to open with"),
    ("1012", "1\n3 2 1\n1 2", "Line 3: This line gives no place on a board of 2 rows and 3 columns"),
    ("1012", "1\n3 2 2\n1 1", "Line 2: The number of places after this line has to be 2, but is 1."),
    (
        "1012",
        "1\n3 2 1\n1 -1",
        "Line 3: This line has to hold these whole numbers, none of them negative: x y",
    ),
    ("1012", "2\n3 2 1\n1 1", "promises 2 test cases, but the input has 1"),
    ("2583", "2 3 1\n2 0 1 1", "Line 2: This line gives no place"),
    ("7562", "1\n4\n0 0\n4 0", "Line 4: This line gives no place"),
    ("7562", "9\n" + "2048\n0 0\n0 0\n" * 9, "cells"),
    ("169199", '["R.." "..G"]', "Row 0 of the list"),
    ("169199", '["RR.", "..G"]', "start"),
]


@pytest.mark.parametrize(("name", "text", "clean"), PASTES)
def test_a_sample_is_read_as_people_copy_it(name, text, clean):
    assert problem_named(name).write(read(name, text)) == clean


@pytest.mark.parametrize(("name", "text", "words"), REFUSALS)
def test_bad_input_names_its_cause(name, text, words):
    with pytest.raises(MazeError) as refusal:
        read(name, text)
    assert words in str(refusal.value)


def test_a_table_of_examples_gives_each():
    assert len(problem_named("1844").read("[[1,1]]\t2\n[[1],[1],[1]]\t3")) == 2


@pytest.mark.parametrize(
    ("chosen", "text", "offered"),
    [
        ("2206", "4 6\n101111\n101010\n101011\n111011", ["2178"]),
        ("2206", "3 3\n011\n111\n110", ["1261"]),  # Legal for both, but the other's own example.
        ("2206", "3 3\n011\n111\n100", []),
        ("2178", "2 2\n01\n00", ["2206", "1261"]),
        ("67259", "[[0,1],[0,0]]", ["695", "994", "1091"]),
        (None, '["R..","...","..G"]', ["169199"]),
        (None, "010\n000", []),
    ],
)
def test_a_text_that_fits_another_problem_better_is_told(chosen, text, offered):
    assert [problem.number for problem in better_fits(text, chosen and problem_named(chosen))] == offered


def test_a_maze_made_for_exits_on_the_rim_has_the_size_asked_for_and_a_long_way_out():
    recipe = {"kind": "backtracker", "height": 21, "width": 15, "problem": NEAREST, "rules": "exits"}
    recipe |= dict.fromkeys(["difficulty", "shape", "word", "pixels", "density", "lever"])
    maze = finish(maze_from(recipe, 1))
    assert (maze.height, maze.width, maze.cells.count(b"E")) == (21, 15, 1)
    assert ANSWERS[NEAREST](problem_named(NEAREST).write(maze)) > 30


def test_a_maze_keeps_a_problem_only_if_nothing_is_lost():
    problem = problem_named("boj-2206")
    mazes = [["SXO", "OOE"], ["OXO", "OOO"], ["SLO", "OOE"], ["OSO", "OOE"], ["XOO", "OOE"]]
    assert [problem.notation.can_express(Maze.from_rows(rows)) for rows in mazes] == [
        True,
        True,
        False,
        False,
        False,
    ]
    assert not problem.notation.can_express(Maze.from_rows(mazes[0], "break=2"))


READING = """
from solver import MazeError
from solver.problems import problem_named
from solver.problems.fits import better_fits

def outcome(name, text):
    others = []
    try:
        problem = problem_named(name)
        others = [other.id for other in better_fits(text, problem)]
        maze = problem.read(text)[0]
        views = [list(view.marked) for view in problem.scoring.views(maze, problem.solution(maze))]
        return [problem.form.write((maze,), " "), problem.answer(maze), views, problem.is_legal(maze), others]
    except MazeError as error:
        return [str(error), others]

outcomes = json.dumps([outcome(*each) for each in data])
"""


@pytest.mark.not_quick
def test_the_pages_interpreter_reads_and_counts_alike():
    chance = Random(3)
    texts = [each[:2] for each in PASTES + REFUSALS]
    texts += [(problem.id, random_input(problem, chance)) for problem in PROBLEMS for _ in range(2)]
    here = {"data": texts, "json": json}
    exec(READING, here)
    assert run_on("micropython", READING + "print(outcomes)", texts, "problem floods") == json.loads(
        here["outcomes"]
    )
