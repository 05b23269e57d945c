"""The sheet on a search's order, from the teacher's dialog to a pupil's phone."""

import re

import pytest
from playwright.sync_api import expect

from solver import link
from tests.e2e.paper import in_grey, open_print, printed, text_of, wait_for_pages
from tests.e2e.qr_codes import qr_codes_in
from tests.e2e.test_reloading import PICTURES
from tests.e2e.test_watch import WatchDriver
from tests.e2e.visitor import PHONE, fragment_of
from tests.mazes import open_rows
from tests.pupil import numbers_and_strip

CELL = re.compile(r"\(\d+, \d+\)")


@pytest.mark.slow
def test_a_teacher_prints_a_small_set_with_queues_and_a_pupil_scans_one_to_watch_that_search(visit):
    visitor = visit(**PHONE).start_engine()
    page, status = visitor.page, visitor.page.locator("#print-status")
    page.evaluate("let draws = 0; Math.random = () => ++draws / 1000; null")
    open_print(page).select_option("#print-source", "set")
    to_solve = wait_for_pages(page).evaluate(PICTURES)
    page.select_option("#print-task", "order")
    expect(page.locator("#print-rows")).to_have_value("6")
    questions, keys = printed(wait_for_pages(page), "Letter")
    expect(status).to_contain_text("2 pages")
    assert text_of(questions).count("Scan to watch this search") == 4
    assert "boxes run out" not in text_of(questions)

    codes = qr_codes_in(in_grey(questions))
    codes.sort(key=lambda code: (code.position.top_left.y // 200, code.position.top_left.x))
    strips = [numbers_and_strip(link.decode(code.text).rows(), "", "bfs")[1] for code in codes]
    assert CELL.findall(text_of(questions)) == [str(strip[0][0]) for strip in strips]
    assert CELL.findall(text_of(keys)) == [str(cell) for strip in strips for cell, _ in strip]

    # A heap's taller boxes leave room for two mazes a page, and their keys still share one.
    page.select_option("#print-search", "astar")
    expect(page.locator("#print-places")).to_have_value("2")
    assert ["Answers" in text_of(sheet) for sheet in printed(wait_for_pages(page))] == [False, False, True]
    page.select_option("#print-places", "6")
    assert "boxes run out" in text_of(printed(wait_for_pages(page))[0])
    expect(page.locator("#print-notes")).to_contain_text("no room for a box for every cell")

    # The set that was made for another task comes back with it.
    page.select_option("#print-places", "4")
    page.select_option("#print-task", "route")
    assert wait_for_pages(page).evaluate(PICTURES) == to_solve

    # The size that a refusal names can be printed.
    page.select_option("#print-source", "this")
    page.select_option("#print-task", "order")
    visitor.follow(fragment_of(open_rows(30, 30)))
    expect(status).to_contain_text("rows of 30")
    visitor.follow(fragment_of(open_rows(int(re.search(r"(\d+) rows", status.inner_text())[1]), 30)))
    expect(status).to_contain_text("2 pages")
    page.keyboard.press("Escape")

    watcher, rows = WatchDriver(visitor), link.decode(codes[0].text).rows()
    page.goto(codes[0].text)
    visitor.expect_rows(rows)
    watcher.expect_step(0)
    expect(page.locator("#watch-strategy")).to_have_value("bfs")
    key, taken, step = numbers_and_strip(rows, "", "bfs")[0], [], 0
    while len(taken) < len(key):
        step += 1
        watcher.press("next")
        watcher.expect_step(step)
        taken += re.findall(rf"^Take ({CELL.pattern})", watcher.sentence.inner_text())
    assert taken == [str(cell) for cell in key]
