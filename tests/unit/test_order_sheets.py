"""The sheet on a search's order: its strip, and the search that its QR code opens."""

import random
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageDraw

from solver import Maze, link
from solver.explain.work import finish
from solver.qr import squares_across
from solver.sheets.search_order import SEARCHES, search_order, search_to_watch
from solver.strategies import STRATEGIES
from solver.strategies.steps import TAKE
from solver.strategies.trace import Trace
from tests.e2e.qr_codes import qr_codes_in
from tests.pupil import numbers_and_strip, written_in
from tests.ruled import case_under
from ui.editing.maze_data import data_of
from ui.parts.print.jobs import draw
from ui.parts.print.strip import StripSize, strip_svg

PAGE = "https://example.org/maze/"
CHOICES = {"task": "order", "thin": False, "answers": True, "is_small": False, "most_squares": 99}
WALKS = ["", "diagonal", "terrain", "terrain diagonal", "knight", "knight terrain", "edge", "edge terrain"]
FLOODS = ["spread", "spread terrain", "regions", "regions diagonal"]


def cases(names, count=30):
    return [case_under(names.split(), random.Random(seed)) for seed in range(count)]


def figure_of(rows, rules="", search="bfs", page=""):
    choices = CHOICES | {"search": search, "page": page}
    return finish(draw([data_of(Maze.from_rows(rows, rules))], choices))["figures"][0]


def taken_in_watch(strategy, maze):
    trace = Trace(STRATEGIES[strategy], maze)
    trace.record(100_000)
    return [cell for kind, cell, _, _ in map(trace.step, range(len(trace))) if kind == TAKE]


def scanned(svg):
    """Return the text of a QR code, as another decoder reads it from the squares that are drawn."""
    side = squares_across(svg)
    picture = Image.new("L", (side, side), 255)
    for x, y, length in (map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)v1h", svg)):
        ImageDraw.Draw(picture).rectangle((x, y, x + length - 1, y), fill=0)
    (code,) = qr_codes_in(picture.resize((4 * side, 4 * side), Image.Resampling.NEAREST))
    return code.text


@pytest.mark.parametrize("search", SEARCHES)
def test_the_keys_strip_is_what_following_the_sheet_gives(search):
    for rows, rules in (case for names in WALKS for case in cases(names)):
        order = search_order(Maze.from_rows(rows, rules), search)
        assert (order.numbers, list(order.added.items())) == numbers_and_strip(rows, rules, search), rows
        assert order.frontier == {"bfs": "queue", "dfs": "stack"}.get(search, "heap")


@pytest.mark.parametrize("names", FLOODS)
def test_a_floods_strip_is_a_queue_unless_it_spreads_over_terrain(names):
    frontier, search = ("heap", "dijkstra") if names == "spread terrain" else ("queue", "bfs")
    for rows, rules in cases(names):
        order = search_order(Maze.from_rows(rows, rules), "dfs")
        assert (order.frontier, list(order.added.items())) == (
            frontier,
            numbers_and_strip(rows, rules, search)[1],
        )


@pytest.mark.parametrize("search", SEARCHES)
def test_watch_begins_with_the_cells_of_the_key_and_has_no_more_unless_a_lever_leads_on(search):
    for rows, rules in (case for names in WALKS + FLOODS for case in cases(names)):
        maze = Maze.from_rows(rows, rules)
        watched, strategy = search_to_watch(maze, search)
        key, taken = list(search_order(maze, search).numbers), taken_in_watch(strategy, watched)
        assert watched == maze
        assert (taken[: len(key)] if maze.lever else taken) == key, rows


@pytest.mark.parametrize(
    ("rows", "rules", "search", "strategy"),
    [
        (["OSO", "OXO", "OOE"], "", "bfs", "bfs"),
        (["OSO", "EXO", "OOL"], "", "bfs", "two-pass"),
        (["ESO", "EXO", "OOL"], "exits", "bfs", "bfs"),  # No search over cells could go on from the lever.
        (["OSO", "OXO", "OOE"], "", "dfs", "dfs"),
        (["OS2", "OXO", "OOE"], "terrain", "dijkstra", "dijkstra"),
        (["OSO", "OXO", "OOE"], "", "astar", "astar"),
        (["OSO", "OXO", "OOE"], "", "greedy", "greedy"),
        (["OSO", "OXO", "OOS"], "spread", "dfs", "flood"),
        (["OXO", "OXO", "OXO"], "regions", "dfs", "flood"),
    ],
)
def test_the_code_opens_watch_at_the_beginning_of_the_search_that_the_key_shows(
    rows, rules, search, strategy
):
    figure = figure_of(rows, rules, search, PAGE)
    address = scanned(figure["code"].decode())
    assert address.startswith(f"{PAGE}#tab=watch&strategy={strategy}&step=0&m=")
    key = {cell: number for cell, number in written_in(figure["answer"]).items() if -1 not in cell}
    taken = taken_in_watch(strategy, link.decode(address))[: len(key)]
    assert len(key) > 3
    assert {cell: str(number) for number, cell in enumerate(taken, 1)} == key


def strip_of(entries, is_key, count=None):
    """Return the words in a strip, and how many of its boxes are crossed out."""
    size = StripSize(60, 3, entries["frontier"], entries["most"] if count is None else count)
    strokes, boxes, texts = ElementTree.fromstring(strip_svg(size, "Name", entries, is_key))
    assert boxes.get("d").count("M") == size.boxes
    return [text.text for text in texts], strokes.get("d").count("M")


def test_a_question_has_the_first_entry_and_the_key_has_all_with_the_taken_ones_crossed_out():
    entries = figure_of(["OSE", "XOO"], search="astar")["entries"]
    assert strip_of(entries, is_key=False) == (["Name", "(0, 1)", "0+1"], 0)
    in_key = ["Name", "(0, 1)", "0+1", "(1, 1)", "1+2", "(0, 0)", "1+2", "(0, 2)", "1+0"]
    assert strip_of(entries, is_key=True) == (in_key, 2)
    assert entries["waiting"] == [1, 2]
    assert strip_of(entries, is_key=True, count=1) == (in_key[:-2], 1)


def test_a_board_with_nothing_to_add_has_an_empty_strip():
    assert strip_of(figure_of(["XX"], "regions")["entries"], is_key=True) == (["Name"], 0)
