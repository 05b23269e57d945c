"""A teacher marks a class's files on the page."""

import os
import subprocess
import sys
import unicodedata

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.checking import RUNNING, CheckDriver
from tests.e2e.marking import ClassDriver, write_files
from tests.e2e.visitor import PHONE
from tools.project import ROOT

SAMPLES = ROOT / "tests/solutions/boj-2178"
RIGHT, SWAPPED = (
    (SAMPLES / name).read_text("utf-8") for name in ("right/platform_path.js", "wrong/digits_swapped.2.js")
)
HANGS = "for (;;);"


def teacher_at(profile, fragment="tab=check&problem=boj-2178", **options):
    visitor = profile(**options).open(fragment=fragment)
    expect(visitor.page.locator("#check-run")).to_be_enabled()
    if "problem=" in fragment:
        visitor.expect_problem("boj-2178")
    return ClassDriver(visitor)


def test_a_dropped_folder_gives_the_command_lines_table_which_outlasts_a_look_and_a_reload(profile, tmp_path):
    wrong = "반/김철수/&lt;.js"
    files = {
        "반/a/right.js": ("// 미로\n" + RIGHT).encode("utf-16"),
        f"반/{unicodedata.normalize('NFD', '김철수')}/&lt;.js": ("// 미로 탐색\n" + SWAPPED).encode("cp949"),
        "반/binary.py": bytes(9),
        "반/broken.js": "let = = 1",
        "반/empty.py": "",
        "반/huge.js": " " * (1 << 20) + "1",
        "반/list.txt": "",
        "반/__MACOSX/a.js": "",
        "반/a/._right.js": "",
    }
    folder = write_files(tmp_path, files) / "반"
    teacher = teacher_at(profile)
    visitor, page = teacher.visitor.start_engine(), teacher.page
    tab = CheckDriver(visitor)
    tab.write("javascript", "console.log('mine')")
    own = {key: text for key, text in visitor.stored().items() if ":check:" in key}

    teacher.drop(folder)
    teacher.expect_verdict(wrong, "failed")
    teacher.wait_for_end()
    expect(page.locator("#class-totals")).to_have_text("6 files: 1 passed · 1 with a fault · 4 cannot run")
    expect(page.locator("#class-mistakes")).to_contain_text("1 file")
    expect(page.locator("#class-others summary")).to_contain_text("1 file")
    command = [sys.executable, "-m", "solver", "check", "반", "--problem", "boj-2178", "--csv"]
    printed = subprocess.run(
        [*command, "--base", visitor.site],
        cwd=tmp_path,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    ).stdout.replace(os.sep.encode(), b"/")
    assert teacher.csv().decode() == printed.decode()

    teacher.row(wrong).locator("th button").click()
    expect(page.locator("#class-listing")).to_contain_text("// 미로 탐색")
    page.click("#class-copy")
    expect(page.locator("#class-copy")).to_have_text("Copied.")
    assert visitor.clipboard() in printed.decode()
    assert barriers(page) == []
    counter_example = page.inner_text("#class-input").split()
    teacher.row(wrong).locator("td button").click()
    expect(teacher.dialog).to_be_hidden()
    visitor.expect_size(*counter_example[:2])
    expect(tab.report).to_be_empty()
    assert {key: text for key, text in visitor.stored().items() if ":check:" in key} == own

    visitor.notice("class").get_by_role("button").click()
    expect(teacher.dialog).to_be_visible()
    visitor.hold_engine().reload()
    teacher.expect_verdict(wrong, "failed")
    expect(teacher.row(wrong).locator("td button")).to_be_visible()


def test_files_wait_for_their_problem_and_those_that_cannot_be_run_are_named(profile, tmp_path):
    teacher = teacher_at(profile, "tab=check", locale="ko-KR", **PHONE)
    page = teacher.page
    teacher.open()
    too_many = [{"name": f"{number}.py", "mimeType": "text/plain", "buffer": b"1"} for number in range(501)]
    page.set_input_files("#class-files", too_many)
    expect(page.locator("#class-news")).to_contain_text("500개")
    files = {"a/boj-2178.java": "class Main {}", "b/boj-2178.py": "print(1)", "c.zip": b"PK"}
    page.set_input_files("#class-folder", write_files(tmp_path / "반", files))
    expect(page.locator("#class-as-named")).to_be_visible()
    expect(page.locator("#class-results")).to_be_hidden()
    page.tap("#class-as-named")
    teacher.visitor.expect_problem("boj-2178")
    teacher.expect_verdict("반/b/boj-2178.py", "running")
    page.keyboard.press("Escape")
    expect(teacher.visitor.notice("class")).to_contain_text("계속 채점")
    teacher.visitor.notice("class").get_by_role("button").tap()
    page.tap("#class-stop")
    expect(page.locator("#class-totals")).to_have_text("파일 3개: 채점 안 함 3")
    expect(teacher.row("반/a/boj-2178.java")).to_contain_text("Java")
    expect(page.locator("#class-resume")).to_be_focused()
    assert barriers(page) == []
    page.tap("#class-clear")
    expect(page.locator("#class-results")).to_be_hidden()
    page.tap("#class-undo")
    expect(teacher.row("반/c.zip")).to_contain_text("압축")
    for problem, rows in (("boj-7576", 0), ("boj-2178", 3)):  # Each problem has a table of its own.
        page.tap("#class-choose")
        page.tap(f"dialog[open] [value={problem}]")
        teacher.visitor.expect_problem(problem)
        expect(page.locator("#class-rows [data-place]")).to_have_count(rows)


@pytest.mark.slow
def test_one_file_opens_in_the_editor_and_a_class_goes_on_past_a_crash_and_a_hang(profile, tmp_path):
    teacher = teacher_at(profile)
    visitor, page = teacher.visitor.start_engine(), teacher.page
    tab = CheckDriver(visitor)
    files = {"a.cpp": "int main() {}", "b.js": HANGS, "c.js": HANGS, "d.js": RIGHT, "maze.txt": "SOE\nOOO"}
    folder = write_files(tmp_path / "class", files)
    tab.write("javascript", "console.log('mine')")
    teacher.drop(folder / "b.js")
    expect(tab.editor).to_have_text(HANGS)
    assert any("'mine'" in text for text in visitor.stored().values())

    teacher.drop(folder)
    teacher.expect_verdict("class/b.js", "running")
    page.wait_for_function("Object.values(sessionStorage).some((text) => text.includes('crashed'))")
    left_by_a_crash = page.evaluate("({ ...sessionStorage })")
    assert RUNNING not in visitor.stored()
    page.click("#class-decline")
    page.click("#class-stop")
    page.evaluate("kept => Object.assign(sessionStorage, kept)", left_by_a_crash)
    visitor.reload()
    expect(page.locator("#class-crashed")).to_contain_text("class/b.js")
    expect(tab.report).to_be_empty()

    teacher.drop(folder, onto="#class-dialog")
    teacher.expect_verdict("class/d.js", "passed")
    verdicts = [line.split('","')[1] for line in teacher.csv().decode().splitlines()[1:]]
    assert verdicts == ["not checked", "not checked", "fault", "pass"]
    page.keyboard.press("Escape")
    teacher.drop(folder / "maze.txt")
    visitor.expect_size(2, 3)
