"""The plain BFS, and its twin that marks a cell only as that leaves the queue."""

import ast
import builtins
import json
import random
from collections import Counter
from math import comb

import pytest

from solver import Maze, link, solve
from solver.problems import PROBLEMS, problem_named
from solver.problems.scoring import RouteScoring
from solver.strategies import STRATEGIES, StrategyError, steps
from solver.strategies.grid import Grid
from solver.strategies.replay import FRONTIER, Replay
from solver.strategies.run import Run
from solver.strategies.trace import Trace
from tests import ruled
from tests.command_line import maze_escape
from tests.mazes import random_rows, reference_moves
from tools.listings import listings
from tools.project import ROOT
from ui.parts.watch.choice import PLAIN_RULES
from ui.parts.watch.listing import shown_lines
from ui.parts.watch.playback import StrategyPlayback
from ui.parts.watch.watch_link import WatchLink

END = 10**9
PLAIN_COMBINATIONS = [names for names in ruled.every_combination() if set(names) <= set(PLAIN_RULES)]
OPEN = ["SOOO", "OOOO", "OOOO", "OOOE"]
FROZEN = json.loads((ROOT / "tests/frozen/watch-links-v1-plain.json").read_text("utf-8"))


def plain_cases(rounds):
    chance = random.Random(rounds)
    for names in PLAIN_COMBINATIONS * rounds:
        rows, rules = ruled.case_under(names, chance)
        yield [row.replace("L", "O") for row in rows], rules


def source_of(name, maze, language="en", problem=""):
    (listing,) = listings()[name]
    return "\n".join(shown_lines(listing, maze.rulebook, problem, language))


def frame_of(maze, names, step, problem=None):
    made = StrategyPlayback(maze, names, False, problem)
    made.record(END)
    return made.frame(step, 0, {"window": [0, 0, 9, 9], "spread": 0}, 99, [])


def test_the_shown_source_runs_with_nothing_else_and_gives_the_references_answer():
    for rows, rules in plain_cases(6):
        maze, names = Maze.from_rows(rows, rules), {}
        exec(source_of("bfs", maze, "ko"), names)
        answer, route = ruled.reference_answer(rows, rules), Run(STRATEGIES["bfs"], maze).finish()
        assert names["bfs"](rows, Grid(maze).start) == route.cost == answer, (rows, rules)
        if answer >= 0:
            ruled.assert_legal(rows, rules, route)


@pytest.mark.parametrize("rules", ["", "diagonal", "knight", "fire, edge"])
def test_the_shown_source_defines_all_that_it_names_and_has_the_rules_directions(rules):
    maze = Maze.from_rows(["SOE"]).with_rules(rules)
    nodes = list(ast.walk(ast.parse(source_of("bfs", maze))))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    defined = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    defined |= {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.alias)}
    assert {node.id for node in names} - defined - set(dir(builtins)) == {"board", "start"}
    lists = [
        node.value for node in nodes if isinstance(node, ast.Assign) and isinstance(node.value, ast.List)
    ]
    assert list(zip(*map(ast.literal_eval, lists), strict=True)) == Grid(maze).directions


def test_a_link_with_a_step_and_no_strategy_shows_the_step_that_it_showed_under_the_other_searches():
    for rows, rules in plain_cases(4):
        maze = Maze.from_rows(rows, rules)
        other = "state" if maze.rulebook.rules_outside(("fire", "edge", "knight")) else "two-pass"
        plain, theirs = (
            [step[:3] for step in STRATEGIES[name].on(maze).search(Grid(maze))] for name in ("bfs", other)
        )
        assert plain == theirs, (rows, rules)
        if other == "two-pass":
            assert Run(STRATEGIES["bfs"], maze).finish() == Run(STRATEGIES[other], maze).finish()


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample["link"])
def test_a_frozen_link_opens_at_its_step(sample):
    fields = dict(field.split("=") for field in sample["link"][1:].split("&"))
    asked = WatchLink(fields, list(STRATEGIES))
    shown = frame_of(link.decode(sample["link"]), asked.strategies, asked.step)
    key, values = shown["runs"][0]["sentence"]
    assert (shown["last"] + 1, key, values["cell"]) == (sample["steps"], sample["sentence"], sample["cell"])


