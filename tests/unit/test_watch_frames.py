"""The frames that the engine makes for Watch: their sentences, pictures and lists."""

import json
import re

import pytest

from solver import Maze, link
from solver.explain.judged import asks_for_more
from solver.problems import PROBLEMS, problem_named
from solver.strategies import STRATEGIES, StrategyError
from tests.mazes import SECOND, open_rows
from tests.problems import ANSWERS
from tests.searches import WALKERS
from tools.project import ROOT
from ui.parts.watch.playback import StrategyPlayback

MESSAGES = json.loads((ROOT / "ui/parts/watch/messages.json").read_text("utf-8"))
FROZEN = json.loads((ROOT / "tests/frozen/watch-links-v1.json").read_text("utf-8"))
END = 10**9


def playback(rows, *names, by_layers=False, rules=""):
    made = StrategyPlayback(Maze.from_rows(rows, rules), list(names), by_layers)
    while not made.is_recorded:
        made.record(1000)
    return made


def frame(made, step, move=0, spread=0):
    return made.frame(step, move, {"window": [0, 0, 9, 9], "spread": spread}, 99, [])


def pictures(shown):
    return [pane["picture"] for pane in shown["panes"]]


def words(run, language="en"):
    key, values = run["sentence"]
    return MESSAGES[key][language].format(**values, holder=run["holder"])


def story(rows, name, rules=""):
    made = playback(rows, name, rules=rules)
    return [words(frame(made, step)["runs"][0]) for step in range(frame(made, 0)["last"] + 1)]


def test_the_usual_solution_is_told_a_sentence_a_step():
    assert story(["SEL"], "two-pass") == [
        "Put the start (0, 0) in the queue with distance 0, and look for the lever.",
        "Take (0, 0), at distance 0, from the front of the queue.",
        "The neighbour (0, 1) is new, so it gets distance 1 and joins the queue.",
        "(0, 1) is the exit, but the lever is not pulled yet, so keep going.",
        "The neighbour (0, 2) is the lever: it joins the queue with distance 2, and waits its turn.",
        "Take (0, 2), at distance 2, from the front of the queue.",
        "(0, 2) is the lever, at distance 2, so pull it.",
        "A fresh search starts at the lever (0, 2), carrying on from distance 2, "
        "so old cells can be visited again.",
        "Take (0, 2), at distance 2, from the front of the queue.",
        "The neighbour (0, 1) is the exit: it joins the queue with distance 3, and waits its turn.",
        "Take (0, 1), at distance 3, from the front of the queue.",
        "(0, 1) is the exit and it is open, so the answer is 3.",
    ]


@pytest.mark.parametrize("name", WALKERS)
@pytest.mark.parametrize(("rows", "goal"), [(SECOND, "lever"), (["SLXE"], "exit"), (["SXE"], "exit")])
def test_a_search_that_fails_ends_by_naming_what_it_could_not_reach(name, rows, goal):
    assert story(rows, name)[-1].endswith(f"there is no way to the {goal}, so the answer is -1.")


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.id)
def test_under_a_problem_the_answer_told_is_the_judges_and_no_lever_is_missed(problem):
    maze, told = problem.cases.example(0)[0], set()
    for name in STRATEGIES:
        try:
            made = StrategyPlayback(maze, [name], False, problem)
        except StrategyError:
            continue
        made.record(END)
        first, last = (frame(made, step)["runs"][0] for step in (0, END))
        assert "no lever" not in words(first)
        told.update(re.findall(r"the answer is (?:.* = )?(-?\d+)|asks for more", words(last)))
        told.update(re.findall(r"답은 (?:.* = )?(-?\d+)|더 나아가야", words(last, "ko")))
    assert told == {"" if asks_for_more(problem) else str(ANSWERS[problem.id](problem.write(maze)))}


@pytest.mark.parametrize("name", WALKERS)
def test_without_a_lever_no_sentence_speaks_of_one(name):
    assert [sentence for sentence in story(["SOO", "OOE"], name) if "lever" in sentence] == []
    assert len(frame(playback(["SOO", "OOE"], name), 0)["panes"]) == 1


def test_in_the_first_layer_the_exit_stays_shut_after_the_lever_is_pulled_in_the_second():
    told = story(["EOSL"], "state")
    pulled = next(at for at, sentence in enumerate(told) if "pulls the lever" in sentence)
    assert "(0, 0) is the exit, but the lever is not pulled yet, so keep going." in told[pulled:]


