"""The jobs of Watch, Explain and Create reply on MicroPython and on Pyodide as they do on CPython."""

import itertools
import json
import random

import pytest

from solver.generators import generate
from solver.generators.kinds import GENERATORS
from solver.generators.variants import DIFFICULTIES
from solver.problems import PROBLEMS
from solver.rules import rulebook
from solver.strategies import STRATEGIES
from tests.interpreters import run_on
from tests.mazes import CONTEST, open_rows, random_rows
from tests.ruled import ALL_NAMES, COLOUR_CHOICES, case_under, do_combine, every_combination

pytestmark = pytest.mark.not_quick

INTERPRETERS = ["micropython", "pyodide"]
# Each rule alone, and each two that combine.
FEW_RULES = [
    list(names)
    for count in (0, 1, 2)
    for names in itertools.combinations(ALL_NAMES, count)
    if do_combine(names)
] + COLOUR_CHOICES

# `outcome` is what the page would get of one call of a job, in a form that JSON can hold.
CALLING = """
from solver import Maze
from ui.editing.maze_data import data_of
from ui.engine.runner import Runner

def plain(value):
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain(inner) for inner in value]
    return bytes(value).hex() if isinstance(value, (bytes, bytearray)) else value

def outcome(job, *args):
    request = {"job": f"ui.parts.{PART}.jobs:{job}", "number": 1, "args": args, "kwargs": {}, "live": []}
    return plain(Runner(1000).run(request))
"""
WATCH = """
def frame(step, hides_answer=False):
    sight = {"window": [0, 0, 99, 99], "spread": step % 2}
    found = outcome("frame", step, 0, sight, 20, [], hides_answer)
    for pane in found["reply"]["panes"]:  # The cells of these lists come in no order.
        for name in ("labels", "covered"):
            pane[name] = sorted(pane[name].split(","))
    return found["reply"]

def run(rows, rules, problem, names):
    maze = data_of(Maze.from_rows(rows, rules), problem)
    found = [outcome("tally", maze, names[0]), outcome("load", maze, names, False, False, None)]
    if "refusal" in found[-1]:
        return found
    outcome("record")
    last = frame(10**9)["last"]
    found += [frame(step) for step in (last, last // 2, 0, 1, 2, last // 3, last // 3 + 1, last - 1)]
    found += [frame(last, True), frame(last // 4, True), outcome("load", maze, names[:1], False, True, None)]
    for step in (0, last // 2):
        question = frame(step)
        found.append(question)
        if question["runs"][0]["is_question"]:
            listed = [entry.split()[:2] for entry in question["runs"][0]["entries"].split(",")]
            for cell in [None, [0, 0]] + [[int(row), int(column)] for row, column in listed[:3]]:
                found.append(outcome("judge", question["step"], cell))
    return found
"""
EXPLAIN = """
def run(rows, rules, problem):
    maze = data_of(Maze.from_rows(rows, rules), problem)
    if "spread" in rules or "regions" in rules:
        return [outcome("reasons", maze), outcome("area", maze, 0)]
    reasons = outcome("reasons", maze)
    walls = outcome("walls_to_remove", maze) if reasons.get("reply", {}).get("failed_leg") else None
    return [reasons, walls, outcome("heat", maze, "S")]
"""
CREATE = """
def run(recipe, seed):
    made = outcome("generate", recipe, seed)
    if "reply" not in made or "spread" in recipe["rules"] or "regions" in recipe["rules"]:
        return [made]
    return [made, outcome("measure", dict(made["reply"], cells=bytes.fromhex(made["reply"]["cells"])))]
"""


def assert_same_as_on_cpython(interpreter, part, program, cases):
    """Run a program's `run` on each case. On MicroPython it has only the first download and this part."""
    program = f"PART = {part!r}\n{CALLING}{program}\noutcomes = json.dumps([run(*case) for case in data])\n"
    here = {"data": json.loads(json.dumps(cases)), "json": json}
    exec(program, here)
    assert "error.internal" not in here["outcomes"]
    found = run_on(
        interpreter, program + "print(outcomes)", cases, part if interpreter == "micropython" else ""
    )
    for case, theirs, ours in zip(cases, found, json.loads(here["outcomes"]), strict=True):
        assert theirs == ours, case


