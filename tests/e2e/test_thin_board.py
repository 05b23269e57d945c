"""Thin walls on the board."""

from playwright.sync_api import expect

from solver import Maze, link
from solver.drawing.lattice import double_lines
from solver.drawing.shapes import Outline
from solver.drawing.wall_lines import lines_of
from solver.export import writer_for
from solver.generators import generate
from tests.e2e.visitor import fragment_of
from tests.mazes import lattice_rows

MAZE = generate("backtracker", 9, 11, seed=1)
# Whether there is ink at each of these points, given in cells.
INKED = """(points) => {
  const board = document.getElementById("board"), pen = board.getContext("2d");
  const [left, top, side] = board.dataset.view.split(" ").map(Number);
  return points.map(([x, y]) => {
    const [red, , , alpha] = pen.getImageData(left + x * side, top + y * side, 1, 1).data;
    return alpha > 0 && red < 100;
  });
}"""


def expect_thin(visitor, is_thin=True):
    expect(visitor.page.locator("#board[data-thin]")).to_have_count(int(is_thin))


def test_the_board_has_the_lines_that_the_exports_have(profile):
    visitor = profile().open(fragment="walls=thin&" + link.encode(MAZE))
    for seed in range(16):
        rows = lattice_rows(seed)
        visitor.follow(fragment_of(rows))
        visitor.expect_rows(rows)
        expect_thin(visitor)
        visitor.next_frame()
        maze = Maze.from_rows(rows)
        lines = list(lines_of(Outline(maze.cells, "SLEO", 0.2, double_lines(maze)), maze.width))
        points = [
            (x / 2, y / 2) for x in range(-1, 2 * len(rows[0]) + 2) for y in range(-1, 2 * len(rows) + 2)
        ]
        wanted = [any(a <= x <= c and b <= y <= d for a, b, c, d in lines) for x, y in points]
        assert visitor.page.evaluate(INKED, points) == wanted, rows


def test_thin_walls_follow_edits_and_go_into_links_exports_and_the_next_visit(visit, profile):
    visitor = visit(MAZE.rows())
    page = visitor.page
    page.check("#thin-walls")
    expect_thin(visitor)
    assert 0 < visitor.pixels(3, 3, "text") < visitor.pixels(3, 3, "floor")

    visitor.click(3, 3)
    expect_thin(visitor, False)
    expect(visitor.notice("flash")).to_contain_text("(3, 3)")
    expect(page.locator("#thin-walls")).to_be_hidden()
    assert "walls=" not in visitor.share()
    page.click("#undo")
    expect_thin(visitor)
    assert visitor.notice("flash").count() == 0  # Not by waiting: a flash also goes by itself.

    address = visitor.share()
    expect_thin(visitor.reload())
    visitor.start_engine()
    page.click("#export")
    with page.expect_download() as download:
        page.click("#export-download")
    page.keyboard.press("Escape")
    page.uncheck("#thin-walls")
    expect_thin(visitor, False)
    with open(download.value.path(), "rb") as file:
        assert file.read(24) == writer_for("png", None, thin=True).write(MAZE, True)[:24]

    for leave_link in (lambda who: who.click(0, 1), lambda who: who.paste("SOO\nXXO\nEOL")):
        reader = profile().open(fragment=address.partition("#")[2])
        expect_thin(reader)
        assert "maze-escape:walls" not in reader.stored()
        leave_link(reader)
        reader.page.wait_for_function("() => localStorage['maze-escape:walls']")
        expect_thin(reader.reload())


def test_the_outer_wall_opens_for_a_mark_on_the_rim_and_closes_when_it_leaves(profile):
    visitor = profile().open(fragment="walls=thin&maps=SOOOO,XXOXO,OOOXO,OXXXO,OOOXE")
    expect_thin(visitor)
    expect(visitor.page.locator("#map-corridors")).to_have_text("That is 3×3 corridors.")
    # In the start's gap, on its arrow, on the wall further along, and on the exit's arrow.
    points = [(1.05, -0.5), (0.5, -1), (2.5, -0.5), (4.5, 5.9)]
    visitor.next_frame()
    assert visitor.page.evaluate(INKED, points) == [False, True, True, True]
    visitor.drag((0, 0), (2, 2))
    visitor.expect_moves(8)
    visitor.next_frame()
    assert visitor.page.evaluate(INKED, points) == [True, False, True, True]


def test_thin_walls_are_offered_in_one_place_and_only_for_a_maze_that_can_have_them(visit):
    visitor = visit(MAZE.rows())
    page, box = visitor.page, visitor.page.get_by_label("Thin walls")
    box.check()
    page.click("#tab-create")
    expect(page.locator("#generate-corridors")).to_have_text("With thin walls, that is 11×11 corridors.")
    page.fill("#generate-rows", "20")
    expect(page.locator("#generate-corridors")).to_contain_text("10×11 corridors, of uneven width")
    page.get_by_role("radio", name="Caves").check()
    expect(page.locator("#generate-corridors")).to_be_hidden()
    page.click("#generate")
    visitor.expect_size(20, 21)
    expect(box).to_be_hidden()
    page.get_by_role("radio", name="Bushy (Prim)").check()
    page.click("#generate")
    expect(box).to_be_checked()
    expect_thin(visitor)


def test_an_export_takes_a_colour_and_a_line_width_and_opens_again_with_thin_walls(profile):
    maker = profile().open(fragment="walls=thin&" + link.encode(MAZE)).start_engine()
    page = maker.page
    page.click("#export")
    page.fill("#export-colour", "#a51d2d")
    page.fill("#export-line", "0.5")
    with page.expect_download() as download:
        page.click("#export-download")
    page.select_option("#export-format", "svg")
    page.click("#export-copy")
    expect(page.locator("#export-status")).to_have_text("Copied.")
    assert 'stroke="#a51d2d" stroke-width="0.5"' in maker.clipboard()

    maker.press("Escape")
    page.uncheck("#thin-walls")
    page.click("#new-maze")
    page.set_input_files("#open", download.value.path())
    page.click("#picture-accept")
    maker.expect_rows(MAZE.rows())
    expect_thin(maker)
    expect_thin(maker.reload())
