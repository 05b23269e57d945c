"""The quiz and the hidden answer, in the engine."""

import json
import random
import re

import pytest

from solver import Maze, link
from solver.messages import TABLE, load_messages, message
from solver.strategies import STRATEGIES, StrategyError, steps
from solver.strategies.grid import Grid
from tests.ruled import ALL_NAMES, random_case, reference_cost
from tests.searches import WALKERS
from tools.project import ROOT
from ui.parts.watch import questions
from ui.parts.watch.playback import StrategyPlayback
from ui.parts.watch.questions import QuizPlayback

load_messages(questions.__file__)
FROZEN = json.loads((ROOT / "tests/frozen/quiz-links-v1.json").read_text("utf-8"))
SIGHT = {"window": [0, 0, 99, 99], "spread": 0}
OPEN = ["OOOO", "OSOO", "OOXO", "OOOE"]
ABSENT = {"wall", "unbroken", "door", "taken", "taken_in_layers", "forgotten", "no_stop", "unseen", "burning"}


def quiz(rows, name, rules=""):
    return QuizPlayback(Maze.from_rows(rows, rules), [name], False)


def frame(made, step, hides_answer=False):
    return made.frame(step, 0, SIGHT, 999, [], hides_answer)


def said(words, language="en", holder="queue"):
    return " ".join(message(key, language, values | {"holder": holder}) for key, values in words)


def labels_of(pane):
    fields = [label.split() for label in pane["labels"].split(",") if label]
    return {(int(row), int(column)): (text, waits == "1") for row, column, text, waits in fields}


def classic_case(seed):
    chance = random.Random(seed)
    cells = list("SE" + "L" * (seed % 3 > 0))
    cells += chance.choices("OOOX", k=20 - len(cells))
    chance.shuffle(cells)
    return ["".join(cells[at : at + 5]) for at in range(0, 20, 5)], ""


def runnable(name, under_new_rules=False):
    cases = [classic_case(seed) for seed in range(8)] + [random_case(seed, 4) for seed in range(45)]
    if under_new_rules:
        names = ALL_NAMES[-2:] + ["terrain", "diagonal"] if name == "flood" else ALL_NAMES[:-2]
        cases += [random_case(seed, 5, names) for seed in range(40)]
    if STRATEGIES[name].is_plain:  # Most of those have a lever.
        cases += [classic_case(seed) for seed in range(9, 45, 3)]
    for rows, rules in cases:
        try:
            yield rows, rules, STRATEGIES[name].on(Maze.from_rows(rows, rules))
        except StrategyError:
            continue


def choices(rows, rules, strategy):
    """Yield each choice that a search makes, as its own variables have it.

    That is the step before it, the cell taken, the cells that wait, those that tie with it in a heap, and
    those that this leg has taken.
    """
    search, waiting, taken, heap = strategy.search(Grid(Maze.from_rows(rows, rules))), {}, set(), []
    for number, (kind, cell, distance, side) in enumerate(search):
        if kind == steps.BEGIN:
            waiting, taken = {}, set()
        if kind in steps.JOINING:
            waiting[cell, side] = distance
        elif kind == steps.TAKE:
            cells = {place for place, _ in waiting}
            if len(cells) > 1:
                yield number - 1, cell, cells, {at for rank, at in heap if rank == heap[0][0]}, set(taken)
            queue = (search.gi_yieldfrom or search).gi_frame.f_locals.get("queue")
            if not (strategy.marks_late and (*cell, distance) in queue):
                del waiting[cell, side]
            taken.add(cell)
        heap = []
        for entry in (search.gi_yieldfrom or search).gi_frame.f_locals.get("heap", []):
            state = entry[-1] if strategy.sides == "held" else (entry[-1], 0)
            cost = entry[0] - entry[1] if len(entry) == 3 else entry[0]
            if state in waiting and (strategy.rank == "estimate" or waiting[state] == cost):
                heap.append((entry[0], state[0]))
        heap.sort()


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_choice_is_asked_and_every_cell_is_judged_as_the_search_itself_goes(name):
    asked = 0
    for rows, rules, strategy in runnable(name, under_new_rules=True):
        made, step = quiz(rows, name, rules), 0
        for expected, right, waiting, tied, taken in list(choices(rows, rules, strategy))[:25]:
            shown = frame(made, step)
            assert (shown["step"], shown["runs"][0]["is_question"]) == (expected, True)
            labels = [labels_of(pane) for pane in shown["panes"]]
            assert {cell for pane in labels for cell, (_, waits) in pane.items() if waits} == waiting
            assert [pane["found"] for pane in shown["panes"]] == [None] * len(labels)
            listed = [tuple(map(int, entry.split()[:2])) for entry in shown["runs"][0]["entries"].split(",")]
            assert listed == sorted(listed)
            for cell in [(row, column) for row in range(len(rows)) for column in range(len(rows[0]))]:
                verdict = made.judge(expected, cell)
                reason = verdict["words"][1][0].removeprefix("quiz.")
                assert (verdict["outcome"] == "right") == (cell == right or cell in tied)
                assert (reason in ABSENT) == (cell not in waiting)
                assert reason.startswith("taken") == (cell in taken - waiting)
                assert (reason == "wall") == (
                    rows[cell[0]][cell[1]] == "X" and not re.search("break=[1-9]", rules)
                )
                if verdict["outcome"] == "wrong":
                    assert str(right) not in said(verdict["words"]) + said(verdict["words"], "ko")
            assert str(right) in said(made.judge(expected, None)["words"], "ko")
            step, asked = expected + 1, asked + 1
    assert asked > 50


