"""Drawing under the rule `colours`, on the page's own interpreter."""

from playwright.sync_api import expect

from solver import Maze, link


def test_someone_turns_colours_on_paints_them_and_finds_them_again_after_a_reload(profile):
    painter = profile().open(fragment=link.encode(Maze.from_rows(["OOOO", "OOOO"], "regions")))
    page = painter.page
    painter.expect_moves(1)
    page.click("#rules")
    page.check("#rule-colours")
    expect(page.locator("#rule-terrain")).to_be_disabled()
    page.click("#rules-done")
    expect(page.locator("[data-tool=door-red]")).to_be_hidden()
    expect(page.locator("[data-tool=colour-red]")).to_have_accessible_name("R: Red")

    painter.choose("colour-red")
    painter.drag((0, 1), (1, 1))
    painter.expect_moves(3)
    painter.choose("colour-green")
    painter.click(0, 2)
    painter.expect_moves(4)

    painter.reload()
    painter.expect_rows(["rules: regions, colours", "ORGO", "OROO"])
    painter.expect_moves(4)
    for column, tint in ((1, "region-C"), (2, "region-B")):
        for colour in (tint, "on-terrain"):  # The second is its letter.
            assert painter.pixels(0, column, colour) > 0
