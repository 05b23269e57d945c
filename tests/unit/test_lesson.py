"""The lesson: what each step claims is what the real searches do, and its links keep their meaning."""

import json
from collections import Counter

import pytest

from solver import Maze, link
from solver.problems import problem_named
from solver.strategies import STRATEGIES
from solver.strategies.run import Run
from solver.strategies.steps import SEED, TAKE
from solver.strategies.trace import Trace
from tools.bundles import for_page
from tools.imports import follow
from tools.project import ROOT
from ui.editing.maze_data import maze_of
from ui.parts.lesson.steps import CELLS_TO_GUESS, RESUME, STEPS, number_in
from ui.parts.watch.playback import StrategyPlayback
from ui.parts.watch.questions import QuizPlayback
from ui.parts.watch.round import QuizRound

WORDS = json.loads((ROOT / "ui/parts/lesson/messages.json").read_text("utf-8"))
FROZEN = json.loads((ROOT / "tests/frozen/lesson-v1.json").read_text("utf-8"))
NAMED = {step.name: step for step in STEPS}
SIGHT = {"window": [0, 0, 9, 9], "spread": 0}


def steps_of(name, strategy):
    """Return the kind, the cell and the distance of each step that a strategy takes on a step's maze."""
    trace = Trace(STRATEGIES[strategy], maze_of(NAMED[name].maze()))
    trace.record(1000)
    return [trace.step(number)[:3] for number in range(len(trace))]


def taken(name, strategy):
    return [(cell, distance) for kind, cell, distance in steps_of(name, strategy) if kind == TAKE]


def distance_between(rows, source, cell):
    """Return the fewest moves between two cells, by growing a set, as no strategy does."""
    floor = {(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter != "X"}
    reached, moves = {source}, 0
    while cell not in reached:
        reached = {(r, c) for r, c in floor if any(abs(r - y) + abs(c - x) <= 1 for y, x in reached)}
        moves += 1
    return moves


def test_frozen_links_open_the_same_steps():
    for fragment, name in FROZEN["links"].items():
        assert STEPS[number_in(link.parameters(fragment)["lesson"]) - 1].name == name
    assert link.parameters(FROZEN["resume"])["lesson"] == RESUME


def test_a_steps_number_may_end_a_sentence_and_is_otherwise_exact():
    assert number_in("3).") == 3
    assert [number_in(text) for text in ("0", "7", "-1", "1.5", "²", "two", "", None)] == [None] * 8


def test_every_step_has_its_words():
    assert {f"lesson.{name}_{part}" for name in NAMED for part in ("title", "task", "learned")} <= set(WORDS)


@pytest.mark.parametrize("name", ["queue", "guess"])
def test_bfs_takes_nearer_cells_first_and_its_numbers_are_the_shortest_distances(name):
    cells = taken(name, "bfs")
    distances = [distance for _, distance in cells]
    assert distances == sorted(distances)
    assert distances == [distance_between(NAMED[name].rows, cells[0][0], cell) for cell, _ in cells]


def test_the_quiz_is_done_after_five_cells_of_which_the_last_is_in_the_second_ring():
    step, played, at = NAMED["guess"], QuizRound(), 0
    playback = QuizPlayback(maze_of(step.maze()), step.strategies, False)
    playback.record(1000)
    guesses = taken("guess", "bfs")[1 : CELLS_TO_GUESS + 1]
    for cell, _ in guesses:
        frame = playback.frame(at, 0, SIGHT, 20, [])
        assert step.is_in(frame, played)
        assert not step.is_in(frame, None)
        assert not step.is_done_at(frame, played)
        played.answer(frame["step"], playback.judge(frame["step"], cell)["outcome"])
        at = frame["step"] + 1
    assert step.is_done_at(frame, played)
    assert [distance for _, distance in guesses] == [1, 1, 1, 1, 2]


def test_marking_late_takes_the_same_cell_again_and_again():
    early, late = (Counter(taken("visited", name)) for name in NAMED["visited"].strategies)
    assert set(early.values()) == {1}
    assert max(late.values()) >= 5


def test_dfs_takes_the_longer_route_that_the_words_name():
    maze = maze_of(NAMED["dfs"].maze())
    short, long = (Run(STRATEGIES[name], maze).finish().cost for name in NAMED["dfs"].strategies)
    assert short < long
    assert f"BFS took {short} moves and DFS {long}." in WORDS["lesson.dfs_learned"]["en"]
    assert f"BFS는 {short}번, DFS는 {long}번" in WORDS["lesson.dfs_learned"]["ko"]


def test_both_sources_enter_first_and_each_number_is_the_distance_from_the_nearer():
    first = steps_of("sources", "flood")[:2]
    assert [kind for kind, _, _ in first] == [SEED, SEED]
    for cell, distance in taken("sources", "flood"):
        assert distance == min(distance_between(NAMED["sources"].rows, each[1], cell) for each in first)


@pytest.mark.parametrize("name", ["queue", "visited", "dfs", "sources"])
def test_a_search_is_done_at_its_end_which_is_a_few_presses_or_seconds_away(name):
    step = NAMED[name]
    playback = StrategyPlayback(maze_of(step.maze()), step.strategies, False)
    playback.record(1000)
    last = playback.frame(0, 0, SIGHT, 20, [])["last"]
    frames = [playback.frame(at, 0, SIGHT, 20, []) for at in (last - 1, last)]
    assert [step.is_done_at(frame, None) for frame in frames] == [False, True]
    assert [each.name for each in STEPS if each.is_in(frames[0], None)] == [name]
    assert last <= (20 if step.action == "step" else 60)


def test_the_last_step_shows_the_judges_first_example_and_goes_on_with_any_other_input():
    step = STEPS[-1]
    problem = problem_named(step.problem)
    assert problem.input_text((Maze.from_rows(step.rows),)).split()[2:] == problem.cases.examples[0].split()
    assert step.suits(STEPS[0].maze() | {"problem": step.problem})
    assert not step.suits(STEPS[0].maze())


def test_the_lesson_brings_no_other_part_to_the_page():
    files = follow(["ui/parts/lesson/lesson.py"], for_page, lazy_too=False)
    folders = {path.rpartition("/")[0] for path in files}
    assert {folder for folder in folders if folder.startswith("ui/parts/")} == {"ui/parts/lesson"}
