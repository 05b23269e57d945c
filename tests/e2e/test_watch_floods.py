"""Watch under fire, edge, knight, jumps, spread and regions."""

from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.test_watch import WatchDriver
from tests.e2e.visitor import PHONE


def show(watcher, fields, rules, rows, step):
    """Follow a link to a step of Watch."""
    watcher.visitor.follow(f"tab=watch&{fields}step={step}&rules={rules}&maps={','.join(rows)}")
    watcher.expect_step(step)


def offered(page):
    return page.eval_on_selector_all("#watch-strategy option", "options => options.map((each) => each.value)")


def test_on_a_phone_two_sources_meet_and_a_quiz_on_them_survives_a_reload(profile):
    visitor = profile(**PHONE).open(fragment="rules=spread&maps=SOOOOS").start_engine()
    page, watcher = visitor.page, WatchDriver(visitor)
    page.tap("#tab-watch")
    watcher.expect_step(0)
    for meaningless in ("choice", "lever", "scores"):
        expect(page.locator("#watch-" + meaningless)).to_be_hidden()
    page.tap("#watch-next")
    watcher.expect_queue(["(0, 0) 0", "(0, 5) 0"])
    page.fill("#watch-slider", "9")
    expect(watcher.sentence).to_contain_text("The sources (0, 5) and (0, 0) meet here.")
    assert visitor.pixels(0, 1, "region-A") > 0 < visitor.pixels(0, 4, "region-B")
    assert barriers(page) == []

    page.tap("#watch-first")
    watcher.expect_step(0)
    page.tap("#watch-quiz")
    watcher.expect_step(1)
    page.touchscreen.tap(*visitor.point(0, 0))
    watcher.expect_step(3)
    visitor.reload()
    watcher.expect_step(3)
    expect(page.locator("#quiz-count")).to_contain_text("1 right")

    page.locator("#watch-source").scroll_into_view_if_needed()
    show(watcher, "", "regions", ["OXO"], 1)
    expect(page.locator("#watch-play")).to_be_in_viewport()


def test_watch_follows_the_rules_of_each_maze(profile):
    visitor = profile().open(fragment="rules=regions&maps=OOOXO,XXXXO").start_engine()
    page, watcher = visitor.page, WatchDriver(visitor)
    visitor.expect_moves(2)
    # After this edit the smaller region has the first colour, which a fresh choice would give the larger.
    visitor.choose("wall")
    visitor.drag((0, 1), (0, 2))
    visitor.expect_rows(["rules: regions", "OXXXO", "XXXXO"])
    page.click("#tab-watch")
    watcher.expect_step(0)
    watcher.press("last")
    expect(watcher.captions).to_have_text(["Regions: 2 · Sizes: 1, 2"])
    assert visitor.pixels(0, 0, "region-A") > 0 < visitor.pixels(1, 4, "region-B")
    visitor.press("ControlOrMeta+Z")
    watcher.expect_step(0)
    watcher.press("last")
    expect(watcher.captions).to_have_text(["Regions: 2 · Sizes: 3, 2"])

    show(watcher, "", "fire,edge", ["XXXXX", "FOSOO", "XXXXX"], 2)
    expect(page.locator("#watch-strategy")).to_have_value("bfs")
    assert offered(page) == ["bfs", "astar", "dijkstra"]
    expect(watcher.sentence).to_contain_text("(1, 1) catches fire at 1 s")
    expect(page.locator("#watch-fire-first")).to_be_visible()
    expect(watcher.line).to_have_text("if distance[r][c] + 1 >= fire[nr][nc]:")
    assert visitor.pixels(1, 1, "catching") > 0 == visitor.pixels(1, 2, "catching")
    page.select_option("#watch-compare", "astar")
    expect(watcher.captions).to_have_count(2)
    watcher.press("last")
    expect(page.locator(".watch-sentence")).to_contain_text(["one more step leaves the board"] * 2)
    assert visitor.pixels(1, 2, "burning") > 0

    show(watcher, "strategy=dfs&", "fire", ["FSOE"], 3)
    expect(visitor.notice("watch")).to_contain_text("left out: DFS")
    expect(page.locator("#watch-strategy")).to_have_value("bfs")
    expect(page.locator("#watch-about")).to_contain_text("Breadth-first search")

    show(watcher, "strategy=dfs&", "knight", ["SOO", "OOE"], 2)
    expect(visitor.notice("watch")).to_be_hidden()
    expect(watcher.sentence).to_contain_text("(1, 2) is the exit")
    expect(page.locator("#watch-source")).to_contain_text("A knight's eight jumps")
    expect(page.locator("#watch-source")).not_to_contain_text("fire")
    expect(page.locator("#watch-fire-first")).to_be_hidden()

    # The goal changes under the open tab, and the search that was chosen comes back with the way out.
    page.click("#rules")
    page.check("#goal-spread")
    expect(watcher.sentence).to_contain_text("Put the source (0, 0) in the queue")
    page.click("#rules-done")
    page.press("#board", "ControlOrMeta+Z")
    expect(watcher.sentence).to_contain_text("Put the start (0, 0) in the stack")
    assert "flood" not in offered(page)
