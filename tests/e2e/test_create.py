import re

import pytest
from playwright.sync_api import expect

from solver.generators import GENERATORS, generate
from tests.mazes import FIRST


@pytest.fixture
def maker(visit):
    visitor = visit(FIRST)
    visitor.page.click("#tab-create")
    return visitor


def ask(visitor, kind, height, width, seed=""):
    visitor.page.select_option("#generate-kind", kind)
    for field, value in (("rows", height), ("columns", width), ("seed", seed)):
        visitor.page.fill(f"#generate-{field}", str(value))
    visitor.page.click("#generate")


def test_every_kind_gives_the_command_lines_maze_even_when_asked_early_and_can_be_undone(maker):
    ask(maker, "prim", 9, 9, seed=10**20)
    expect(maker.page.locator("#generate-status")).to_contain_text("Loading more tools")
    maker.start_engine().expect_rows(generate("prim", 9, 9, 10**20).rows())
    maker.page.click("#undo")
    maker.expect_rows(FIRST)
    for kind in GENERATORS:
        ask(maker, kind, 12, 17, seed=5)
        maker.expect_rows(generate(kind, 12, 17, 5).rows())


def test_the_command_shown_makes_the_same_maze_and_a_small_size_is_refused(maker):
    maker.start_engine()
    ask(maker, "rooms", 4, 30)
    expect(maker.error).to_contain_text("needs 9 a side")
    maker.expect_rows(FIRST)
    maker.page.select_option("#generate-kind", "random")
    maker.page.fill("#generate-density", "15")
    ask(maker, "random", 8, 8)
    command = maker.page.locator("#generate-command")
    expect(command).to_have_text(re.compile(r"generate random --size 8x8 --seed \d+ --density 0.15$"))
    expect(command).to_be_hidden()
    maker.page.click("#generate-shell summary")
    maker.expect_rows(generate("random", 8, 8, int(command.inner_text().split()[6]), 0.15).rows())


def test_a_big_maze_shows_progress_and_can_be_cancelled(maker):
    maker.start_engine()
    ask(maker, "kruskal", 2048, 2048)
    maker.page.wait_for_function("() => document.getElementById('generate-progress').value > 0")
    maker.page.click("#generate-cancel")
    expect(maker.page.locator("#generate-progress")).to_be_hidden()
    maker.click(2, 2)
    maker.expect_moves(-1)
    maker.expect_size(5, 5)


def test_an_example_opens_from_the_gallery(maker):
    maker.page.get_by_role("button", name="The lever is walled in").click()
    expect(maker.result).to_contain_text("No way from the start to the lever")


def test_the_seed_is_shown_only_beside_the_maze_that_it_made(maker):
    made = maker.start_engine().page.get_by_text("Made with seed")
    ask(maker, "prim", 9, 9, seed=1)
    expect(made).to_be_visible()
    maker.page.click("#clear")
    expect(made).to_be_hidden()
    maker.page.click("#undo")
    expect(made).to_be_visible()
    maker.page.get_by_role("button", name="The lever is walled in").click()
    expect(made).to_be_hidden()
