"""The Create tab: making mazes, and the gallery."""

import re

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from solver.generators import generate
from solver.generators.kinds import GENERATORS
from solver.generators.tracing import traced
from tests.command_line import maze_escape
from tests.mazes import FIRST


@pytest.fixture
def maker(visit):
    visitor = visit(FIRST)
    visitor.page.click("#tab-create")
    return visitor


def ask(visitor, kind, height, width, seed=""):
    visitor.page.check("#generate-kind-" + kind)
    for field, value in (("rows", height), ("columns", width), ("seed", seed)):
        visitor.page.fill(f"#generate-{field}", str(value))
    visitor.page.click("#generate")


def test_every_kind_gives_the_command_lines_maze_even_when_asked_early_and_can_be_undone(maker):
    ask(maker, "prim", 9, 9, seed=10**20)
    maker.expect_rows(generate("prim", 9, 9, 10**20).rows())
    maker.start_engine()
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
    maker.page.check("#generate-kind-random")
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
    made = maker.start_engine().page.get_by_text("This is maze number")
    ask(maker, "prim", 9, 9, seed=1)
    expect(made).to_be_visible()
    maker.page.click("#clear")
    expect(made).to_be_hidden()
    maker.page.click("#undo")
    expect(made).to_be_visible()
    maker.page.get_by_role("button", name="The lever is walled in").click()
    expect(made).to_be_hidden()


def test_a_hard_heart_without_a_lever_is_the_maze_of_the_command_shown(maker):
    page = maker.start_engine().page
    page.select_option("#generate-difficulty", "hard")
    page.select_option("#generate-shape", "heart")
    page.uncheck("#generate-lever")
    ask(maker, "wilson", 21, 23, seed=8)
    command = "generate wilson --size 21x23 --seed 8 --difficulty hard --shape heart --ends rim --no-lever"
    expect(page.locator("#generate-command")).to_have_text("maze-escape " + command)
    maker.expect_rows(maze_escape(*command.split()).stdout.split())


def test_the_difficulty_follows_the_board_and_makes_nobody_wait(visit):
    maker = visit(["SOOOE", "XOXXX"])
    maker.page.click("#tab-create")
    line = maker.page.locator("#generate-measure")
    expect(maker.page.locator("#generate")).to_be_visible()
    expect(maker.page.get_by_text("Loading more tools")).to_have_count(0)
    maker.start_engine()
    expect(line).to_have_text("Difficulty: 6 = 4 moves + 2 x 1 wrong turn")
    maker.click(0, 2)
    expect(line).to_contain_text("has no route")
    maker.page.click("#undo")
    expect(line).to_contain_text("Difficulty: 6")


def test_a_word_too_fine_is_made_at_the_size_that_is_offered(maker):
    page = maker.start_engine().page
    page.select_option("#generate-shape", "word")
    ask(maker, "prim", 21, 21, seed=2)
    expect(maker.error).to_contain_text("Type the word")
    page.fill("#generate-word", "a star")
    page.press("#generate-word", "Enter")
    expect(maker.error).to_contain_text("too fine for 21 by 21")
    page.press("#generate-resize", "Enter")
    expect(page.locator("#generate-command")).to_contain_text('--shape "A STAR"')
    size = [int(page.input_value("#generate-" + side)) for side in ("rows", "columns")]
    maker.expect_rows(generate("prim", *size, 2, shape="A STAR").rows())
    expect(page.locator("#generate-resize")).to_be_hidden()


def test_the_browser_draws_a_word_in_another_script(maker):
    page = maker.start_engine().page
    page.select_option("#generate-shape", "word")
    page.fill("#generate-word", "П")
    ask(maker, "prim", 41, 41, seed=2)
    maker.expect_size(41, 41)
    floor = [len(re.findall("[^X]", row[::2])) for row in maker.rows()[::2]]
    assert floor[1] > floor[-2] > 0
    assert maker.rows()[30][18:23] == "XXXXX"
    expect(page.locator("#generate-shell")).to_be_hidden()


def test_a_picture_gives_its_shape_again_and_again_and_another_file_is_refused(maker, tmp_path):
    image = Image.new("RGBA", (320, 320))
    ImageDraw.Draw(image).polygon([(20, 300), (300, 300), (160, 20)], "white")
    image.save(tmp_path / "peak.png")
    odd = {"name": "<b>.png", "mimeType": "image/png", "buffer": b"no picture"}
    page = maker.start_engine().page
    page.select_option("#generate-shape", "picture")
    page.set_input_files("#generate-picture", odd)
    expect(page.locator("#generate-file")).to_contain_text("<b>.png is not a picture")
    page.click("#generate")
    expect(maker.error).to_contain_text("Choose a picture")
    with page.expect_file_chooser() as chooser:
        page.press("#generate-choose", "Enter")
    chooser.value.set_files(tmp_path / "peak.png")
    expect(page.locator("#generate-file")).to_have_text("peak.png")
    for seed in (1, 2):
        ask(maker, "prim", 25, 25, seed)
        maker.expect_rows(generate("prim", 25, 25, seed, shape=traced(320, 320, image.tobytes())).rows())
