"""A walk, a quiz and a set for Print outlast a reload, each in its own browser tab and on its own maze."""

import json

import pytest
from playwright.sync_api import expect

from solver import link
from tests.e2e.paper import open_print, wait_for_pages
from tests.e2e.test_play_game import HALL, stop_time
from tests.e2e.test_play_tab import expect_score, playing
from tests.e2e.test_teaching import expect_count
from tests.e2e.test_watch import ROWS, WatchDriver
from tests.e2e.visitor import fragment_of
from tools.project import ROOT

FROZEN = json.loads((ROOT / "tests/frozen/progress-v1.json").read_text("utf-8"))
FROZEN_PRINT = json.loads((ROOT / "tests/frozen/progress-v1-print.json").read_text("utf-8"))
PUT_RECORDS = "(records) => Object.assign(sessionStorage, records)"
PICTURES = """() => Promise.all([...document.querySelectorAll("#paper img")]
  .map(async (each) => {
    const canvas = new OffscreenCanvas(200, 200), pen = canvas.getContext("2d");
    pen.drawImage(each, 0, 0, 200, 200);
    return pen.getImageData(0, 0, 200, 200).data.reduce((sum, part) => (sum * 31 + part) % 1e9, 0);
  }))"""


def test_a_walk_waits_on_its_own_maze_through_reloads_edits_and_other_links(profile):
    visitor = playing(profile(), HALL)
    page, fog = visitor.page, visitor.page.locator("#play-fog")
    fog.click()
    visitor.press("d d d d d d")
    visitor.reload()
    expect_score(visitor, 6)
    assert visitor.pixels(0, 1, "trail") > 0 == visitor.pixels(1, 1, "wall")

    # Neither a link nor another tab has the walk, and walking there leaves it alone.
    address, other = visitor.share(), visitor.new_tab()
    assert address == f"{visitor.site}#tab=play&fog=1&{fragment_of(HALL)}"
    playing(other, HALL).press("d")
    expect_score(other.reload(), 1)
    other.page.close()

    # A challenge on the same maze has a walk of its own, which a reload does not replay over.
    visitor.follow(f"tab=play&walk=1.r&{fragment_of(HALL)}")
    page.click("#play-skip")
    page.click("#play-try")
    visitor.press("d d")
    expect_score(visitor.reload(), 2)
    visitor.follow(f"tab=play&{fragment_of(['SOOOOOOOE', 'XXXXXXXXO'])}")
    expect_score(visitor, 0)
    visitor.follow(f"tab=play&{fragment_of(HALL)}")
    expect_score(visitor, 6)
    expect(fog).to_have_attribute("aria-pressed", "true")

    visitor.leave_challenge("#tab-map")
    visitor.click(1, 0)
    page.click("#tab-play")
    expect_score(visitor, 0)
    page.click("#tab-map")
    page.click("#undo")
    page.click("#tab-play")
    expect_score(visitor, 6)

    stop_time(page)
    visitor.press("d")
    page.clock.run_for(60_000)
    visitor.press("d")
    expect(page.locator("#play-time")).to_contain_text("1:")
    time = page.inner_text("#play-time")
    page.clock.resume()
    visitor.reload()
    expect(page.locator("#play-verdict")).to_have_text("Perfect!")
    expect(page.locator("#play-time")).to_have_text(time)
    expect(page.locator("#play-confetti i")).to_have_count(0)


def test_an_embed_stores_no_walk_and_still_has_it_on_coming_back(profile):
    visitor = profile().open(fragment="embed=1&tab=play&maps=SOOE")
    expect_score(visitor, 0)
    visitor.page.press("#board", "d")
    for rows, moves in (("SOOOE", 0), ("SOOE", 1)):
        visitor.follow("embed=1&tab=play&maps=" + rows)
        expect_score(visitor, moves)
    assert visitor.page.evaluate("sessionStorage.length") == 0


@pytest.mark.slow
def test_a_quiz_and_a_set_with_the_rules_of_create_go_on_after_a_reload(profile):
    visitor = profile().open(fragment=f"tab=watch&quiz=1&{fragment_of(ROWS)}")
    visitor.release_engine()
    page, watcher = visitor.page, WatchDriver(visitor)
    page.evaluate(PUT_RECORDS, FROZEN_PRINT)
    expect(open_print(page).locator("#print-pages")).to_contain_text("Week 2")
    expect(page.locator("#print-pages .drawing")).to_have_count(4)  # Two mazes and their answers.
    page.keyboard.press("Escape")

    watcher.expect_step(3)
    page.select_option("#watch-strategy", "dfs")
    expect(watcher.sentence).to_contain_text("stack")
    visitor.click(0, 1)
    expect_count(page, 2, 1, 0, 0)
    watcher.expect_step(5)
    visitor.click(1, 1)
    expect_count(page, 2, 1, 1, 0)

    visitor.follow("tab=create&rules=keys&maps=SrRE")
    page.check("#generate-kind-random")
    page.fill("#generate-density", "20")
    page.click("#generate")
    visitor.expect_size(21, 21)
    visitor.follow(f"tab=watch&quiz=1&{fragment_of(ROWS)}")
    expect_count(page, 2, 1, 1, 0)

    open_print(page).select_option("#print-source", "set")
    expect(page.locator("#print-set-rules option:checked")).to_have_text("Keys and doors")
    expect(page.locator("#print-density")).to_have_value("20")
    page.fill("#print-title", "Week 3")
    expect(wait_for_pages(page).locator("#print-pages")).to_contain_text("A door opens")
    pictures = page.evaluate(PICTURES)

    visitor.reload()
    watcher.expect_step(5)
    expect(page.locator("#watch-strategy")).to_have_value("dfs")
    expect_count(page, 2, 1, 1, 0)
    assert open_print(page).evaluate(PICTURES) == pictures
    expect(page.locator("#print-pages")).to_contain_text("Week 3")
    (kept,) = json.loads(page.evaluate("sessionStorage['maze-escape:progress:1:print:set']"))
    assert [link.decode(each).rules for each in kept[1]["links"]] == ["keys"] * 2
    page.select_option("#print-set-rules", label="Classic")
    expect(wait_for_pages(page).locator("#print-pages")).not_to_contain_text("A door opens")
    page.keyboard.press("Escape")

    # The records of the first release that kept them.
    page.evaluate(PUT_RECORDS, FROZEN["storage"])
    visitor.follow("tab=watch&" + fragment_of(FROZEN["rows"]))
    expect_count(page, 2, 0, 1, 0)