def test_under_a_problem_that_counts_cells_the_ending_says_why_the_answer_is_one_more():
    shown = frame_of(Maze.from_rows(OPEN), ["bfs"], END, problem_named("boj-2178"))
    key, values = shown["runs"][0]["sentence"]
    assert (key, values["distance"], values["answer"]) == ("watch.say_exit_cells", 6, "6 + 1 = 7")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_under_a_problem_the_shown_source_returns_the_judges_answer(language):
    answers = set()
    for problem in [each for each in PROBLEMS if isinstance(each.scoring, RouteScoring)]:
        for maze in problem.cases.example(0):
            has_exit = b"E" in maze.cells or maze.rulebook.leaves_by_edge  # A knight may start on its goal.
            if maze.rulebook.rules_outside(PLAIN_RULES) or b"L" in maze.cells or not has_exit:
                continue
            names = {}
            exec(source_of("bfs", maze, language, problem.id), names)
            answer = names["bfs"](Grid(maze).maps, Grid(maze).start)
            assert answer == problem.scoring.value(maze, solve(maze)), problem.id
            answers.add((problem.id, answer))
    assert {("boj-2178", 15), ("boj-5427", "IMPOSSIBLE"), ("boj-7562", 5)} <= answers


def test_the_command_line_runs_it_and_names_another_strategy_for_a_lever():
    done = maze_escape("solve", "-", "--problem", "2178", "--strategy", "bfs", stdin="2 3\n110\n011\n")
    assert (done.returncode, done.stdout, done.stderr) == (0, "4\n", "")
    done = maze_escape("solve", "-", "--strategy", "bfs", stdin="SEL")
    assert (done.returncode, done.stdout) == (2, "")
    assert "the maze has a lever to pull first. Use two-pass" in done.stderr


def test_marking_late_gives_the_right_answer_and_a_replay_holds_its_queue_in_any_order():
    for seed in range(40):
        rows = random_rows(4, 5, 0.15, seed, "SE")
        maze, names = Maze.from_rows(rows), {}
        exec(source_of("late-bfs", maze), names)
        trace = Trace(STRATEGIES["late-bfs"], maze)
        trace.record(END)
        assert names["late_bfs"](rows, Grid(maze).start) == trace.route.moves == reference_moves(rows)
        search, replay = STRATEGIES["late-bfs"].search(Grid(maze)), Replay(trace)
        queues = list(enumerate(list(search.gi_yieldfrom.gi_frame.f_locals["queue"]) for _ in search))
        random.Random(seed).shuffle(queues)
        for number, queue in queues:
            replay.go_to(number)
            assert [(*trace.cell(entry), trace.distances[entry]) for entry in replay.frontier(END)] == queue
            waiting = {divmod(at, 5) for at, letter in enumerate(replay.picture(0)) if letter == FRONTIER}
            assert waiting == {entry[:2] for entry in queue}


def test_marking_late_queues_a_cell_once_for_each_shortest_way_to_it():
    search = STRATEGIES["late-bfs"].search(Grid(Maze.from_rows(OPEN)))
    joins = Counter(cell for kind, cell, *_ in search if kind in steps.JOINING)
    assert joins == {(row, column): comb(row + column, row) for row in range(4) for column in range(4)}


def test_beside_the_plain_bfs_the_sentence_the_count_the_list_and_the_board_show_the_repeat():
    shown = frame_of(Maze.from_rows(OPEN), ["bfs", "late-bfs"], 8)
    plain, late = shown["runs"]
    assert (plain["entries"], plain["repeats"]) == ("2 0 2 0,1 1 2 0,0 2 2 0", None)
    assert (late["entries"], late["repeats"]) == ("2 0 2 0,1 1 2 0,1 1 2 again", 1)
    assert late["sentence"][0] == "watch.say_late_find_again"
    assert "1 1 ×2 1" in shown["panes"][1]["labels"].split(",")
    assert [pane["caption"] for pane in shown["panes"]] == [[("watch.waiting", {"count": 3})]] * 2


def test_marking_late_is_refused_where_the_queue_would_blow_up():
    with pytest.raises(StrategyError, match="more than 10,000 times here"):
        Run(STRATEGIES["late-bfs"], Maze.from_rows(["S" + "O" * 29, *["O" * 30] * 28, "O" * 29 + "E"]))
