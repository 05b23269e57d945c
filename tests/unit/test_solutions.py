"""The checker's verdicts on the solutions in tests/solutions, and on other changes to the right ones.

A wrong one is named after its mistake. The usual run checks a selection, and the slow set all the rest.
"""

import pytest

from solver.checker.hints.changed_models import all_changed_models
from solver.messages import TABLE
from solver.problems import PROBLEMS, problem_named
from solver.problems.models import models_of
from tests.model_changes import CHANGES, changed_model
from tests.problems import (
    IN_SAMPLING_ORDER,
    RUNNABLE,
    SOLUTIONS,
    STOPPED,
    hint_for,
    kind_of_form,
    mistake_of,
    problem_of,
    solution_files,
    solution_text,
    verdict_of,
)

pytestmark = pytest.mark.not_quick

# These show only on a large maze.
LARGE = ("infinity", "recursion", "fixed_size", "array_too_small", *STOPPED)


def features_of(path):
    """Return what a sample puts to the test. A compiler takes seconds, so Python has the finer features."""
    problem = problem_of(path)
    is_wrong = path.parent.name == "wrong"
    if path.suffix != ".py":
        return {path.suffix} if is_wrong else {(path.suffix, problem.signature.style)}
    if mistake_of(path) in STOPPED:
        return {"stopped"}
    return {kind_of_form(problem), mistake_of(path)} if is_wrong else {kind_of_form(problem)}


def samples(kind):
    """Return pytest's parameters for the samples in each problem's folder of this name.

    A sample is in the slow set if those before it have all its features. So the usual run grows only with
    new forms and new mistakes, however many problems and samples there are.
    """
    paths = solution_files(kind, *RUNNABLE)
    paths.sort(key=lambda path: (mistake_of(path) in STOPPED, IN_SAMPLING_ORDER.index(problem_of(path))))
    parameters, covered = [], set()
    for path in paths:
        marks = [pytest.mark.slow] if features_of(path) <= covered else []
        covered |= features_of(path)
        parameters.append(
            pytest.param(problem_of(path), path, id=f"{path.parts[-3]}/{path.name}", marks=marks)
        )
    return parameters


@pytest.mark.parametrize(("problem", "path"), samples("right"))
def test_a_right_solution_is_not_accused(problem, path, tmp_path):
    assert verdict_of(problem, path.read_text("utf-8"), path.suffix, tmp_path).fault is None


@pytest.mark.parametrize(("problem", "path"), samples("wrong"))
def test_a_known_mistake_is_caught_with_its_hint_on_a_small_maze(problem, path, tmp_path):
    verdict, mistake = verdict_of(problem, path.read_text("utf-8"), path.suffix, tmp_path), mistake_of(path)
    assert verdict.hints == (hint_for(path),)
    if mistake == "fixed_size":
        assert sorted(verdict.fault.size) in ([5, 6], [5, 51])
    elif mistake not in LARGE:
        most_cells = 100 if path.name == "heading_forgotten.5.py" else 30
        assert len(verdict.fault.case) <= 2
        assert all(len(maze.cells) <= most_cells for maze in verdict.fault.case)


# Those that a learner meets first are in the usual run.
FIRST_PROBLEMS = ("boj-1926", "boj-1012", "boj-4179", "leetcode-130")
MODELS = [
    pytest.param(
        problem,
        model.code,
        id=f"{problem.id} {model.way}".strip(),
        marks=() if problem.id in FIRST_PROBLEMS else pytest.mark.slow,
    )
    for problem in PROBLEMS
    for model in models_of(problem)
]


@pytest.mark.parametrize(("problem", "code"), MODELS)
def test_a_model_solution_passes_the_whole_check(problem, code, tmp_path):
    assert verdict_of(problem, code, ".py", tmp_path).fault is None


def test_each_type_of_argument_and_result_has_right_solutions_in_the_other_languages():
    def types_of(problems):
        return {(each.signature.style, each.signature.result) for each in problems} | {
            parameter.type for each in problems for parameter in each.signature.parameters
        }

    for suffix in (".js", ".cpp", ".java"):
        assert types_of(list(map(problem_of, solution_files("right", suffix)))) == types_of(PROBLEMS), suffix


def changed(problem, *old_and_new):
    """Return the problem's id and its plain right solution with each old piece of text replaced by a new."""
    code = solution_text(f"{problem}/right/plain.py")
    for old, new in zip(old_and_new[::2], old_and_new[1::2], strict=True):
        assert old in code, (problem, old)
        code = code.replace(old, new)
    return problem, code


