"""The problems by their independent references, and the solutions that were written for them."""

import json

import pytest

from solver.checker.judge import judge
from solver.checker.running.child import drive
from solver.checker.trials import MEGABYTES
from solver.languages import LANGUAGES, language_with_suffix
from solver.languages.workshop import Workshop
from solver.problems import PROBLEMS, problem_named
from solver.problems.models import models_of
from solver.problems.signature import CHAR_GRID, INT_GRID
from tests import (
    colour_references,
    function_references,
    region_references,
    spread_references,
    stdin_references,
)
from tests.command_line import need
from tools.project import ROOT

REFERENCES = (function_references, stdin_references, region_references, spread_references, colour_references)
# By a problem's id: the answer to an input, as a number or as the judge's output, and whether it is legal.
ANSWERS = {name: answer for each in REFERENCES for name, answer in each.ANSWERS.items()}
IS_LEGAL = {name: is_legal for each in REFERENCES for name, is_legal in each.IS_LEGAL.items()}
RANDOM_INPUTS = (
    region_references.RANDOM_INPUTS | spread_references.RANDOM_INPUTS | colour_references.RANDOM_INPUTS
)
SOLUTIONS = ROOT / "tests/solutions"
# The suffixes of the files that the command line runs, and the tools that some of them need.
RUNNABLE = [suffix for each in LANGUAGES.values() if each.has_toolchain for suffix in each.suffixes]
TOOLS = {".js": "node", ".cpp": "g++", ".cc": "g++", ".java": "javac"}
# On some problems two mistakes give the same answers, and one hint names both.
SHARED_HINTS = {
    **{(number, "late_visited"): "open_room" for number in ("169199", "67259", "2178", "1261", "1091")},
    ("67259", "never_marked"): "open_room",
    ("1261", "depth_first"): "plain_bfs",
}

# Code with one of these mistakes runs until a limit stops it, which takes seconds.
STOPPED = ("never_marked", "late_visited", "every_path", "search_per_wall", "many_walls")

# Where a test takes one sample of each kind, it prefers these problems' in this order, and then any others'.
# So a change to the order of learning does not change what the tests run, or how long they take.
SAMPLED_FIRST = """
    programmers-159993 programmers-1844 programmers-169199 programmers-67259 boj-2178 boj-2206 boj-14442
    boj-1261 boj-1194 leetcode-1091 leetcode-1293 leetcode-1926 boj-1926 boj-2667 boj-1012 boj-10026
    boj-2583 boj-2146 programmers-154540 leetcode-200 leetcode-695 leetcode-130 cses-1192 boj-7576
    leetcode-994 boj-14940 boj-14502 boj-4179 boj-5427 boj-7562 boj-1600
"""
IN_SAMPLING_ORDER = list(dict.fromkeys([*map(problem_named, SAMPLED_FIRST.split()), *PROBLEMS]))

each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.id)


def random_input(problem, chance):
    """Return an input made here, not by the problem's own form. It may break a limit or a promise."""
    if problem.id in RANDOM_INPUTS:
        return RANDOM_INPUTS[problem.id](chance)
    notation, parameters = problem.notation, problem.signature.parameters
    height, width = chance.randint(1, 8), chance.randint(1, 8)
    if chance.random() < 0.6 or parameters[0].name == "side":
        width = height
    floor, wall, *others = notation.symbols
    share = chance.random() * 0.6
    cells = [wall if chance.random() < share else floor for _ in range(height * width)]
    pieces = [
        symbol for symbol, letter in zip(notation.symbols, notation.letters, strict=True) if letter in "SLE"
    ]
    if "keys" in notation.rules_with():
        pieces += chance.choices(others[1:], k=chance.randint(0, 10))
    for at, piece in zip(chance.sample(range(len(cells)), len(cells)), pieces, strict=False):
        cells[at] = piece
    if notation.fixed_places_are_open:
        cells[0] = cells[-1] = floor
    values = {"rows": height, "columns": width, "side": height, "k": chance.randint(0, 11)}
    if parameters[-1].name == "entrance":
        values["entrance"] = divmod(at := chance.randrange(len(cells)), width)
        cells[at] = floor
    rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
    if problem.signature.is_program:
        return "\n".join([" ".join(str(values[each.name]) for each in parameters[:-1]), *rows, ""])
    cell_type = {INT_GRID: int, CHAR_GRID: str}.get(parameters[0].type)
    grid = [list(map(cell_type, row)) for row in rows] if cell_type else rows
    arguments = [grid, *(values[each.name] for each in parameters[1:])]
    return ", ".join(json.dumps(each, separators=(",", ":")) for each in arguments)


def solution_text(name):
    return (SOLUTIONS / name).read_text("utf-8")


def plain_solution(problem):
    """Return a right solution in Python: the problem's first model."""
    return models_of(problem)[0].code


def reference_tokens(problem, text):
    """Return the tokens of the output that the independent reference gives for an input."""
    return str(ANSWERS[problem.id](text)).split()


def solution_files(kind, *suffixes):
    return [path for path in sorted(SOLUTIONS.glob(f"*/{kind}/*.*")) if path.suffix in suffixes]


def one_of_each(paths, kind_of):
    """Return the first of the samples of each kind, so that a test does not grow with the problems."""
    firsts = {}
    for path in sorted(paths, key=lambda path: IN_SAMPLING_ORDER.index(problem_of(path))):
        firsts.setdefault(kind_of(path), path)
    return list(firsts.values())


def problem_of(path):
    return problem_named(path.parts[-3])


def kind_of_call(problem):
    """Return the style and the types of a problem's signature. All programs are called alike."""
    signature = problem.signature
    if signature.is_program:
        return (signature.style,)
    return signature.style, tuple(parameter.type for parameter in signature.parameters), signature.result


def kind_of_form(problem):
    """Return what tells a problem's way of writing an input from others."""
    signature = problem.signature
    types = tuple(parameter.type for parameter in signature.parameters)
    return type(problem.form), types, signature.several_cases


# The first problem with each kind of form, and with each kind of call.
EACH_KIND_OF_FORM = list({kind_of_form(problem): problem for problem in IN_SAMPLING_ORDER[::-1]}.values())
EACH_KIND_OF_CALL = list({kind_of_call(problem): problem for problem in IN_SAMPLING_ORDER[::-1]}.values())


def mistake_of(path):
    return path.name.split(".")[0]


def hint_for(path):
    return SHARED_HINTS.get((path.parts[-3].split("-")[1], mistake_of(path)), mistake_of(path))


def executable_of(code, suffix, signature, folder):
    """Build some code in a folder, or skip the test if its compiler is not installed."""
    if suffix in TOOLS:
        need(TOOLS[suffix])
    return language_with_suffix(suffix).build(code, signature, Workshop(folder, folder, MEGABYTES))


def verdict_of(problem, code, suffix, folder):
    """The references vouch for every case of a diagnosis or a shrinking, and for the counter-example."""

    def watch(batch):
        if batch.stage != "testing":
            for case in batch.cases:
                assert IS_LEGAL[problem.id](problem.input_text(case)), case

    verdict = drive(judge(problem, code), executable_of(code, suffix, problem.signature, folder), watch)
    if fault := verdict.fault:
        expected = reference_tokens(problem, problem.input_text(fault.case))
        assert fault.expected.split() == expected != fault.outcome.text.split()
    return verdict
