"""`maze-escape problems`: the list, and a model solution that is ready to submit."""

import json
import os

import pytest

from solver.cli.problems import solution_file
from solver.languages import language_of
from solver.languages.python import PYTHON
from solver.problems import DEFAULT, PROBLEMS
from solver.problems.models import models_of
from tests.command_line import maze_escape

pytestmark = pytest.mark.not_quick


def test_both_ways_are_printed_as_one_file_that_passes_with_no_complaint(tmp_path):
    code = maze_escape("problems", DEFAULT.id, "--solution").stdout
    first, second = models_of(DEFAULT)
    assert code.startswith(first.code)
    assert code.endswith(second.code.replace("def solution(", f"def solution_{second.way}("))
    (tmp_path / "model.py").write_text(code, "utf-8")
    result = json.loads(maze_escape("check", tmp_path / "model.py", "--json").stdout)
    assert (result["ok"], [note for note in result["notes"] if "It ran on Python" not in note]) == (True, [])


def test_a_model_can_be_piped_into_check():
    code = maze_escape("problems", "994", "--solution").stdout
    assert maze_escape("check", "-", "--problem", "994", stdin=code).returncode == 0
    assert all(language_of(solution_file(problem)) is PYTHON for problem in PROBLEMS)
    assert "language of this code is not clear" in maze_escape("check", "-", stdin="hello").stderr


def test_the_second_way_in_that_file_works_too():
    names = {}
    exec(solution_file(DEFAULT), names)
    assert names[f"solution_{DEFAULT.model_ways[1]}"](["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]) == 16


def test_a_problem_with_one_way_gets_just_its_model_and_only_a_function_has_more():
    for problem in PROBLEMS:
        first, *others = models_of(problem)
        assert problem.signature.style == "function" if others else solution_file(problem) == first.code


def test_a_solution_needs_its_problem():
    done = maze_escape("problems", "--solution")
    assert (done.returncode, done.stdout, "problems boj-2178 --solution" in done.stderr) == (2, "", True)


def test_the_lists_addresses_stand_in_one_column_in_korean_too():
    lines = maze_escape(
        "problems", env=os.environ | {"LC_ALL": "ko_KR.UTF-8", "LANGUAGE": ""}
    ).stdout.splitlines()
    starts = [line[: line.index("https")] for line in lines]
    assert "미로 탐색" in starts[0]
    assert len({len(start) + sum("가" <= letter <= "힣" for letter in start) for start in starts}) == 1