def test_every_sentence_is_used_and_can_be_said_in_both_languages():
    mazes = [["SEL"], ["SOE"], SECOND, ["XXOSO", "EXOOO", "OXOOL", "OOOOO"], ["SOO", "OOO", "LOO", "EXX"]]
    cases = [("", rows, False) for rows in mazes] + [("", open_rows(15, 15), True)]
    cases.append(("", ["SOO", "OOO", "OOE"], False))
    ruled = [("terrain", ["S9LE", "0OOX"]), ("terrain", ["S0E"]), ("levers, keys, break=1", ["LESrXL"])]
    cases += [(rules, rows, False) for rules, rows in ruled]
    ruled = [
        *[("fire, edge", rows) for rows in (["XXXX", "FSOO", "XXXX"], ["XXXXX", "FOSXO", "XXXXX"])],
        *[("edge", rows) for rows in (["OSOL"], ["OOOOO", "OSOOO", "OOOOO", "OOOOO"], ["OOO", "OSO", "OOO"])],
        ("edge, terrain", ["O9O", "9S9", "O1O"]),
        ("knight", ["SOO", "OOO", "OOE"]),
        ("jumps=1", ["SOO", "OOE"]),
        *[("spread", [row]) for row in ("SOOOS", "SXO", "O", "X")],
        ("spread, terrain", ["S5"]),
        ("regions", ["OOXO"]),
        ("regions, colours", ["RRG"]),
    ]
    cases += [(rules, rows, False) for rules, rows in ruled] + [("spread", ["SOO"], True)]
    used = set()
    for name in STRATEGIES:
        assert {f"watch.name_{name}", f"watch.about_{name}"} <= set(MESSAGES)
        for rules, rows, by_layers in cases:
            try:
                made = playback(rows, name, by_layers=by_layers, rules=rules)
            except StrategyError:
                continue
            for step in range(frame(made, 0)["last"] + 1):
                run = frame(made, step)["runs"][0]
                assert words(run, "en") != words(run, "ko")
                used.add(run["sentence"][0])
    judged = StrategyPlayback(Maze.from_rows(["SE"]), ["state"], False, problem_named("1844"))
    used.add(frame(judged, 0)["runs"][0]["sentence"][0])
    judged = StrategyPlayback(Maze.from_rows(["SO", "OE"]), ["bfs"], False, problem_named("2178"))
    judged.record(END)
    used.add(frame(judged, END)["runs"][0]["sentence"][0])
    for number, row in [("2146", "O"), *[("14940", row) for row in ("SO", "SXO", "O", "X")]]:
        problem = problem_named(number)
        judged = StrategyPlayback(problem.notation.maze_from_rows([row]), ["flood"], False, problem)
        judged.record(END)
        run = frame(judged, END)["runs"][0]
        assert words(run, "en") != words(run, "ko")
        used.add(run["sentence"][0])
    assert used == {key for key in MESSAGES if key.startswith("watch.say_")}


def test_of_two_searches_the_shorter_waits_at_its_end_even_by_layers():
    made = playback(open_rows(9, 9), "astar", "two-pass", by_layers=True)
    steps = [0]
    while (after := frame(made, steps[-1], move=1)["step"]) != steps[-1]:
        steps.append(after)
    last = frame(made, steps[-1])
    assert last["step"] == last["last"]
    assert {words(run) for run in last["runs"]} == {"(8, 8) is the exit and it is open, so the answer is 16."}
    assert [frame(made, step, move=-1)["step"] for step in steps[1:]] == steps[:-1]


def test_a_frame_can_be_had_before_the_search_has_ended():
    made = StrategyPlayback(Maze.from_rows(open_rows(9, 9)), ["two-pass"], False)
    made.record(20)
    early = frame(made, END)
    assert (early["step"], early["is_recorded"]) == (20, False)
    assert pictures(early) == pictures(frame(playback(open_rows(9, 9), "two-pass"), 20))


def test_a_long_route_is_painted_into_the_picture_a_leg_to_a_layer():
    last = frame(playback(["SE" + "O" * 2045 + "L"], "state"), END)
    assert pictures(last) == [b"1" * 2048, b"." + b"2" * 2047]
    assert [pane["route"] for pane in last["panes"]] == [None, None]


def test_a_widened_frontier_stays_on_the_board():
    made = playback(["OOOS", "OOOO", "EOOO"], "two-pass")
    assert pictures(frame(made, 0, spread=1)) == [b"..ff..ff...."]


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample["link"])
def test_a_link_of_the_first_release_still_points_at_the_same_moment(sample):
    parameters = link.parameters(sample["link"])
    shown = frame(
        playback(link.decode(sample["link"]).rows(), parameters["strategy"]), int(parameters["step"])
    )
    values = shown["runs"][0]["sentence"][1]
    assert (shown["last"], values["cell"], values["distance"]) == (
        sample["steps"],
        sample["cell"],
        sample["distance"],
    )


@pytest.mark.parametrize("name", ["two-pass", "one-queue", "bidirectional"])
def test_plain_bfs_on_terrain_ends_by_saying_that_it_is_not_the_cheapest(name):
    rows = ["S9E", "OOO"]
    assert story(rows, name, "terrain")[-1].endswith("takes 10 s. It is not the cheapest: the answer is 4.")
    assert frame(playback(rows, name, rules="terrain"), 0)["runs"][0]["ignores_prices"]
    assert not frame(playback(rows, "state", rules="terrain"), 0)["runs"][0]["ignores_prices"]


def test_a_stars_entries_add_up_from_the_number_on_their_cell():
    shown = frame(playback(["SOOO", "OOOE"], "astar"), 3)
    assert shown["runs"][0]["rank"] == "total"
    assert shown["runs"][0]["entries"] == "0 1 1+3=4 0,1 0 1+3=4 0"
    assert "0 1 1 1" in shown["panes"][0]["labels"].split(",")


@pytest.mark.parametrize("name", ["state", "astar"])
def test_there_is_a_layer_for_what_is_held_with_all_its_headings(name):
    made = playback(["rOSRE"], name, rules="keys, turn=2")
    panes = frame(made, END)["panes"]
    captions = [[MESSAGES[key]["en"].format(**values) for key, values in pane["caption"]] for pane in panes]
    assert captions == [["Holding nothing"], ["Holding r"]]
    assert [[piece["leg"] for piece in pane["route"]["pieces"]] for pane in panes] == [[0], [1]]
    assert set(panes[1]["labels"].split(",")) >= {"0 0 2 0", "0 1 5 0", "0 4 8 0"}


def test_of_many_layers_the_last_board_follows_the_search():
    made = playback(["SrgbypE"], "state", "dijkstra", rules="keys")
    steps = [frame(made, step)["panes"] for step in range(frame(made, 0)["last"] + 1)]
    assert {len(panes) for panes in steps} == {4}
    assert all(panes[0]["current"] or panes[1]["current"] for panes in steps[1:] if not panes[1]["found"])
    assert steps[-1][1]["caption"] == [("watch.holding", {"things": "r g b y p"})]
