"""Drawing on the board with a mouse and with fingers; undo, zoom and resizing."""

import pytest
from playwright.sync_api import expect

from solver import link
from tests.e2e.visitor import PHONE, Fingers
from tests.mazes import FIRST, open_rows

WALL = (0x30, 0x3B, 0x54)
FIELD = ["SOOOO", "OOOOO", "OOLOO", "OOOOO", "OOOOE"]


def test_a_fast_drag_leaves_no_holes(visit):
    visitor = visit(["O" * 29 + "S"] + ["O" * 30] * 18 + ["E" + "O" * 29])
    visitor.drag((0, 0), (19, 29))
    visitor.expect_moves(-1)
    assert "".join(visitor.rows()).count("X") == 49


def test_releasing_the_button_outside_the_page_ends_the_stroke(visit):
    visitor = visit(FIELD)
    visitor.drag((1, 1), (1, 0), release=False)
    visitor.page.mouse.move(-40, visitor.point(1, 0)[1])
    visitor.page.mouse.up()
    visitor.page.mouse.move(*visitor.point(3, 3))
    visitor.expect_rows(["SOOOO", "XXOOO", *FIELD[2:]])
    expect(visitor.page.locator("#undo")).to_be_enabled()


def test_a_right_drag_erases_and_so_does_a_drag_that_starts_on_a_wall(visit):
    visitor = visit(FIRST)
    visitor.drag((1, 4), (1, 2), button="right")
    visitor.drag((3, 1), (3, 2))
    visitor.expect_rows(["SOOOL", "XXOOO", "OOOOO", "OOOXX", "OOOOE"])


def test_a_wall_stroke_passes_over_marks(visit):
    visitor = visit(FIELD)
    visitor.drag((2, 0), (2, 4))
    visitor.expect_rows(["SOOOO", "OOOOO", "XXLXX", "OOOOO", "OOOOE"])


def test_a_dragged_mark_leaves_walls_as_they_were_takes_the_route_along_and_replaces_a_wall(visit):
    visitor = visit(FIRST).start_engine()
    visitor.drag((0, 0), (1, 0), (1, 1), (2, 1), release=False)
    visitor.expect_moves(17)
    assert visitor.pixels(2, 2, "leg-1")
    visitor.page.mouse.move(*visitor.point(3, 2))
    visitor.page.mouse.up()
    visitor.expect_rows(["OOOOL", "XXXXO", "OOOOO", "OXSXX", "OOOOE"])
    visitor.page.click("#undo")
    visitor.expect_rows(FIRST)


def test_every_kind_of_edit_is_one_undo_step(visit):
    visitor, states = visit(FIELD), [FIELD]
    click = visitor.page.click

    def use(tool, *cells):
        visitor.choose(tool)
        visitor.drag(*cells)

    for edit, rows in [
        (lambda: use("rectangle", (1, 1), (4, 4), (3, 3)), ["SOOOO", "OXXXO", "OXLXO", "OXXXO", "OOOOE"]),
        (lambda: use("fill", (1, 1)), FIELD),
        (lambda: use("line", (1, 0), (4, 2), (1, 3)), ["SOOOO", "XXXXO", *FIELD[2:]]),
        (lambda: use("wall", (3, 0), (3, 1), (4, 1)), ["SOOOO", "XXXXO", "OOLOO", "XXOOO", "OXOOE"]),
        (lambda: visitor.resize(2, 5), ["SOOOO", "XXLXE"]),
        (lambda: visitor.transform("invert"), ["SXXXX", "OOLOE"]),
        (lambda: visitor.transform("mirror"), ["XXXXS", "EOLOO"]),
        (lambda: visitor.transform("flip"), ["EOLOO", "XXXXS"]),
        (lambda: visitor.transform("rotate"), ["XE", "XO", "XL", "XO", "SO"]),
        (lambda: visitor.paste("SLE\nXXO"), ["SLE", "XXO"]),
        (lambda: click("#clear"), ["OOO", "OOO"]),
    ]:
        edit()
        visitor.expect_rows(rows)
        states.append(rows)
    for rows in reversed(states[:-1]):
        click("#undo")
        visitor.expect_rows(rows)
    expect(visitor.page.locator("#undo")).to_be_disabled()
    for rows in states[1:]:
        visitor.page.keyboard.press("Control+Shift+Z")
        visitor.expect_rows(rows)


def test_two_hundred_steps_can_be_undone(visit):
    visitor = visit(FIELD)
    visitor.page.focus("#board")
    for key in ["ArrowRight"] + ["Space"] * 201 + ["Control+Z"] * 200:
        visitor.page.keyboard.press(key)
    visitor.expect_rows(["SXOOO", *FIELD[1:]])
    visitor.page.keyboard.press("Control+Z")
    visitor.expect_rows(FIELD)


def test_one_finger_draws_and_the_page_does_not_scroll(visit):
    visitor = visit(FIELD, **PHONE)
    fingers, points = Fingers(visitor), [visitor.point(row, 1) for row in (4, 3, 2, 1)]
    fingers.send("Start", points[0])
    for point in points[1:]:
        fingers.send("Move", point)
    fingers.send("End")
    visitor.expect_rows(["SOOOO", "OXOOO", "OXLOO", "OXOOO", "OXOOE"])
    assert visitor.page.evaluate("scrollY") == 0


