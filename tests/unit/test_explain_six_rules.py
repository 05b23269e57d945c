"""Explanations under fire, edge, knight, jumps, spread and regions, held against the reference."""

import json
import random
from array import array
from collections import Counter
from itertools import pairwise

import pytest

from solver import Maze
from solver.cli import main
from solver.explain import explain
from solver.explain.work import finish
from solver.messages import message
from solver.search import allowances
from tests import ruled
from tests.ruled import WALKING_NAMES, case_under, catch_times, random_case, reference_cost, settled
from ui.editing.maze_data import data_of
from ui.parts.explain import jobs

NO_EXIT = "No exit can be reached."
NOT_THE_FIRE = "The fire is not to blame: there would be no way out without it either."


def sentences(rows, rules):
    found = explain(Maze.from_rows(rows, rules))
    return [message(key, "en", values) for key, values in found.causes + found.remarks]


def cases_under(name, count, others=WALKING_NAMES, largest=6):
    """Yield random mazes under a rule, and under any others that go with it."""
    for seed in range(count):
        chance, names = random.Random(seed), [name]
        for other in others:
            if other != name and chance.random() < 0.3 and ruled.do_combine([*names, other]):
                names.append(other)
        yield case_under(names, chance, largest)


def fire_among_exits(seed):
    """Return an open board with a fire and several exits, of which the nearest often burns."""
    cells = list("SFEEE" + "X" * 4 + "O" * 18)
    random.Random(seed).shuffle(cells)
    return ["".join(cells[at : at + 9]) for at in (0, 9, 18)], "exits, fire"


def without(rules, name):
    return ", ".join(rule for rule in rules.split(", ") if rule.partition("=")[0] != name)


def stops_of(rows, rules, route):
    """Return each cell on which a route stands, with the time at which the reference gets there."""
    state, stops = ruled.first_state(rows), [(route.cells[0], 0)]
    for cell in route.cells[1:]:
        moves = ruled.moves_from(rows, ruled.parse(rules), state)
        ((price, state),) = [(price, near) for price, near, passed in moves if passed == [cell]]
        stops.append((cell, stops[-1][1] + price))
    return stops


@pytest.mark.parametrize(
    ("rules", "rows", "said"),
    [
        (
            "fire",
            ["SOOOE", "XXOXX", "XXFXX"],
            [
                "The fire cuts the way off. Without it, the quickest way would take 4 s.",
                "That way reaches (0, 2) at 2 s, just as the cell catches fire. That is too late.",
                "No other way helps, since the exit itself catches fire at 4 s.",
            ],
        ),
        (
            "fire, edge",
            ["XXXX", "XSOF", "XXXX"],
            [
                "The fire cuts the way off. Without it, the quickest way would take 3 s.",
                "That way reaches (1, 2) at 1 s, just as the cell catches fire. That is too late.",
                "No other way stays ahead of the fire.",
            ],
        ),
        (
            "exits, fire",
            ["EOOSEF"],
            [
                "The fire adds 2 s. Without it, the quickest way would take 1 s.",
                "That way reaches (0, 4) at 1 s, just as the cell catches fire. That is too late.",
                "The closest call is at (0, 0): you are there at 3 s, 2 s before it catches fire.",
            ],
        ),
        (
            "fire",
            ["SEXF"],
            [
                "The fire costs no time: there would be no quicker way without it.",
                "The fire never reaches the route that escapes.",
            ],
        ),
        ("fire", ["FSXE"], [NO_EXIT, NOT_THE_FIRE]),
        (
            "keys, fire",
            ["FSRE"],
            [NO_EXIT, "The red door is in the way, and the maze has no key for it.", NOT_THE_FIRE],
        ),
        ("edge", ["XXO", "XSX", "XXX"], ["No cell on the rim can be reached."]),
        ("edge", ["SXL"], ["The lever at (0, 2) cannot be reached."]),
        (
            "keys, edge",
            ["XXXXX", "RSBrX", "XXXXX"],
            [
                "No cell on the rim can be reached.",
                "The red door's key lies behind the blue door.",
                "The blue door is in the way, and the maze has no key for it.",
            ],
        ),
        (
            "knight",
            ["SOO", "OEO", "OOO"],
            [
                "No series of knight's moves lands on an exit.",
                "With ordinary steps alone, there would be a way out in 2 s.",
            ],
        ),
        (
            "jumps=1",
            ["SXXXE", "XXOXX"],
            [
                "No exit can be reached with 1 jump.",
                "With 2 jumps there would be a way out, and with no fewer.",
            ],
        ),
        (
            "jumps=2",
            ["SXE"],
            ["No exit can be reached with 2 jumps.", "More jumps would not help, however many."],
        ),
        ("jumps=1", ["SXX", "XXE"], ["With ordinary steps alone, there would be no way out."]),
        ("spread", ["OO"], ["There is no source (S), so nothing spreads."]),
        ("spread", ["SXOOXO"], ["Walls shut 3 open cells off from every source, in 2 pockets."]),
        (
            "spread",
            ["SX", "XO"],
            [
                "Walls shut 1 open cell off from every source, in 1 pocket.",
                "With diagonals, every cell would be reached in 1 s.",
            ],
        ),
        (
            "spread",
            ["SOSOO"],
            [
                "The last cell is (0, 4), reached at 2 s.",
                "It is reached from the source at (0, 2). No source gets there sooner.",
            ],
        ),
        ("spread", ["SX"], ["No time passes: every open cell is a source, or is reached at once."]),
        ("regions", ["XX"], ["There is no open cell: the board is all walls."]),
        (
            "regions",
            ["OX", "XO"],
            ["With diagonals, cells that touch at a corner would join, leaving 1 region."],
        ),
        (
            "diagonal, regions",
            ["OX", "XO"],
            ["Without diagonals, cells that touch only at a corner would part, making 2 regions."],
        ),
    ],
)
def test_each_rule_is_explained_in_its_own_words(rules, rows, said):
    assert sentences(rows, rules) == said


