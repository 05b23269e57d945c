"""Finding the search in a record by its shape, and where it went wrong.

With `-s`, the slow tests print the figures of docs/measurements.md.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from solver import Maze
from solver.checker.tracing.endings import is_at_fault, is_right
from solver.checker.tracing.painter import NO_CHOICE, CellPainter
from solver.problems import DEFAULT, PROBLEMS, Problem, problem_named
from solver.problems.cases import random_mazes
from solver.problems.models import changed_models_of, models_of
from solver.rules import rulebook
from tests.problems import IN_SAMPLING_ORDER, SOLUTIONS, mistake_of, problem_of, solution_files, solution_text
from tests.tracing import (
    analysed,
    analysed_case,
    findings,
    finished,
    long_mazes,
    recorded_bytes,
    shows_the_search,
)
from ui.editing.maze_data import data_of
from ui.parts.trace import jobs

CORRIDOR = Maze.from_rows(["EOSOLO", "XXXXXO"])
KEPT = [
    SOLUTIONS / "programmers-159993/wrong/visited_kept.1.py",
    *sorted(SOLUTIONS.glob("*/marks_kept/*.py")),
]
# A few solutions do take longer, and their first steps are watched.
STEPS = 10_000


def analysis_of(name, maze):
    return analysed(problem_named(name.split("/")[0]), solution_text(name), maze)


class Sample(NamedTuple):
    """Some code for a problem. `name` is its style or its mistake."""

    problem: Problem
    name: str
    code: str


def samples_in(*folders):
    paths = [path for folder in folders for path in solution_files(folder, ".py")]
    return [Sample(problem_of(path), mistake_of(path), path.read_text("utf-8")) for path in paths]


def one_of_each_kind(samples, kind_of):
    """Return the first sample of each name and kind of problem, so that no test grows with the problems."""
    firsts = {}
    for sample in sorted(samples, key=lambda sample: IN_SAMPLING_ORDER.index(sample.problem)):
        firsts.setdefault((sample.name, kind_of(sample.problem)), sample)
    return list(firsts.values())


def rules_of(problem):
    return problem.notation.rules_with()


def goal_of(problem):
    book = rulebook(rules_of(problem))
    return book.goal, book.has_fire


def right_samples():
    """Return each style, and a model for each set of rules and each thing that is asked under them."""
    models = [Sample(each, "model" + way, code) for each in PROBLEMS for way, code in models_of(each)]
    files = one_of_each_kind(samples_in("right", "styles", "fresh"), rules_of)
    return files + one_of_each_kind(models, lambda problem: (rules_of(problem), type(problem.scoring)))


def each_run(sample, cases, steps=STEPS):
    """Yield each case with the analysis of each of its mazes."""
    for case in cases:
        yield case, analysed_case(sample.problem, sample.code, case, steps)


@cache
def small_cases(problem, count):
    """Return up to so many of a problem's examples and traps, and as many random cases. All are small."""
    written = map(problem.cases.written_case, [*problem.cases.examples, *problem.cases.traps])
    kinds = [written, problem.form.cases_from(random_mazes(problem, 2 * count))]
    small = [[case for case in cases if sum(map(problem.effort, case)) <= 200] for cases in kinds]
    return small[0][:count] + small[1][:count]


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_marks_that_are_not_reset_are_old_at_the_lever_and_shut_the_search_in(path):
    analysis = analysed(DEFAULT, path.read_text("utf-8"), CORRIDOR)
    states = CellPainter(analysis).paint(analysis.lever_step()).states
    assert (0, 3) in states.old
    assert (0, 4) not in states.old
    (finding,) = findings(DEFAULT, analysis)
    # One that marks a cell as it leaves the queue does get (0, 3) that far.
    missed = range(3 if path.stem == "mark_on_pop" else 4)
    assert (finding.kind, finding.cell) == ("shut_in", (0, missed[-1]))
    assert set(finding.cells) == {(0, column) for column in missed}
    assert CellPainter(analysis).paint(analysis.record.last).states.marks >= {(0, 5), (1, 5)}


@pytest.mark.parametrize("name", ["right/two_passes", "styles/two_loops", "styles/whole_paths"])
def test_a_fresh_search_at_the_lever_has_no_old_marks(name):
    analysis = analysis_of(f"programmers-159993/{name}.py", CORRIDOR)
    states = CellPainter(analysis).paint(analysis.lever_step()).states
    assert (states.old, states.frontier) == (set(), {(0, 4)})


def test_numbers_the_frontier_and_the_current_cell_are_where_the_code_has_them():
    problem = problem_named("2178")
    analysis = analysis_of(
        "boj-2178/styles/transposed_from_one.py", problem.cases.written_mazes(["111 101"])[0]
    )
    step = analysis.searches[0].adds[3].step
    painting = CellPainter(analysis).paint(step)
    assert painting.states.numbers == {(0, 0): 1, (0, 1): 2, (1, 0): 2, (0, 2): 3}
    assert (painting.states.frontier, painting.current) == ({(1, 0), (0, 2)}, (0, 1))

    swapped = CellPainter(analysis).paint(step, NO_CHOICE | {"swaps_frontier": True, "marks": "-"})
    assert (swapped.states.frontier, swapped.current, swapped.states.marks) == (
        {(0, 1), (2, 0)},
        (1, 0),
        set(),
    )


