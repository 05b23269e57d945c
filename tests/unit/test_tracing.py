"""Finding the search in a record by its shape, and where it went wrong.

With `-s`, the slow tests print the figures of docs/watch-my-code.md.
"""

from collections import Counter

import pytest

from solver import Maze
from solver.checker.tracing.painter import NO_CHOICE, Painter
from solver.checker.tracing.verdict import is_at_fault, is_right
from solver.problems import DEFAULT, problem_named
from solver.problems.cases import random_cases
from tests.problems import SOLUTIONS, solution_text
from tests.tracing import findings, finished, long_mazes, recorded_bytes, shows_the_search, surveyed
from ui.editing.maze_data import data_of
from ui.parts.trace import jobs

CORRIDOR = Maze.from_rows(["EOSOLO", "XXXXXO"])
KEPT = [
    SOLUTIONS / "programmers-159993/wrong/visited_kept.1.py",
    *sorted(SOLUTIONS.glob("*/marks_kept/*.py")),
]
RIGHT = [path for kind in ("right", "styles", "fresh") for path in sorted(SOLUTIONS.glob(f"*/{kind}/*.py"))]
# A few solutions do take longer, and their first steps are watched.
STEPS = 10_000


def survey_of(name, maze):
    return surveyed(problem_named(name.split("/")[0]), solution_text(name), maze)


def each_run(path, mazes_for, steps=STEPS):
    problem, code = problem_named(path.parts[-3]), path.read_text("utf-8")
    return [(problem, maze, surveyed(problem, code, maze, steps)) for maze in mazes_for(problem)]


def small_mazes(count):
    return lambda problem: [
        *map(problem.case, [*problem.examples, *problem.traps]),
        *random_cases(problem, count),
    ]


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_marks_that_are_not_reset_are_old_at_the_lever_and_shut_the_search_in(path):
    survey = surveyed(DEFAULT, path.read_text("utf-8"), CORRIDOR)
    picture = Painter(survey).paint(survey.lever_step()).picture
    assert (0, 3) in picture.old
    assert (0, 4) not in picture.old
    (finding,) = findings(DEFAULT, survey)
    # One that marks a cell as it leaves the queue does get (0, 3) that far.
    missed = range(3 if path.stem == "mark_on_pop" else 4)
    assert (finding.kind, finding.cell) == ("shut_in", (0, missed[-1]))
    assert set(finding.cells) == {(0, column) for column in missed}
    assert Painter(survey).paint(survey.record.last).picture.marks >= {(0, 5), (1, 5)}


@pytest.mark.parametrize("name", ["right/two_passes", "styles/two_loops", "styles/whole_paths"])
def test_a_fresh_search_at_the_lever_has_no_old_marks(name):
    survey = survey_of(f"programmers-159993/{name}.py", CORRIDOR)
    picture = Painter(survey).paint(survey.lever_step()).picture
    assert (picture.old, picture.frontier) == (set(), {(0, 4)})


def test_numbers_the_frontier_and_the_current_cell_are_where_the_code_has_them():
    problem = problem_named("2178")
    survey = survey_of("boj-2178/styles/transposed_from_one.py", problem.case("111 101"))
    step = survey.searches[0].adds[3].step
    painting = Painter(survey).paint(step)
    assert painting.picture.numbers == {(0, 0): 1, (0, 1): 2, (1, 0): 2, (0, 2): 3}
    assert (painting.picture.frontier, painting.current) == ({(1, 0), (0, 2)}, (0, 1))

    swapped = Painter(survey).paint(step, NO_CHOICE | {"swaps_frontier": True, "marks": "-"})
    assert (swapped.picture.frontier, swapped.current, swapped.picture.marks) == (
        {(0, 1), (2, 0)},
        (1, 0),
        set(),
    )


def test_where_no_wall_tells_rows_from_columns_the_codes_indexing_does():
    survey = survey_of("boj-1261/styles/dataclass_heap.py", problem_named("1261").case("001 111 100"))
    assert [visit.cell for visit in survey.searches[0].takes[:2]] == [(0, 0), (0, 1)]


def test_a_third_index_is_painted_whole_or_a_layer_at_a_time():
    survey = survey_of("boj-2206/styles/full_size_array.py", problem_named("2206").case("0010"))
    assert survey.marked["visited"].layers == [(0,), (1,)]
    whole, unbroken = (Painter(survey).paint(survey.record.last, NO_CHOICE | {"layer": at}) for at in (-1, 0))
    assert list(whole.picture.numbers.values()) == [1, 2, 3, 4]
    assert unbroken.picture.numbers == {(0, 0): 1, (0, 1): 2}


