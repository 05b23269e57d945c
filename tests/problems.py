"""The ten problems by their independent references, and the solutions that were written for them."""

import pytest

from solver.checker.judge import judge
from solver.checker.languages.child import drive
from solver.checker.languages.toolchains import TOOLCHAINS
from solver.cli import report
from solver.problems import PROBLEMS
from tests import function_references, stdin_references
from tests.command_line import need
from tools.project import ROOT

ANSWERS = function_references.ANSWERS | stdin_references.ANSWERS
IS_LEGAL = function_references.IS_LEGAL | stdin_references.IS_LEGAL
SOLUTIONS = ROOT / "tests/solutions"
TOOLS = {".js": "node", ".cpp": "g++", ".cc": "g++", ".java": "javac"}
# On some problems two mistakes give the same answers, and one hint names both.
SHARED_HINTS = {
    **{(number, "late_visited"): "open_room" for number in ("169199", "67259", "2178", "1261", "1091")},
    ("67259", "never_marked"): "open_room",
    ("1261", "depth_first"): "plain_bfs",
}

each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.id)


def solution_text(name):
    return (SOLUTIONS / name).read_text("utf-8")


def solution_files(kind, *suffixes):
    return [path for path in sorted(SOLUTIONS.glob(f"*/{kind}/*.*")) if path.suffix in suffixes]


def mistake_of(path):
    return path.name.split(".")[0]


def hint_for(path):
    return SHARED_HINTS.get((path.parts[-3].split("-")[1], mistake_of(path)), mistake_of(path))


def verdict_of(problem, code, suffix, folder):
    """The references vouch for every case of a diagnosis or a shrinking, and for the counter-example."""
    if suffix in TOOLS:
        need(TOOLS[suffix])

    def watch(batch):
        for maze in batch.mazes if batch.stage != "testing" else ():
            assert IS_LEGAL[problem.id](problem.write(maze)), maze

    verdict = drive(judge(problem, code), TOOLCHAINS[suffix](code, problem.signature, folder, folder), watch)
    if fault := verdict.fault:
        assert fault.expected == ANSWERS[problem.id](problem.write(fault.maze)) != report.got(fault)
    return verdict
