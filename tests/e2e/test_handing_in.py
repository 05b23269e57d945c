"""A pupil's homework: from the teacher's link to the file and the line that are handed in."""

from pathlib import Path

from playwright.sync_api import expect

from tests.e2e.checking import CheckDriver
from tests.e2e.visitor import PHONE

WRONG = "# 첫 시도\nn, m = map(int, input().split())\nprint(n + m - 1)\n"


def test_a_link_from_check_opens_the_problem_and_the_pupil_hands_in_a_file_and_a_line(profile):
    teacher = profile().open(fragment="tab=check&problem=boj-2178")
    teacher.expect_moves(15)
    CheckDriver(teacher).write("python", "print('the answer sheet')")
    address = teacher.share()
    assert "sheet" not in address

    pupil = profile(**PHONE).open(fragment=address.partition("#")[2]).start_engine()
    page = pupil.page
    expect(page.locator("#tab-check")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#problem")).to_contain_text("2178")
    tab = CheckDriver(pupil)
    page.click("#check-homework summary")
    save, copy = page.locator("#check-save-code"), page.locator("#check-copy-verdict")
    expect(save).to_be_disabled()
    expect(copy).to_be_disabled()

    tab.check("python", WRONG, "failed")
    page.fill("#check-pupil", " 3반 김철수 ")
    with page.expect_download() as download:
        save.click()
    assert download.value.suggested_filename == "boj-2178_3반_김철수.py"
    assert Path(download.value.path()).read_text("utf-8") == WRONG
    copy.click()
    expect(page.locator("#notices")).to_contain_text("Copied")
    line = "Baekjoon 2178 · Maze Search (Python): not passed, a counter-example was found"
    assert pupil.clipboard() == "3반 김철수 · " + line
    page.fill("#check-pupil", "")
    expect(page.locator("#check-verdict-line")).to_have_text(line)
    expect(page.locator("#check-homework")).to_contain_text("no proof")

    # A verdict is about the code as it was checked, and a run on one maze is no verdict to hand in.
    tab.write("python", WRONG + "# more\n")
    expect(copy).to_be_disabled()
    tab.run("failed", "#check-one")
    expect(copy).to_be_disabled()