def test_a_depth_first_search_is_shown_its_first_distance_that_is_too_long():
    maze = Maze.from_rows(["SOO", "OXO", "LOO", "EXX"])
    code = solution_text("programmers-159993/wrong/depth_first.1.py")
    finding = findings(DEFAULT, surveyed(DEFAULT, code, maze))[0]
    assert (finding.kind, finding.cell, finding.got, finding.expected) == ("distance", (2, 1), 5, 3)
    assert set(finding.cells) == {(2, 1), (2, 0)}


@pytest.mark.parametrize(("answer", "has_findings"), [(9, True), (3, False)])
def test_a_run_is_searched_for_its_mistake_only_if_its_answer_is_wrong(answer, has_findings):
    maze = Maze.from_rows(["SOO", "OXO", "LOO", "EXX"])
    code = solution_text("programmers-159993/wrong/depth_first.1.py").replace(
        "return total", f"return {answer}"
    )
    summary = finished(jobs.load(data_of(maze), code, [recorded_bytes(DEFAULT, code, maze)], "hung"))
    assert (summary["is_right"], bool(summary["findings"])) == (not has_findings, has_findings)


def test_code_with_no_search_has_nothing_painted_and_nothing_found():
    code = "def solution(maps):\n    moves = [(0, 1), (1, 0)]\n    rows = list(map(list, maps))"
    survey = surveyed(DEFAULT, code, CORRIDOR)
    assert (survey.legs, survey.marked, findings(DEFAULT, survey)) == ([], {}, [])


@pytest.mark.slow
def test_the_board_shows_the_search_of_right_solutions_with_no_choice_made():
    missed = [
        "/".join(path.parts[-3:])
        for path in RIGHT
        if not all(
            shows_the_search(run[2]) for run in each_run(path, lambda problem: long_mazes(problem, 5), 10**5)
        )
    ]
    print(f"shown for {len(RIGHT) - len(missed)} of {len(RIGHT)}; not for {missed}")
    assert len(missed) <= len(RIGHT) // 20


@pytest.mark.parametrize(
    "count", [pytest.param(3, marks=pytest.mark.slow), pytest.param(100, marks=pytest.mark.cross)]
)
def test_nothing_is_found_in_right_code_even_without_looking_at_its_answer(count):
    runs = 0
    for path in RIGHT:
        for problem, maze, survey in each_run(path, small_mazes(count)):
            ending, runs = survey.record.ending, runs + 1
            assert ending.kind == "steps" or is_right(ending, problem.answer(maze)), (path, maze)
            assert findings(problem, survey) == [], (path, maze)
    print(f"nothing found in {runs} runs of {len(RIGHT)} solutions")


# The mistakes that leave cells out or make distances too long, and those that only miscount.
ASTRAY = ("visited_kept", "depth_first", "direction_missing", "right_down", "no_diagonals", "plain_bfs")
ASTRAY += (
    "breaks_forgotten",
    "keys_forgotten",
    "heading_forgotten",
    "key_used_up",
    "start_wall",
    "exit_wall",
)
MISCOUNTS = ("off_by_one", "counts_pops", "printed", "extra_output", "minus_one", "no_route")


@pytest.mark.cross
def test_most_runs_that_go_astray_get_a_finding_and_none_that_only_miscounts():
    wrong, found, caught = Counter(), Counter(), {}
    for path in sorted(SOLUTIONS.glob("*/wrong/*.py")):
        mistake = path.name.split(".")[0]
        group = "astray" if mistake in ASTRAY else "miscounts" if mistake in MISCOUNTS else "other"
        for problem, maze, survey in each_run(path, small_mazes(20)):
            if is_at_fault(survey.record.ending, problem, problem.answer(maze)):
                has_finding = bool(findings(problem, survey))
                wrong[group], found[group] = wrong[group] + 1, found[group] + has_finding
                caught[group, path] = caught.get((group, path)) or has_finding
    for group, count in wrong.items():
        files = [has_finding for (kind, _), has_finding in caught.items() if kind == group]
        print(f"{group}: {found[group]} of {count} wrong runs, in {sum(files)} of {len(files)} solutions")
    assert found["astray"] > 0.7 * wrong["astray"]
    assert found["miscounts"] == 0 < wrong["miscounts"]