@pytest.mark.parametrize("tool", ["wall", "fill"])
def test_two_fingers_pan_and_zoom_and_leave_no_stray_wall(visit, tool):
    visitor = visit(FIELD, **PHONE)
    visitor.page.tap(f"[data-tool={tool}]")
    fingers, (x, y), side = Fingers(visitor), visitor.point(2, 2), visitor.view()[2]
    fingers.send("Start", (x - 50, y))
    fingers.send("Start", (x - 50, y), (x + 50, y))
    fingers.send("Move", (x - 75, y + 30), (x + 75, y + 30))
    fingers.send("End")
    assert visitor.view()[2] == pytest.approx(side * 1.5, abs=1)
    assert visitor.point(2, 2) == pytest.approx((x, y + 30), abs=2)
    visitor.expect_rows(FIELD)
    expect(visitor.page.locator("#undo")).to_be_disabled()


def test_the_wheel_zooms_about_the_pointer_the_view_pans_and_fit_restores_it(visit):
    visitor = visit(open_rows(40, 40))
    fitted, (x, y) = visitor.view(), visitor.point(10, 30)
    visitor.page.mouse.move(x, y)
    expect(visitor.page.locator("#position")).to_have_text("row 10, column 30")
    visitor.page.mouse.wheel(0, -400)
    visitor.page.wait_for_function("side => board.dataset.view.split(' ')[2] > side", arg=fitted[2] * 1.3)
    assert visitor.point(10, 30) == pytest.approx((x, y), abs=2)
    there = visitor.point(12, 25)
    visitor.drag((10, 30), (12, 25), button="middle")
    assert visitor.point(10, 30) == pytest.approx(there, abs=2)
    visitor.page.click("#fit")
    assert visitor.view() == fitted
    visitor.expect_rows(open_rows(40, 40))


def test_rows_and_columns_are_numbered_from_zero(profile):
    visitor = profile()
    visitor.page.add_init_script(
        """window.written = [];
        const { fillText } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
          written.push(text);
          fillText.call(this, text, ...rest);
        }"""
    )
    visitor.open(["OOO", "OOO"]).next_frame()
    assert visitor.page.evaluate("written")[-5:] == ["0", "1", "2", "0", "1"]


@pytest.mark.parametrize("ratio", [1, 1.25, 3])
def test_the_board_is_sharp_at_any_pixel_ratio(visit, ratio):
    visitor = visit(["XO", "OX"], device_scale_factor=ratio)
    box = visitor.page.locator("#board").bounding_box()
    assert visitor.page.evaluate("[board.width, board.height]") == pytest.approx(
        [box["width"] * ratio, box["height"] * ratio], abs=0.51
    )
    # All of the cell but the grid's lines is pure wall: no blurred edge.
    assert visitor.pixels(0, 0, "wall") == (round(visitor.view()[2] * ratio) - int(ratio)) ** 2


@pytest.mark.slow
def test_the_largest_maze_is_zoomed_into_edited_cell_by_cell_and_turned(visit):
    visitor = visit(open_rows(2048, 2048)).start_engine()
    visitor.expect_moves(4094)
    for _ in range(9):
        x, y = visitor.point(0, 1500)
        side = visitor.view()[2]
        visitor.page.mouse.move(x, y + 1)
        visitor.page.mouse.wheel(0, -400)
        visitor.page.wait_for_function("side => board.dataset.view.split(' ')[2] > side", arg=side)
    visitor.page.focus("#board")
    for key in ["Home"] + ["PageUp"] * 2:
        visitor.page.keyboard.press(key)
    visitor.click(0, 1500)
    visitor.expect_moves(4096)
    assert visitor.colour_at(0, 1500) == WALL
    assert visitor.colour_at(0, 1501, 0.2, 0.2) != WALL
    visitor.transform("rotate")
    maze = link.decode(visitor.share())
    assert (maze.cells.count(b"X"), maze.rows()[1500][2047]) == (1, "X")
    visitor.page.click("#undo")
    visitor.page.click("#undo")
    visitor.expect_moves(4094)


def test_a_size_that_was_typed_takes_effect_after_a_stroke_and_undo_in_its_field_is_the_boards(visit):
    visitor = visit(["SOOOOOOE", "OOOOOOOO"])
    page = visitor.page
    page.fill("#columns", "5")
    visitor.drag((1, 0), (1, 2))
    visitor.expect_rows(["SOOOE", "XXXOO"])
    visitor.resize(2, 6)
    visitor.press("ControlOrMeta+Z")
    visitor.expect_rows(["SOOOE", "XXXOO"])
    visitor.expect_size(2, 5)
    page.fill("#columns", "77")
    visitor.press("ControlOrMeta+Z")
    visitor.expect_size(2, 5)
    visitor.press("ControlOrMeta+Shift+Z")
    visitor.expect_rows(["SOOOEO", "XXXOOO"])


def test_a_stroke_that_starts_beside_the_grid_draws_once_it_enters(visit):
    visitor = visit(["OOOO"] * 3)
    visitor.drag((1, -1), (1, 2))
    visitor.expect_rows(["OOOO", "XXXO", "OOOO"])
    visitor.drag((-1, 1), (3, 1), button="right")
    visitor.expect_rows(["OOOO", "XOXO", "OOOO"])
    visitor.drag((-1, 0), (-1, 3))
    visitor.page.click("#undo")
    visitor.expect_rows(["OOOO", "XXXO", "OOOO"])