def test_the_fire_is_blamed_only_if_there_is_a_way_without_it_and_its_races_are_true():
    seen = Counter()
    for rows, rules in [*cases_under("fire", 900), *map(fire_among_exits, range(150))]:
        found = explain(Maze.from_rows(rows, rules))
        if not found.fire:
            assert "F" not in "".join(rows)
            continue
        said, catches = dict(found.causes + found.remarks), catch_times(rows)
        calm = [row.replace("F", "O") for row in rows], without(rules, "fire")
        cost, plain_cost = reference_cost(rows, rules), reference_cost(*calm)
        assert (found.cost, found.fire.plain_route.cost) == (cost, plain_cost)
        assert ("why.fire_to_blame" in said) == (cost < 0 <= plain_cost)
        assert ("why.fire_not_to_blame" in said) == (plain_cost < 0)
        assert ("why.fire_delays" in said) == (cost > plain_cost)
        assert (found.fire.cut is None) == (cost == plain_cost)
        if plain_cost < 0:
            # With one exit, the rule `exits` changes nothing but that causes are given.
            named = calm[1] or "exits"
            assert found.causes == explain(Maze.from_rows(calm[0], named)).causes
        elif cost < 0:
            assert all(key.startswith(("why.fire", "why.cut")) for key, _ in found.causes)
        if found.fire.cut:
            ruled.assert_legal(*calm, found.fire.plain_route)
            stops = stops_of(*calm, found.fire.plain_route)
            cell, time = next(stop for stop in stops if ruled.is_burning(rows, *stop))
            assert found.fire.cut == (cell, time, catches[cell])
        if told := said.get("why.fire_at_exit") or said.get("why.fire_at_exits"):
            exits = [cell for cell, letter in ruled.open_cells(rows).items() if letter == "E"]
            assert max(catches[cell] for cell in exits) == told["catches"] <= plain_cost
        if cost >= 0:
            races = [
                (at, time, catches[at]) for at, time in stops_of(rows, rules, found.route) if at in catches
            ]
            assert ("why.fire_stays_away" in said) == (not races)
            if races:
                assert found.fire.closest_call in races
                assert said["why.closest_call"]["lead"] == min(burns - time for _, time, burns in races) > 0
        seen.update(said.keys())
    rarest = (
        "fire_not_to_blame",
        "fire_delays",
        "fire_at_exits",
        "fire_on_all_ways",
        "fire_stays_away",
        "cut",
    )
    assert min(seen["why." + key] for key in rarest) >= 3