MADE_BY_A_CHANGE = {
    "never_breaks": changed("boj-2206", "b < 2", "b < 1"),
    "break_count": changed("leetcode-1293", "(0, 0, k, 0)", "(0, 0, k - 1, 0)"),
    "direction_missing": changed("boj-2178", "(r + 1, c), ", ""),
    "digits_swapped": changed("boj-2206", '== "1"', '== "0"'),
    "goal_past_end": changed("programmers-67259", "r == c == n - 1", "r == c == n"),
    "key_bit": changed("boj-1194", "keys >> (ord(cell) - 65) & 1", "keys"),
    "layer_missing": ("boj-1600", changed_model("boj-1600", "range(k + 1)", "range(k)")),
    "prints_on": ("boj-4179", changed_model("boj-4179", "return arrival", "print(arrival); break")),
    "no_output": changed("boj-2206", "print(main())", "main()"),
    "shared_breaks": (
        "boj-2206",
        solution_text("boj-2178/right/plain.py")
        .replace("queue = ", "spare = [True]\nqueue = ")
        .replace(
            'maze[nr][nc] == "1" and not dist[nr][nc]',
            'not dist[nr][nc] and (maze[nr][nc] == "0" or spare and spare.pop())',
        )
        .replace("[m - 1])", "[m - 1] or -1)"),
    ),
    "no_squeezing": (
        "leetcode-1091",
        changed("leetcode-1091", "== 0:", "== 0 and not grid[r][nc] == grid[nr][c] == 1:")[1].replace(
            "] = 1", "] = 2"
        ),
    ),
}


@pytest.mark.parametrize("hint", MADE_BY_A_CHANGE)
def test_the_other_mistakes_get_their_hints(hint, tmp_path):
    problem, code = MADE_BY_A_CHANGE[hint]
    assert verdict_of(problem_named(problem), code, ".py", tmp_path).hints == (hint,)


def test_leetcodes_libraries_are_there_as_modules_and_by_their_names(tmp_path):
    uses = "n = copy.copy(len(deepcopy(grid))) + bisect.bisect([], inf) + pow(2, 2, 2)"
    problem, code = changed("leetcode-1091", "n = len(grid)", uses)
    assert verdict_of(problem_named(problem), code, ".py", tmp_path).fault is None


UNKNOWN = {
    "a distance that never grows": changed("boj-2178", "dist[r][c] + 1", "dist[r][c]"),
    "a number for a character": changed("boj-2178", '== "1"', "== 1"),
    "two for each slide": changed("programmers-169199", "dist[r, c] + 1", "dist[r, c] + 2"),
    "sizes that are split in a list, and a distance that never grows": (
        "boj-2178",
        changed("boj-2178", "dist[r][c] + 1", "dist[r][c]")[1].replace(
            "map(int, input().split())", "[int(size) for size in input().split()]"
        ),
    ),
    "a crash after printing": changed(
        "programmers-1844", "return dist[n - 1][m - 1]", "1 / print(dist[-1][-1])"
    ),
    "a wrong price": changed("programmers-67259", "600", "700"),
    "the arrival with the fewest walls broken": changed(
        "boj-14442",
        "return -1",
        "return next((layer[-1][-1] for layer in dist if layer[-1][-1]), -1)",
        "return dist[b][r][c]",
        "pass",
    ),
    "the last exit, where none is walked through": changed(
        "leetcode-1926",
        "return dist[r][c]",
        "last = dist[r][c]; continue",
        "return -1",
        "return last",
        "while queue:",
        "last = -1\n        while queue:",
    ),
}


@pytest.mark.parametrize("name", UNKNOWN)
def test_a_mistake_that_only_resembles_a_known_one_gets_no_hint(name, tmp_path):
    problem, code = UNKNOWN[name]
    verdict = verdict_of(problem_named(problem), code, ".py", tmp_path)
    assert (verdict.fault is None, verdict.hints) == (False, ())


@pytest.mark.parametrize(("problem", "path"), samples("unknown"))
def test_a_mistake_with_the_symptom_of_a_known_one_gets_no_hint(problem, path, tmp_path):
    verdict = verdict_of(problem, path.read_text("utf-8"), path.suffix, tmp_path)
    assert (verdict.fault is None, verdict.hints) == (False, ())


def test_every_hint_is_earned_by_some_solution():
    named = {mistake_of(path) for path in SOLUTIONS.glob("*/wrong/*")} | set(MADE_BY_A_CHANGE) | {"open_room"}
    named |= {changed.hint for problem in PROBLEMS for changed in all_changed_models(problem)}
    named |= {hint for hint, *_ in CHANGES}
    named |= {"slow_queue", "many_sources"}  # Each takes a minute, so test_common_mistakes.py acts them out.
    assert named == {key.removeprefix("mistake.") for key in TABLE if key.startswith("mistake.")}