CASES = [
    ("two-pass", "", OPEN, 0, (0, 1), "Right. (0, 1) had waited longest"),
    ("two-pass", "", OPEN, 0, (1, 0), "joined after it: the order is up, down, left, right."),
    ("two-pass", "diagonal", OPEN, 0, (0, 0), "the order is up, down, left, right, ↖, ↗, ↙, ↘."),
    ("two-pass", "", OPEN, 6, (0, 0), "(0, 0) is in the queue, but behind 3 cells that joined earlier."),
    ("two-pass", "", OPEN, 13, (3, 1), "(3, 1) is as near as the next cell, but it was found from #3,"),
    ("two-pass", "", OPEN, 0, (2, 2), "No. (2, 2) is a wall"),
    ("two-pass", "", OPEN, 0, (1, 1), "No. (1, 1) has been taken already"),
    ("two-pass", "", OPEN, 0, (3, 3), "No. (3, 3) has not been discovered yet"),
    ("two-pass", "", ["SOLO", "XXXE"], 0, (0, 0), "but the search began afresh there"),
    ("two-pass", "", ["OSLO", "XXXE"], 0, None, "Then the lever was pulled"),
    ("two-pass", "", ["OSOOOE"], 0, (0, 0), "Then it took 4 cells with no other to choose."),
    ("state", "", ["OSLE"], 0, (0, 1), "does not wait in any layer"),
    ("dfs", "", OPEN, 0, (1, 2), "Right. (1, 2) was the last to join"),
    ("dfs", "", OPEN, 0, (0, 1), "joined before it. The last of up, down, left, right lies on top."),
    ("dfs", "", OPEN, 6, (0, 1), "under 4 cells that joined later"),
    ("bidirectional", "", OPEN, 0, (3, 3), "waits in the queue of the other end"),
    ("astar", "", OPEN, 0, (0, 1), "1 so far + 5 to go = 6, but another cell's total is 4."),
    ("astar", "", OPEN, 0, (1, 2), "Right. (1, 2) had the lowest total: 1 so far + 3 to go = 4."),
    ("astar", "", OPEN, 0, (2, 1), "Right. (2, 1) ties with (1, 2), at 4."),
    ("astar", "", OPEN, 6, (2, 1), "This code takes (1, 3), whose estimate is smaller."),
    ("greedy", "", OPEN, 0, (0, 1), "with an estimate of 5, but another cell's is 3."),
    ("greedy", "", OPEN, 0, None, "(1, 2) looked nearest, with an estimate of 3."),
    ("dijkstra", "terrain", ["5S2E"], 0, (0, 0), "with distance 5, but another cell has only 2."),
    ("dijkstra", "terrain", ["5S2E"], 0, (0, 2), "had the least distance so far: 2."),
    ("zero-one", "terrain", ["1S0E"], 0, (0, 0), "the latest free move goes to the very front"),
    ("zero-one", "terrain", ["1S0E"], 0, (0, 2), "The move to (0, 2) was free"),
    ("state", "keys", ["OSO", "rRE"], 0, (1, 1), "a door that the search has not come to with its key"),
    ("state", "break=1", ["OSOXE"], 0, (0, 3), "a wall that no move has broken yet"),
    ("two-pass", "fire", ["OSOF", "OOOO", "EOOO"], 0, (0, 2), "would have been burning when the search got"),
    ("two-pass", "knight", ["SOO", "OOO", "OOE"], 0, (2, 1), "the order is ↑↑←, ↑↑→, ↑←←, ↑→→, ↓←←, ↓→→,"),
    ("astar", "edge", ["XXXXX", "XOSOO", "XXXXX"], 0, None, "had the lowest total: 1 so far + 1 to go"),
    ("flood", "spread", ["SOS"], 0, (0, 2), "is a source, but the sources joined row by row"),
    ("flood", "spread, terrain", ["5S2"], 0, (0, 0), "with distance 5, but another cell has only 2."),
    ("flood", "regions", ["OOO", "OXX", "OXX"], 5, (2, 0), "behind 1 cell that joined earlier"),
    ("flood", "regions", ["OOXOO", "OXXOX"], 0, None, "the scan went on to another"),
    ("flood", "regions", ["OXOO", "XXOX"], 0, (0, 0), "has been taken already"),
    ("state", "slide", ["OSOOE"], 0, (0, 2), "Sliding over a cell does not count."),
]