@pytest.mark.parametrize("name", ["edge", "knight", "jumps"])
def test_what_is_said_to_be_out_of_reach_is_so(name):
    blocked = 0
    for rows, rules in cases_under(name, 400, [other for other in WALKING_NAMES if other != "fire"]):
        found = explain(Maze.from_rows(rows, rules))
        assert bool(found.causes) == (reference_cost(rows, rules) < 0)
        if not found.causes:
            continue
        blocked += 1
        reached = {state[:2] for _, state in settled(rows, rules)}
        is_on_rim = any(r in (0, len(rows) - 1) or c in (0, len(rows[0]) - 1) for r, c in reached)
        is_at_goal = is_on_rim if "edge" in rules else any(rows[r][c] == "E" for r, c in reached)
        levers = {cell for cell, letter in ruled.open_cells(rows).items() if letter == "L"}
        keys = [key for key, _ in found.causes]
        named = {(each["row"], each["column"]) for key, each in found.causes if key.startswith("why.lever_")}
        assert named == levers - reached
        goal = "why.rim_" if "edge" in rules else "why.exit_"
        assert any(key.startswith(goal) and "after" not in key for key in keys) == (not is_at_goal)
        is_for_doors = (
            reference_cost([row.translate(dict.fromkeys(b"RGBYPC", "O")) for row in rows], rules) >= 0
        )
        assert any(key.startswith("why.key") for key in keys) == is_for_doors, (rows, rules)
    assert blocked > 15


def test_the_fewest_jumps_give_a_way_out_and_one_fewer_does_not():
    seen = Counter()
    for rows, rules in cases_under("jumps", 700, ["fire", "edge", "terrain", "levers", "break"]):
        fewest = explain(Maze.from_rows(rows, rules)).fewest_jumps

        def is_solved_with(jumps, rows=rows, rules=rules):
            return reference_cost(rows, f"{without(rules, 'jumps')}, jumps={jumps}") >= 0

        assert (fewest is None) == (reference_cost(rows, rules) >= 0)
        if fewest == -1:
            assert not is_solved_with(12)
        elif fewest is not None:
            assert is_solved_with(fewest)
            assert not is_solved_with(fewest - 1)
        seen[fewest] += 1
    assert min(seen[-1], seen[1], seen[2]) >= 3


def test_many_jumps_are_counted_where_the_quickest_way_would_use_more():
    rows = ["S" + "OOOOXX" * 9 + "E", "OOOOOO" + "OXXXXO" * 8 + "OX"]
    fewest = next(count for count in range(99) if reference_cost(rows, f"jumps={count}") >= 0)
    assert explain(Maze.from_rows(rows, "jumps=1")).fewest_jumps == fewest > 8


def test_where_counting_jumps_is_refused_explain_gives_a_number_that_would_do(monkeypatch):
    monkeypatch.setattr(allowances, "MAX_STATES", 600)  # The real limit takes a board of 700×700 to reach.
    rows = ["S" + "OOOOXX" * 9 + "E", "OOOOOO" + "OXXXXO" * 8 + "OX"]
    found = explain(Maze.from_rows(rows, "jumps=1"))
    ((key, values),) = found.remarks
    assert (found.cost, found.fewest_jumps, key) == (-1, None, "why.jumps_enough")
    assert reference_cost(rows, f"jumps={values['count']}") >= 0


@pytest.mark.parametrize("name", ["knight", "jumps"])
def test_what_steps_alone_would_do_is_true(name):
    told = 0
    for rows, rules in cases_under(name, 150):
        said = dict(explain(Maze.from_rows(rows, rules)).remarks)
        if "why.on_foot" in said or "why.not_on_foot" in said:
            told += 1
            cost = said.get("why.on_foot", {"cost": -1})["cost"]
            assert cost == reference_cost(rows, without(rules, name))
    assert told > 30


def areas_of(rows, regions):
    """Return the first cell and the size of each region, the largest first."""
    return sorted([(min(each), ruled.size_of(rows, each)) for each in regions], key=lambda area: -area[1])


def test_the_pockets_and_the_way_to_the_last_cell_agree_with_the_reference():
    seen = Counter()
    for rows, rules in cases_under("spread", 400, ["terrain", "diagonal"]):
        found, times = explain(Maze.from_rows(rows, rules)), ruled.spreading_times(rows, rules)
        said, way = dict(found.causes + found.remarks), found.spreading.last_way
        assert found.cost == ruled.reference_answer(rows, rules)
        assert bool(found.causes) == (found.cost < 0)
        unreached = set(ruled.open_cells(rows)) - set(times)
        left = ["".join("XO"[(r, c) in unreached] for c in range(len(row))) for r, row in enumerate(rows)]
        pockets = areas_of(left, ruled.regions_of(left, rules))
        assert list(found.areas()) == pockets
        if "why.walled_off" in said:
            assert said["why.walled_off"] == {"count": len(unreached), "pockets": len(pockets)}
            with_diagonals = said.get("why.diagonal_reaches", {"cost": -1})["cost"]
            assert with_diagonals == ruled.reference_answer(rows, rules + ", diagonal")
        assert bool(way) == (found.cost > 0)
        if way:
            steps = ruled.AROUND if "diagonal" in rules else ruled.SIDES
            assert rows[way[0][0]][way[0][1]] == "S"
            assert all((r - from_r, c - from_c) in steps for (from_r, from_c), (r, c) in pairwise(way))
            assert set(way) <= set(times)
            assert ruled.size_of(rows, way[1:]) == times[way[-1]] == found.cost
            last = said.get("why.last_cell") or said["why.last_cells"]
            assert last["count"] == list(times.values()).count(found.cost)
        seen.update(said.keys())
    assert min(seen["why." + key] for key in ("no_source", "diagonal_reaches", "last_cell", "last_cells")) > 5


