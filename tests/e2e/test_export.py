"""The Export dialog: copying and downloading each format."""

import pytest
from playwright.sync_api import expect

from solver import Maze
from solver.export import WRITERS
from tests.e2e.accessibility import barriers
from tests.e2e.visitor import PHONE
from tests.markers import slow
from tests.mazes import FIRST


def download(page):
    with page.expect_download() as started:
        page.click("#export-download")
    return started.value


def test_every_format_of_the_table_comes_out_as_the_solver_writes_it(visit):
    visitor = visit(FIRST)
    page, maze = visitor.page, Maze.from_rows(FIRST)
    page.click("#export")
    expect(page.locator("#export-status .wait")).to_be_visible()
    names = page.locator("#export-format option")
    expect(names).to_contain_text(["PNG", "SVG", "Python", "rows", "Moving AI"])
    assert sorted(name.get_attribute("value") for name in names.all()) == sorted([*WRITERS, "input"])
    expect(page.locator("#export-download")).to_be_disabled()
    visitor.start_engine()
    for name, writer in WRITERS.items():
        page.select_option("#export-format", name)
        expect(page.locator("#export-route")).to_be_visible(visible=writer.can_show_route)
        if name == "png":
            page.click("#export-copy")
            expect(page.locator("#export-status")).to_have_text("Copied.")
            assert page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]
            continue  # Its bytes depend on the interpreter's zlib. The next test opens it.
        for route in (True, False) if writer.can_show_route else (False,):
            if writer.can_show_route:
                page.set_checked("#export-route", route)
            page.click("#export-copy")
            expect(page.locator("#export-status")).to_have_text("Copied.")
            assert visitor.clipboard().encode() == writer.write(maze, route), name

    # Not all of them: Chromium drops the eleventh download within a second.
    for name, file_name in (("csv", "maze.csv"), ("svg", "maze.svg"), ("python", "maze.py")):
        page.select_option("#export-format", name)
        file = download(page)
        assert (file.suggested_filename, file.path().read_bytes()) == (
            file_name,
            WRITERS[name].write(maze, False),
        )
    expect(page.locator("#export-text")).to_contain_text('"OOOOE"], 16)')


def test_our_png_opens_again_and_a_test_case_needs_its_marks(visit):
    visitor = visit(FIRST).start_engine()
    page, files = visitor.page, []
    page.click("#export")
    page.select_option("#export-format", "png")
    for route in (True, False):
        page.set_checked("#export-route", route)
        files.append(download(page).path())
    assert files[0].read_bytes() != files[1].read_bytes()
    page.keyboard.press("Escape")
    for file in files:
        visitor.maps.fill("SOO")
        page.set_input_files("#open", file)
        page.click("#picture-accept")
        visitor.expect_rows(FIRST)

    visitor.maps.fill("SLO")
    page.click("#export")
    page.select_option("#export-format", "java")
    expect(page.locator("#export-status")).to_contain_text("no exit")
    expect(page.locator("#export-download")).to_be_disabled()


@pytest.mark.parametrize(
    ("width", "height", "options"),
    [
        slow(1280, 800, {}),
        (390, 720, PHONE | {"color_scheme": "dark", "locale": "ko-KR"}),
        slow(320, 568, PHONE),
        slow(740, 340, PHONE | {"locale": "ko-KR"}),
    ],
)
def test_an_export_and_what_comes_of_it_are_in_view_and_nothing_is_in_the_way(visit, width, height, options):
    page = visit(FIRST, **options | {"viewport": {"width": width, "height": height}}).start_engine().page
    page.click("#export")
    for name, preview in (("svg", "#export-picture"), ("java", "#export-text")):
        page.select_option("#export-format", name)
        page.click("#export-copy")
        expect(page.locator("#export-status")).not_to_be_empty()
        download(page)
        for shown in ("#export-format", preview, "#export-status", "#export-download", "#download-offer"):
            expect(page.locator(shown)).to_be_in_viewport(ratio=0.99)
        assert barriers(page) == []
    expect(page.locator("#export-text")).to_contain_text("정답" if "locale" in options else "Expected")


def test_a_download_can_also_be_copied_or_sent_to_an_app(profile):
    visitor = profile()
    page = visitor.page
    page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async ({ files }) => { window.sent = files[0] }"
    )
    visitor.open(["SLE"]).start_engine()
    visitor.export_text("download")
    page.click("#download-share")
    assert page.evaluate("sent.text()") == "SLE\n"
    page.select_option("#export-format", "png")
    expect(page.locator("#download-offer")).to_be_hidden()
    page.click("#export-download")
    page.click("#download-copy")
    expect(page.locator("#download-words")).to_have_text("Copied.")
    assert page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]
