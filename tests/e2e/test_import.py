"""Mazes come in by paste, drop and file, as text or as pictures."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from solver.limits import MAX_BYTES, MAX_PIXELS
from tests.e2e.accessibility import barriers
from tests.e2e.visitor import PHONE
from tests.markers import slow
from tests.mazes import FIRST, SECOND, open_rows, random_rows, reference_moves

JAVA = 'int got = run(new String[] {"SOL", "XXO", "EOO"});'
TABLE = '| maps | result |\n|---|---|\n| ["SOL", "XXO", "EOO"] | 6 |\n| ["SXL", "OXO", "EXO"] | 4 |'
DIGITS = "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1"
GAPS = ["XOXXXXX", "XOOOOOX", "XXXXXOX", "XOOOOOX", "XOXXXXX", "XOOOOOX", "XXXXXOX"]
GAPS_READ = ["XSXXXXX", *GAPS[1:-1], "XXXXXEX"]

DRAG = """([type, files]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  const event = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
  const isTaken = !document.getElementById("result").dispatchEvent(event);
  // Looked at here, since the overlay goes by itself when no more events come.
  return { isTaken, showsOverlay: !!document.getElementById("import-drop")?.checkVisibility() };
}"""
DROP_MEGABYTES_AND_A_BYTE = """(count) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([...Array(count).fill(new Blob(["O".repeat(1 << 20)])), "O"], "big"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
COPY = """([bytes, text]) => navigator.clipboard.write([new ClipboardItem({
  "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }),
  ...(text && { "text/plain": new Blob([text], { type: "text/plain" }) }),
})])"""


def open_file(visitor, data):
    visitor.page.set_input_files("#open", {"name": "maze", "mimeType": "", "buffer": data})


def picture_of(rows, kind="PNG", side=12):
    cells = bytes(0 if cell == "X" else 255 for cell in "".join(rows))
    small = Image.frombytes("L", (len(rows[0]), len(rows)), cells)
    file = io.BytesIO()
    small.resize((small.width * side, small.height * side), Image.Resampling.NEAREST).save(file, kind)
    return file.getvalue()


def card(visitor, part="report"):
    return visitor.page.locator("#import-" + part)


def test_plain_rows_are_opened_and_dropped_without_the_engine_and_undone(visit):
    visitor, rows = visit(FIRST), random_rows(128, 128, 0.2, seed=1)
    with visitor.page.expect_file_chooser() as chooser:
        visitor.page.click("#open-file")
    chooser.value.set_files({"name": "a.json", "mimeType": "", "buffer": json.dumps(rows, indent=4).encode()})
    visitor.expect_moves(reference_moves(rows))
    expect(card(visitor)).to_be_hidden()

    files = [["<b>one</b>.txt", "SLE"], ["two.txt", "ELOS"]]
    assert visitor.page.evaluate(DRAG, ["dragover", files]) == {"isTaken": True, "showsOverlay": True}
    assert visitor.page.evaluate(DRAG, ["drop", files]) == {"isTaken": True, "showsOverlay": False}
    visitor.expect_rows(["SLE"])
    expect(card(visitor, "notes")).to_have_text("Only the first of 2 files was opened: <b>one</b>.txt")

    for earlier in (rows, FIRST):
        visitor.page.click("#undo")
        visitor.expect_rows(earlier)
        expect(card(visitor)).to_be_hidden()
    visitor.expect_engine("loading")


def test_other_forms_wait_visibly_for_the_engine_and_the_newest_wins(visit):
    visitor = visit(FIRST)
    visitor.paste("SOOOL\nXXXO\nOOOOE")
    expect(visitor.error).to_contain_text("Line 2 has 4 cells")
    visitor.paste(TABLE)
    expect(visitor.error).to_be_empty()
    visitor.notice("wait").get_by_role("button", name="Cancel").click()
    expect(visitor.notice("wait")).to_have_count(0)
    visitor.paste(DIGITS)
    visitor.paste(JAVA)
    expect(visitor.notice("wait")).to_contain_text("Loading more tools")
    visitor.expect_rows(FIRST)
    visitor.start_engine().expect_rows(["SOL", "XXO", "EOO"])
    expect(visitor.notice("wait")).to_have_count(0)
    visitor.page.click("#undo")
    visitor.expect_rows(FIRST)


@pytest.mark.parametrize("text", ["SOL\nXXO\nEOO", JAVA])
def test_a_paste_wins_over_a_link_that_was_waiting_for_the_engine(visit, text):
    visitor = visit(open_rows(200, 200))
    visitor.paste(text)
    visitor.start_engine()
    expect(visitor.notice("wait")).to_have_count(0)
    visitor.expect_rows(["SOL", "XXO", "EOO"])


def test_opening_the_maze_that_is_on_the_board_mends_half_typed_text(visit):
    visitor = visit(["SLE"])
    visitor.maps.fill("SLE\nX")
    open_file(visitor, b"SLE")
    visitor.expect_rows(["SLE"])
    expect(visitor.maps).not_to_have_attribute("aria-invalid", "true")


def test_what_was_typed_is_forgotten_once_the_board_is_drawn_on(visit):
    visitor = visit(["SOLOE"])
    visitor.maps.fill(JAVA)
    expect(visitor.notice("wait")).to_be_visible()
    visitor.click(0, 1)
    expect(visitor.notice("wait")).to_have_count(0)
    visitor.expect_rows(["SXLOE"])


def test_half_typed_text_keeps_the_last_good_maze_with_the_full_reader_at_hand(visit):
    visitor = visit(FIRST).start_engine()
    visitor.maps.fill("S.L\n##.\n..E")
    visitor.expect_moves(4)
    for keys, words in (("\n#", "Line 4 has 1 cell,"), (".", "Line 4 has 2 cells")):
        visitor.page.keyboard.type(keys)
        expect(visitor.error).to_contain_text(words)
        expect(visitor.maps).to_have_attribute("aria-invalid", "true")
        visitor.expect_size(3, 3)
    visitor.page.keyboard.type("#")
    visitor.expect_size(4, 3)
    expect(visitor.error).to_be_empty()
    visitor.expect_rows(["S.L", "##.", "..E", "#.#"])
    expect(visitor.maps).to_be_focused()


def test_the_card_leaves_its_room_to_another_tab_until_the_next_import_or_the_way_back(visit):
    visitor = visit(FIRST).start_engine()
    picker = card(visitor, "picker")
    visitor.paste(TABLE)
    expect(picker).to_be_visible()
    visitor.page.click("#tab-check")
    expect(picker).to_be_hidden()
    visitor.page.click("#tab-map")
    expect(picker).to_be_visible()
    visitor.page.click("#tab-explain")
    visitor.paste(TABLE)
    expect(picker).to_be_visible()


def test_several_mazes_are_offered_with_thumbnails_and_their_answers_checked(visit):
    visitor = visit(FIRST).start_engine()
    visitor.maps.fill(TABLE)
    entries = card(visitor, "picker").locator(".entry")
    expect(entries).to_have_text(["1 · 3×3✓ 6 agrees", "2 · 3×3✗ -1, not 4"])
    expect(entries.locator("canvas")).to_have_count(2)
    expect(card(visitor, "verdict")).to_contain_text("6, agrees")
    visitor.expect_moves(6)
    expect(visitor.maps).to_be_focused()
    expect(visitor.maps).to_have_value(TABLE)
    expect(visitor.error).to_be_empty()

    entries.nth(1).press("Enter")
    visitor.expect_rows(["SXL", "OXO", "EXO"])
    expect(card(visitor, "verdict")).to_have_text("The answer beside this maze is 4, but ours is -1.")
    expect(entries.nth(1)).to_have_attribute("aria-pressed", "true")
    expect(entries.nth(1)).to_be_focused()
    visitor.click(0, 1)
    expect(card(visitor, "verdict")).to_be_empty()
    expect(entries.nth(1)).to_have_attribute("aria-pressed", "false")

    many = [open_rows(3, width) for width in range(3, 32)] + [open_rows(300, 200)]
    visitor.paste("\n".join(json.dumps(rows) for rows in many))
    expect(card(visitor)).to_contain_text("Found 30 mazes")
    card(visitor, "more").click()
    entries.nth(29).click()
    visitor.expect_moves(498)
    expect(entries.nth(29)).to_have_attribute("aria-pressed", "true")
    expect(card(visitor, "more")).to_be_hidden()
    card(visitor, "close").click()
    expect(card(visitor)).to_be_hidden()


def test_plain_rows_without_marks_ask_for_them_and_the_lever_may_be_skipped(visit):
    visitor = visit(FIRST)
    visitor.paste("SOO\nXXO")
    expect(card(visitor, "lever")).to_be_visible()
    expect(card(visitor, "start")).to_be_hidden()
    card(visitor, "exit").click()
    visitor.click(1, 2)
    visitor.expect_moves(3)
    expect(card(visitor)).to_be_hidden()


def test_a_picture_is_shown_beside_its_reading_and_opens_only_if_accepted(visit):
    visitor = visit(FIRST).start_engine()
    page, dialog = visitor.page, visitor.page.locator("#picture-dialog")
    page.evaluate(COPY, [list(picture_of(GAPS)), ""])
    page.keyboard.press("ControlOrMeta+V")
    expect(dialog).to_contain_text("Read as 7×7 cells")
    page.click("#picture-cancel")
    expect(dialog).to_be_hidden()
    visitor.expect_rows(FIRST)
    for kind in ("PNG", "JPEG", "GIF"):
        open_file(visitor, picture_of(GAPS, kind))
        expect(page.locator("#picture-accept")).to_be_focused()
        page.keyboard.press("Enter")
        visitor.expect_rows(GAPS_READ)
        page.click("#undo")
        visitor.expect_rows(FIRST)

    # A spreadsheet puts a picture of the cells on the clipboard too.
    page.evaluate(COPY, [list(picture_of(GAPS)), "S\t\tL\nX\tX\tE"])
    page.keyboard.press("ControlOrMeta+V")
    visitor.expect_rows(["SOL", "XXE"])


def test_files_in_other_encodings_open_and_bad_ones_leave_the_maze_as_it_was(visit):
    visitor = visit(FIRST)
    # The second size is 1 when cut to 32 bits.
    for megabytes in (MAX_BYTES >> 20, 4096):
        visitor.page.evaluate(DROP_MEGABYTES_AND_A_BYTE, megabytes)
        expect(visitor.error).to_contain_text(f"larger than {MAX_BYTES >> 20} MB")
        visitor.error.get_by_role("button").click()
    too_big = io.BytesIO()
    Image.new("1", (8000, MAX_PIXELS // 8000 + 1)).save(too_big, "PNG")
    open_file(visitor, too_big.getvalue())
    expect(visitor.error).to_contain_text(f"The most is {MAX_PIXELS // 10**6} megapixels")
    expect(visitor.notice("wait")).to_have_count(0)
    visitor.start_engine()
    png = picture_of(GAPS)
    for data, words in (
        (too_big.getvalue(), "8000 by 5001 pixels"),
        (png[:45], "damaged"),
        (b'<svg width="9" height="9"></svg>', "An SVG file cannot be opened"),
        (("O" * 2049 + "\n").encode() * 20, "2048"),
        (b"S.#\n.#\n..E", "Line 2"),
        (b"", "empty"),
    ):
        open_file(visitor, data)
        expect(visitor.error).to_contain_text(words)
        visitor.expect_rows(FIRST)
    expect(visitor.page.locator("#undo")).to_have_attribute("aria-disabled", "true")

    for encoding, rows in (("utf-16", SECOND), ("cp949", FIRST)):
        open_file(visitor, "\r\n".join(["미로 1", *rows]).encode(encoding))
        visitor.expect_rows(rows)
        expect(visitor.error).to_be_empty()
        expect(card(visitor, "notes")).not_to_be_empty()


def test_an_import_leaves_play_and_an_embed_takes_none(visit, profile):
    player = visit(FIRST)
    player.page.click("#tab-play")
    player.paste("SLE")
    player.expect_moves(2)
    expect(player.page.locator("#tab-map")).to_have_attribute("aria-selected", "true")

    reader = profile().open(fragment="embed=1&maps=SOLE")
    reader.paste("SLE")
    assert not reader.page.evaluate(DRAG, ["drop", [["a.txt", "SLE"]]])["isTaken"]
    reader.next_frame()
    reader.expect_moves(3)


@pytest.mark.parametrize("options", [slow({}), PHONE | {"color_scheme": "dark", "locale": "ko-KR"}])
def test_nothing_stands_in_the_way_of_an_import(visit, options):
    visitor = visit(FIRST, **options).start_engine()
    for text, shown in (
        (TABLE, "#import-picker .entry"),
        (DIGITS, "#import-swap"),
        ("S,X,E\n,,", "#import-keep"),
    ):
        visitor.paste(text)
        expect(visitor.page.locator(shown).first).to_be_visible()
        assert barriers(visitor.page) == []
    open_file(visitor, picture_of(GAPS))
    expect(visitor.page.locator("#picture-dialog")).to_be_visible()
    assert barriers(visitor.page) == []


@pytest.mark.slow
def test_every_form_of_the_outside_pastes_comes_out_right(visit, corpus):
    visitor = visit(FIRST).start_engine()
    words = {
        "one row is short": "Line 2 has 4 cells, the others have 5",
        "two starts": "row 0, column 0 and row 1, column 2",
        "an unknown letter": "'Q' at row 1, column 2",
        "no maze at all": "No maze found. A maze looks like this",
    }
    for paste in json.loads((corpus / "pastes.json").read_text("utf-8")):
        visitor.paste(paste["text"])
        if "error" in paste:
            expect(visitor.error, paste["form"]).to_contain_text(words[paste["form"]])
            expect(visitor.notice("wait")).to_have_count(0)
        for number, rows in enumerate(paste.get("mazes", [])):
            if number:
                card(visitor, "picker").locator(".entry").nth(number).click()
            expect(visitor.maps, paste["form"]).to_have_value("\n".join(rows))
            visitor.expect_moves(reference_moves(rows))
        for _ in paste.get("mazes", []):
            visitor.page.click("#undo")
        visitor.expect_rows(FIRST)


@pytest.mark.slow
def test_every_outside_file_comes_out_right(visit, corpus):
    visitor = visit(FIRST).start_engine()
    page = visitor.page
    answers = {"tiny": 15, "small": 44, "normal": 308, "braid200": 596, "combo400": 1008}
    answers |= {"upscaled_" + name: answers[name] for name in ("tiny", "small", "normal")}
    for name, moves in answers.items():
        page.set_input_files("#open", corpus / f"pictures/{name}.png")
        page.click("#picture-accept")
        visitor.expect_moves(moves)

    page.set_input_files("#open", corpus / "micromouse/16MM2019CX.maze")
    visitor.expect_moves(150)
    expect(card(visitor, "notes")).to_contain_text("nearest")

    page.set_input_files("#open", corpus / "micromouse/japan2007ef.txt")
    for mark, cell in (("start", (31, 1)), ("exit", (17, 15))):
        card(visitor, mark).click()
        visitor.click(*cell)
    visitor.expect_moves(144)

    # Only the first has corridors one cell wide, where the published lengths need no diagonal.
    scenario = (corpus / "movingai/maze512-1-0.map.scen").read_text().split()[-5:]
    start_x, start_y, goal_x, goal_y, length = (int(float(number)) for number in scenario)
    for name in ("8room_000", "maze512-1-0"):
        path = corpus / f"movingai/{name}.map"
        page.click("#undo")
        expect(page.locator("#rows")).not_to_have_value("512")
        page.set_input_files("#open", path)
        expect(card(visitor, "marks")).to_be_visible()
        visitor.expect_size(512, 512)
        with page.expect_download() as download:
            visitor.export_text("download")
        visitor.press("Escape")
        terrain = str.maketrans(".GS@OTW", "OOOXXXX")
        assert download.value.path().read_text().split() == path.read_text().translate(terrain).split()[7:]
    for mark, cell in (("start", (start_y, start_x)), ("exit", (goal_y, goal_x))):
        card(visitor, mark).click()
        visitor.click(*cell)
    visitor.expect_moves(length)