def test_the_regions_by_size_and_what_diagonals_change_agree_with_the_reference():
    for rows, rules in cases_under("regions", 200, ["terrain", "diagonal"]):
        found = explain(Maze.from_rows(rows, rules))
        assert list(found.areas()) == areas_of(rows, ruled.regions_of(rows, rules))
        counts = [len(ruled.regions_of(rows, each)) for each in (rules, "diagonal", "")]
        assert [found.cost, found.regions.with_diagonal, found.regions.without_diagonal] == counts


def test_every_sentence_is_in_both_languages():
    for seed in range(500):
        found = explain(Maze.from_rows(*random_case(seed, 5, ruled.ALL_NAMES)))
        for key, values in found.causes + found.remarks:
            assert message(key, "en", values) != message(key, "ko", values)


@pytest.mark.parametrize("name", ["fire", "edge", "knight", "jumps"])
def test_the_heat_map_has_the_least_time_in_which_each_cell_is_safely_reached(name):
    for rows, rules in cases_under(name, 60):
        least = {state[:2]: cost for cost, state in reversed(list(settled(rows, rules)))}
        cells = [(r, c, letter) for r, row in enumerate(rows) for c, letter in enumerate(row)]
        heat = finish(jobs.heat(data_of(Maze.from_rows(rows, rules)), "S"))
        wanted = [-1 if letter == "X" else least.get((r, c), -1) for r, c, letter in cells]
        assert array("i", heat["distances"]).tolist() == wanted, (rows, rules)


@pytest.mark.parametrize(
    ("rules", "rows", "lines", "fields"),
    [
        (
            "fire, edge",
            "XXXXXX OOSOOF XXXXXX",
            ["Cost: 3 = 3 to leave the board"],
            {
                "cost": 3,
                "fire": {
                    "cost_without_fire": 3,
                    "cut": None,
                    "closest_call": {"cell": [1, 0], "arrives": 2, "catches": 5},
                },
            },
        ),
        ("jumps=1", "SXXXE XXOXX", ["Cost: -1", "No exit can be reached with 1 jump."], {"fewest_jumps": 2}),
        (
            "spread",
            "SXOXOO",
            ["Time: -1", "  size 2 at row 0, column 4", "  size 1 at row 0, column 2"],
            {"unreached": 3, "pockets": [{"cell": [0, 4], "size": 2}, {"cell": [0, 2], "size": 1}]},
        ),
        ("spread", "SOO", ["Time: 2"], {"cost": 2, "causes": [], "last_cell": [0, 2], "source": [0, 0]}),
        (
            "regions",
            "OX" * 23 + " " + "XO" + "XX" * 22,
            ["Regions: 24", "  size 1 at row 0, column 38", "  and 4 more"],
            {"cost": 24, "with_diagonal": 22, "without_diagonal": 24},
        ),
    ],
)
def test_the_command_line_reports_in_words_and_as_json(rules, rows, lines, fields, tmp_path, capsys):
    path = tmp_path / "maze.txt"
    path.write_text(rows.replace(" ", "\n"))
    assert main(["explain", str(path), "--rules", rules]) == 0
    said = capsys.readouterr()
    assert [line for line in said.out.splitlines() if line in lines] == lines
    assert said.err == ""
    assert main(["explain", str(path), "--rules", rules, "--json"]) == 0
    assert fields.items() <= json.loads(capsys.readouterr().out).items()


def test_the_board_gets_a_short_way_as_a_line_and_a_long_one_as_cells():
    def evidence_for(rows, rules):
        return finish(jobs.reasons(data_of(Maze.from_rows(rows, rules))))["evidence"]

    short = evidence_for(["XXXX", "XSOF", "XXXX"], "fire, edge")
    assert (short["line"], short["crossed"]) == ("M1.5 1.5l1 0l1 0l0.75 0.0", 6)
    rows = ["S" + "O" * 1999, "X" * 1999 + "O", "O" * 2000, "O" + "X" * 1999, "O" * 2000]
    long = evidence_for(rows, "spread")
    assert long["overlay"].decode() == "".join(rows).translate(str.maketrans("SOX", "ww."))
