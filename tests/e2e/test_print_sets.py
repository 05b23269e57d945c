"""Sets of mazes for a puzzle book: rising, under any rules, from My mazes, and saved as files."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from solver import Maze, formats, link
from solver.drawing.lattice import double_lines
from solver.drawing.openings import openings_of
from solver.generators import generate
from solver.generators.difficulty import measure
from tests.e2e.accessibility import barriers
from tests.e2e.my_mazes import save
from tests.e2e.paper import open_print, texts_of, wait_for_pages
from tests.mazes import FIRST


def mazes_of_set(page):
    (kept,) = json.loads(page.evaluate("sessionStorage['maze-escape:progress:1:print:set']"))
    return [link.decode(each) for each in kept[1]["links"]]


def test_a_parent_prints_ten_mazes_of_rising_difficulty_and_saves_them_as_files(visit):
    page = visit().start_engine().page
    page.click("#print")
    page.select_option("#print-source", "set")
    page.select_option("#print-difficulty", label="Easy to hard")
    page.fill("#print-count", "10")
    page.press("#print-count", "Enter")
    assert ["Answers" in words for words in texts_of(wait_for_pages(page))] == [False] * 3 + [True] * 2
    mazes = mazes_of_set(page)
    scores = [measure(maze).score for maze in mazes]
    assert (len(scores), scores) == (10, sorted(scores))
    assert scores[-1] > 3 * scores[0]
    assert {len(openings_of(maze, double_lines(maze))) for maze in mazes} == {2}

    page.click("#print-save")
    with page.expect_download() as download:
        page.click("#export-download")
    with zipfile.ZipFile(download.value.path()) as files:
        assert files.namelist() == [f"maze-{at:02}{key}.png" for at in range(1, 11) for key in ("", "-key")]
        assert files.read("maze-10.png") != files.read("maze-10-key.png")
        found = [formats.read(files.read(name)).mazes[0] for name in files.namelist()[::2]]
    assert [(each.maze, each.is_thin) for each in found] == [(maze, True) for maze in mazes]
    page.keyboard.press("Escape")

    page.get_by_text("Choose rule by rule").click()
    for rule in ("keys", "break"):
        page.check("#print-rule-" + rule)
    page.fill("#print-rule-break-number", "2")
    page.press("#print-rule-break-number", "Enter")
    expect(page.locator("#print-rule-slide")).to_be_disabled()
    expect(wait_for_pages(page).locator("#print-pages")).to_contain_text("Up to 2 moves")
    assert {maze.rules for maze in mazes_of_set(page)} == {"keys, break=2"}
    assert barriers(page) == []


def test_a_set_from_my_mazes_gives_each_kind_of_maze_its_own_question(visit):
    visitor = visit()
    page = visitor.page
    stored = {
        "Small": generate("prim", 9, 9, 1, lever=False),
        "<b>Islands</b>": Maze.from_rows(["OXO", "XXO"], "regions"),
        "Large": generate("prim", 31, 21, 1, lever=False),
        "Left out": Maze.from_rows(FIRST),
    }
    for name, maze in stored.items():
        visitor.follow(link.encode(maze))
        visitor.expect_size(maze.height, maze.width)
        save(visitor, name)
        visitor.press("Escape")
    open_print(visitor.start_engine().page).select_option("#print-source", "own")
    expect(page.locator("#print-status")).to_contain_text("Tick the mazes")
    for name in ("Large", "Islands", "Small"):
        page.locator("#print-own").get_by_label(name).check()
    routes, regions, *keys = texts_of(wait_for_pages(page))
    assert ("Scan to play" in routes, "Scan" in regions) == (True, False)
    assert "to the exit (E)" in routes
    assert re.search("1 Large.*2 Small", routes)
    assert "Count the regions" in regions
    assert "3 <b>Islands</b>" in regions
    assert ["Answers" in key for key in keys] == [True, True]
    assert barriers(page) == []

    visitor.reload().page.click("#print")
    expect(page.locator("#print-own input:checked")).to_have_count(3)


@pytest.mark.slow
def test_the_size_that_print_offers_for_a_phrase_is_one_that_it_prints(visit):
    page = open_print(visit().start_engine().page)
    page.select_option("#print-source", "set")
    page.fill("#print-count", "1")
    page.select_option("#print-shape", "word")
    for phrase in ("HAPPY BIRTHDAY MINA", "생일 축하해 민아"):
        for name, value in (("rows", "29"), ("columns", "29"), ("word", phrase)):
            page.fill("#print-" + name, value)
            page.press("#print-" + name, "Enter")
        page.click("#print-resize")
        (maze,) = mazes_of_set(wait_for_pages(page))
        assert 0.5 < maze.width / maze.height < 2.5
    page.fill("#print-word", "SUPERCALIFRAGILISTIC")
    page.press("#print-word", "Enter")
    expect(page.locator("#print-status")).to_contain_text("too fine for a set")
    expect(page.locator("#print-resize")).to_be_hidden()


def test_create_points_out_a_detail_that_is_lost_and_offers_the_size_that_shows_it(profile):
    visitor = profile().open(fragment="tab=create&maps=SE").start_engine()
    page = visitor.page
    balloon = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="300"><circle cx="100" cy="100" r="90"/>'
        '<path d="M100 180V290" stroke="#000" stroke-width="8"/></svg>'
    )
    page.select_option("#generate-shape", "picture")
    file = {"name": "balloon.svg", "mimeType": "image/svg+xml", "buffer": balloon.encode()}
    page.set_input_files("#generate-picture", file)
    expect(page.locator("#generate-file")).to_have_text("balloon.svg")
    page.click("#generate")
    expect(page.locator("#generate-lost")).to_contain_text("A fine detail at the bottom of the shape is lost")
    page.click("#generate-resize")
    expect(page.locator("#rows")).not_to_have_value("21")
    expect(page.locator("#generate-lost")).to_be_hidden()