@pytest.mark.parametrize(("name", "rules", "rows", "step", "cell", "words"), CASES)
def test_the_learner_is_told_why(name, rules, rows, step, cell, words):
    made = quiz(rows, name, rules)
    assert words in said(made.judge(frame(made, step)["step"], cell)["words"])


def test_every_question_can_be_said_and_names_no_cell():
    used = set()
    for name in WALKERS:
        key, values = frame(quiz(OPEN, name), 0)["runs"][0]["sentence"]
        assert not re.search(r"\(\d", said([(key, values)]) + said([(key, values)], "ko"))
        used.add(key)
    assert used == {key for key in TABLE if key.startswith("quiz.ask_")}


def test_the_cells_of_a_queue_show_the_order_in_which_they_were_taken():
    labels = labels_of(frame(quiz(OPEN, "two-pass"), 9)["panes"][0])
    assert [labels[cell][0] for cell in [(1, 1), (0, 1), (2, 1), (1, 0), (0, 0)]] == [
        "#1",
        "#2",
        "#3",
        "1",
        "2",
    ]


def test_with_no_choice_left_the_quiz_goes_to_the_end():
    shown = frame(quiz(["SOOE"], "two-pass"), 0)
    assert (shown["step"], shown["is_recorded"], shown["runs"][0]["is_question"]) == (
        shown["last"],
        True,
        False,
    )
    assert frame(quiz(["SOOE"], "two-pass"), 0, hides_answer=True)["runs"][0]["sentence"][0] == "watch.ended"


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample["link"])
def test_a_released_link_still_asks_the_same_question(sample):
    parameters = link.parameters(sample["link"])
    made = QuizPlayback(link.decode(sample["link"]), [parameters["strategy"]], False)
    assert frame(made, int(parameters["step"]))["step"] == sample["step"]
    assert made.judge(sample["step"], tuple(sample["next"]))["outcome"] == "right"


@pytest.mark.parametrize("by_layers", [False, True])
@pytest.mark.parametrize("name", WALKERS)
def test_a_hidden_answer_is_in_no_sentence_route_or_number_of_the_exit(name, by_layers):
    hidden = 0
    for rows, rules, _ in runnable(name):
        if "L" in "".join(rows) and rules:
            continue  # The exit's numbers before the lever are no answer, and do show.
        made, cost = (
            StrategyPlayback(Maze.from_rows(rows, rules), [name], by_layers),
            reference_cost(rows, rules),
        )
        made.record(10**9)
        last = frame(made, 0)["last"]
        exits = Grid(Maze.from_rows(rows, rules)).exits
        for step in range(max(0, last - 40), last + 1):
            shown = frame(made, step, hides_answer=True)
            run = shown["runs"][0]
            key, values = run["sentence"]
            assert (key == "watch.ended") == (shown["step"] == last)
            assert not any(pane["has_route"] or pane["route"] for pane in shown["panes"])
            numbers = [labels_of(pane).get(cell, [""])[0] for pane in shown["panes"] for cell in exits]
            numbers += [values["distance"]] if values.get("cell") in map(str, exits) else []
            if name != "greedy":
                entries = [entry.split() for entry in run["entries"].split(",") if entry]
                numbers += [
                    entry[2].split("=")[-1] for entry in entries if tuple(map(int, entry[:2])) in exits
                ]
            assert cost < 1 or str(cost) not in map(str, numbers)
            hidden += "?" in numbers
    assert hidden or name == "bidirectional"
