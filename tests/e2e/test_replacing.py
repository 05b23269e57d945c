"""Another maze is put on the board, and the drawing that was there is not lost."""

from playwright.sync_api import expect

from tests.mazes import MINE, open_rows


def replace_in_five_ways(visitor):
    """Yields after each way has put another maze on the board."""
    page = visitor.page
    page.click("#tab-create")
    page.get_by_role("button", name="The lever is walled in").click()
    visitor.expect_moves(-1)
    yield
    page.click("#tab-create")
    page.click("#generate")
    visitor.expect_size(21, 21)
    yield
    page.click("#tab-map")
    visitor.maps.press("ControlOrMeta+A")
    visitor.paste("SOLE", into="#maps")
    visitor.expect_moves(3)
    yield
    page.set_input_files("#open", {"name": "maze.csv", "mimeType": "", "buffer": b"S,O,L\nX,X,O\nE,O,O"})
    visitor.expect_moves(6)
    yield
    page.click("#tab-check")
    page.select_option("#check-language", "javascript")
    page.click("#check-run")
    page.click("#check-show")
    visitor.expect_size(5, 5)
    yield


def test_after_each_way_of_replacing_it_a_drawing_is_one_undo_away_and_after_a_reload_one_click(author):
    for _ in replace_in_five_ways(author.start_engine()):
        other = author.rows()
        author.page.click("#undo")
        author.expect_rows(MINE)
        author.page.click("#redo")
        author.reload().expect_rows(other)
        author.page.click("#back")
        author.expect_rows(MINE)


def test_the_drawing_is_one_click_away_after_all_five_ways_even_in_a_new_tab(author):
    list(replace_in_five_ways(author.start_engine()))
    tab = author.new_tab().open()
    tab.page.click("#back")
    tab.expect_rows(MINE)
    tab.page.click("#my-mazes")
    expect(tab.page.locator("#mazes-opened-list li")).to_have_count(5)


def test_typing_over_all_the_text_is_another_maze_and_typing_within_it_an_edit(author):
    author.maps.press("ControlOrMeta+A")
    author.page.keyboard.type("SOOE")
    author.expect_moves(3)
    author.reload().page.click("#back")
    author.expect_rows(MINE)
    assert sum(":draft:" in key for key in author.stored()) == 2


def test_undo_and_redo_cross_between_big_mazes(author):
    author.start_engine()
    for side in (200, 300, 400):
        author.paste("\n".join(open_rows(side, side)))
        author.expect_moves(2 * side - 2)
    for button, moves in (("undo", 598), ("undo", 398), ("undo", 5), ("redo", 398)):
        author.page.click("#" + button)
        author.expect_moves(moves)