def examples_of_problems():
    mazes = [(problem.cases.example(0)[0], problem.id) for problem in PROBLEMS]
    return [(maze.rows(), maze.rules, name) for maze, name in mazes]


def watch_cases(choices, chance):
    cases = []
    for names in choices:
        rows, rules = case_under(names, chance, largest=6)
        goal = rulebook(rules).goal
        fitting = [name for name, each in STRATEGIES.items() if goal in [one.goal for one in each.versions]]
        cases += [(rows, rules, "", [name]) for name in chance.sample(fitting, min(3, len(fitting)))]
    return cases


def recipe_of(kind, side, difficulty="", rules="", lever=True, density=None):
    recipe = {"kind": kind, "height": side, "width": side + 2, "difficulty": difficulty, "rules": rules}
    return recipe | {
        "lever": lever,
        "ends": None if lever else "rim",
        "density": density,
        "shape": "",
        "word": "",
        "pixels": None,
        "problem": "",
    }


def text_of(names):
    numbers = {"break": "=1", "turn": "=3", "jumps": "=2"}
    return ", ".join(name + numbers.get(name, "") for name in names)


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_watch_and_its_quiz_give_the_same_frames_and_verdicts(interpreter):
    plain = [CONTEST[0][0], CONTEST[1][0], random_rows(7, 8, 0.15, seed=1, marks="SE")]
    cases = [(rows, "", "", [name]) for rows in plain for name in STRATEGIES]
    cases += [
        (plain[0], "", "", names) for names in (["astar", "dfs"], ["dfs", "astar"], ["state", "greedy"])
    ]
    cases += [(generate("braid", 31, 31, seed=1).rows(), "", "", ["two-pass"])]
    cases += watch_cases(FEW_RULES, random.Random(1))
    for rows, rules, problem in examples_of_problems():
        if len(rows) < 10:
            cases.append((rows, rules, problem, ["state" if rulebook(rules).goal == "way_out" else "flood"]))
    assert_same_as_on_cpython(interpreter, "watch", WATCH, cases)


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_explain_gives_the_same_reasons_and_heat_maps(interpreter):
    chance = random.Random(2)
    classic = [open_rows(128, 128), random_rows(128, 128, 0.5, seed=1)]
    classic += [random_rows(3 + seed % 9, 4 + seed % 13, seed % 6 / 10, seed) for seed in range(60)]
    cases = [(rows, "", "") for rows in classic] + examples_of_problems()
    cases += [(*case_under(names, chance, largest=8), "") for names in FEW_RULES * 4]
    assert_same_as_on_cpython(interpreter, "explain", EXPLAIN, cases)


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_a_seed_gives_the_same_maze_of_every_kind_and_difficulty(interpreter):
    cases = [(recipe_of(kind, 31), "1") for kind in GENERATORS]
    cases += [(recipe_of(kind, 12, level), "2") for kind in GENERATORS for level in DIFFICULTIES]
    cases += [(recipe_of(kind, 10, lever=False), "3") for kind in GENERATORS]
    cases += [(recipe_of("random", 9, density=0.6), seed) for seed in ("0", str(2**32), "9" * 30)]
    cases += [(recipe_of("caves", 3), "4")]
    kinds = itertools.cycle(GENERATORS)
    cases += [(recipe_of(next(kinds), 11, "", text_of(names)), "5") for names in FEW_RULES]
    assert_same_as_on_cpython(interpreter, "create", CREATE, cases)


@pytest.mark.slow
def test_watch_and_explain_agree_on_micropython_under_many_rules_at_once():
    chance = random.Random(3)
    choices = chance.sample(list(every_combination()), 250)
    assert_same_as_on_cpython("micropython", "watch", WATCH, watch_cases(choices[:100], chance))
    cases = [(*case_under(names, chance, largest=9), "") for names in choices]
    assert_same_as_on_cpython("micropython", "explain", EXPLAIN, cases)


@pytest.mark.slow
def test_seeds_agree_on_micropython_under_many_rules_at_once():
    chance = random.Random(4)
    choices = chance.sample(list(every_combination()), 25) + FEW_RULES
    recipes = [
        recipe_of(chance.choice(list(GENERATORS)), 11, chance.choice(list(DIFFICULTIES)), text_of(names))
        for names in choices
    ]
    cases = [(recipe, str(chance.randrange(10**6))) for recipe in recipes]
    assert_same_as_on_cpython("micropython", "create", CREATE, cases)