def test_where_no_wall_tells_rows_from_columns_the_codes_indexing_does():
    analysis = analysis_of(
        "boj-1261/styles/dataclass_heap.py", problem_named("1261").cases.written_mazes(["001 111 100"])[0]
    )
    assert [visit.cell for visit in analysis.searches[0].takes[:2]] == [(0, 0), (0, 1)]


def test_a_third_index_is_painted_whole_or_a_layer_at_a_time():
    analysis = analysis_of(
        "boj-2206/styles/full_size_array.py", problem_named("2206").cases.written_mazes(["0010"])[0]
    )
    assert analysis.mark_candidates["visited"].layers == [(0,), (1,)]
    whole, unbroken = (
        CellPainter(analysis).paint(analysis.record.last, NO_CHOICE | {"layer": at}) for at in (-1, 0)
    )
    assert list(whole.states.numbers.values()) == [1, 2, 3, 4]
    assert unbroken.states.numbers == {(0, 0): 1, (0, 1): 2}


def test_a_depth_first_search_is_shown_its_first_distance_that_is_too_long():
    maze = Maze.from_rows(["SOO", "OXO", "LOO", "EXX"])
    code = solution_text("programmers-159993/wrong/depth_first.1.py")
    finding = findings(DEFAULT, analysed(DEFAULT, code, maze))[0]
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
    analysis = analysed(DEFAULT, code, CORRIDOR)
    assert (analysis.legs, analysis.mark_candidates, findings(DEFAULT, analysis)) == ([], {}, [])


def test_rows_are_told_from_columns_where_many_walls_may_be_broken():
    problem = problem_named("14442")
    rows = """001101010 010100100 010010001 111111100 000111100 111011111
              000001000 011001110 101110011 001110011 101000101 110100000"""
    maze = problem.read("12 9 10\n" + "\n".join(rows.split()))[0]
    (search,) = analysis_of("boj-14442/right/plain.py", maze).searches
    assert search.adds[-1].cell[0] > maze.width
    assert not any(variable.fit.layout.is_swapped for variable in search.frontiers + search.marks)


@pytest.mark.slow
def test_the_board_shows_the_search_of_right_solutions_with_no_choice_made():
    samples = [each for each in right_samples() if goal_of(each.problem) == ("way_out", False)]
    missed = [
        f"{sample.problem.id}/{sample.name}"
        for sample in samples
        if not all(
            shows_the_search(analysed(sample.problem, sample.code, maze, 10**5))
            for maze in long_mazes(sample.problem, 3)
        )
    ]
    print(f"shown for {len(samples) - len(missed)} of {len(samples)}; not for {missed}")
    assert len(missed) <= len(samples) // 20


@pytest.mark.parametrize(
    ("every", "count"),
    [pytest.param(2, 2, marks=pytest.mark.not_quick), pytest.param(1, 12, marks=pytest.mark.slow)],
)
def test_nothing_is_found_in_right_code_even_without_looking_at_its_answer(every, count):
    runs, samples = 0, right_samples()[::every]
    for sample in samples:
        problem = sample.problem
        for case, analyses in each_run(sample, small_cases(problem, count)):
            ending, runs = analyses[0].record.ending, runs + 1
            assert ending.kind == "steps" or is_right(ending, problem.output(case)), (sample[:2], case)
            assert not any(findings(problem, analysis) for analysis in analyses), (sample[:2], case)
    print(f"nothing found in {runs} runs of {len(samples)} solutions")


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
ASTRAY += ("first_source_only", "search_per_source", "every_cell_counted", "jump_blocked")
MISCOUNTS = ("off_by_one", "counts_pops", "printed", "extra_output", "minus_one", "no_route")
MISCOUNTS += ("first_not_counted", "single_cell_zero", "largest_of_none", "size_not_reset", "unsorted")
MISCOUNTS += ("last_layer_counted", "never_untested", "already_done", "last_step_uncounted", "counts_swapped")


@pytest.mark.slow
def test_most_runs_that_go_astray_get_a_finding_and_none_that_only_miscounts():
    wrong, found, caught = Counter(), Counter(), {}
    changed = [Sample(each, model.hint, model.code) for each in PROBLEMS for model in changed_models_of(each)]
    for sample in one_of_each_kind(samples_in("wrong") + changed, goal_of):
        problem, mistake = sample.problem, sample.name
        group = "astray" if mistake in ASTRAY else "miscounts" if mistake in MISCOUNTS else "other"
        for case, analyses in each_run(sample, small_cases(problem, 3 if group == "other" else 15)):
            if is_at_fault(analyses[0].record.ending, problem, problem.output(case)):
                has_finding = any(findings(problem, analysis) for analysis in analyses)
                wrong[group], found[group] = wrong[group] + 1, found[group] + has_finding
                caught[group, sample] = caught.get((group, sample)) or has_finding
    for group, count in wrong.items():
        files = [has_finding for (kind, _), has_finding in caught.items() if kind == group]
        print(f"{group}: {found[group]} of {count} wrong runs, in {sum(files)} of {len(files)} solutions")
    assert found["astray"] > 0.7 * wrong["astray"]
    assert found["miscounts"] == 0 < wrong["miscounts"]
