"""The rule `colours`, under which neighbours join only if they are alike."""

import base64
import json
import random

import pytest

from solver import Maze, MazeError, link, solve
from solver.drawing.region_tints import region_letters
from solver.explain import explain
from solver.export import WRITERS
from solver.formats import read
from solver.generators import generate
from solver.generators.kinds import GENERATORS
from solver.rules import rulebook
from solver.sheets.search_order import search_order
from tests import ruled
from tools.project import ROOT
from ui.editing.maze_data import data_of
from ui.parts.explain.jobs import area
from ui.parts.rules import choices

RULES = "regions, colours"
FROZEN = json.loads((ROOT / "tests/frozen/colours-v2.json").read_text())


def random_cases(count):
    chance = random.Random(1)
    return [ruled.case_under(ruled.COLOUR_CHOICES[number % 2], chance) for number in range(count)]


def test_each_region_has_the_references_cells_and_is_numbered_in_reading_order():
    for rows, rules in random_cases(100):
        maze, expected = Maze.from_rows(rows, rules), ruled.regions_of(rows, rules)
        labels = {cell: label for label, region in enumerate(expected, 1) for cell in region}
        found = solve(maze)
        assert list(found.labels) == [labels.get(divmod(at, maze.width), 0) for at in range(len(maze.cells))]
        assert found.sizes_by_label == list(map(len, expected))


def test_the_teaching_search_and_explain_take_one_region_at_a_time():
    for rows, rules in random_cases(40):
        maze, expected = Maze.from_rows(rows, rules), ruled.regions_of(rows, rules)
        taken = list(search_order(maze, "bfs").numbers)
        for region in expected:
            assert set(taken[: len(region)]) == region
            taken = taken[len(region) :]
            row, column = min(region)
            overlay = area(data_of(maze), row * maze.width + column)["overlay"]
            assert {divmod(at, maze.width) for at, sign in enumerate(overlay) if sign == ord("*")} == region


def test_explain_says_how_many_regions_there_would_be_with_no_colours():
    assert ("why.colours_apart", {"count": 2}) in explain(Maze.from_rows(["RGXB"], RULES)).remarks


def test_a_regions_tint_and_pattern_go_by_its_colour():
    maze = Maze.from_rows(["RGBORGBO"], RULES)
    tints = region_letters(maze, solve(maze))
    assert (len(set(tints)), tints[:4]) == (4, tints[4:])


def test_a_door_never_turns_into_a_colour_nor_a_colour_into_a_door():
    assert Maze.from_rows(["SRGBE"], "keys").with_rules(RULES).rows() == ["OOOOO"]
    assert Maze.from_rows(["RGBX"], RULES).with_rules("keys").rows() == ["OOOX"]


@pytest.mark.parametrize(
    ("rules", "key"),
    [
        ("colours", "rule_needs_rule"),
        ("keys, colours", "rules_clash"),
        ("spread, colours", "rules_clash"),
        ("terrain, regions, colours", "rules_clash"),
    ],
)
def test_colours_need_regions_and_refuse_other_pieces(rules, key):
    with pytest.raises(MazeError) as raised:
        rulebook(rules)
    assert raised.value.key == key


@pytest.mark.parametrize(("rules", "needed"), [("regions", "colours"), ("diagonal", "keys")])
def test_a_stray_r_names_the_rule_that_could_have_it(rules, needed):
    with pytest.raises(MazeError) as raised:
        Maze.from_rows(["OR"], rules)
    assert raised.value.details["rule"] == needed


def test_the_dialog_names_the_clash_with_terrain_and_drops_colours_with_their_goal():
    chosen = rulebook(RULES).numbers
    assert choices.clashes("terrain", chosen) == ["colours"]
    assert [choices.with_goal(chosen, goal) for goal in ("way_out", "spread")] == ["", "spread"]


@pytest.mark.parametrize("kind", GENERATORS)
def test_a_generated_maze_has_more_regions_than_its_walls_alone_would_make(kind):
    for rules in (RULES, "diagonal, " + RULES):
        rows = generate(kind, 13, 15, 1, rules=rules).rows()
        plain = rules.removesuffix(", colours")
        assert ruled.reference_answer(rows, rules) > ruled.reference_answer(rows, plain)
        assert set("".join(rows)) == set("RGBX")


@pytest.mark.parametrize("name", ["rows", "json", "csv", "png"])
def test_an_export_opens_as_the_same_maze(name):
    for rows, rules in random_cases(6):
        maze = Maze.from_rows(rows, rules)
        assert [found.maze for found in read(WRITERS[name].write(maze, True)).mazes] == [maze]


def test_the_frozen_link_and_picture_open():
    maze = Maze.from_rows(FROZEN["rows"], FROZEN["rules"])
    assert link.decode(FROZEN["link"]) == maze
    assert [found.maze for found in read(base64.b64decode(FROZEN["png"])).mazes] == [maze]
