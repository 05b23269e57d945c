"""The person's code is not lost, and is not judged by a problem that they did not choose."""

import json

from playwright.sync_api import expect

from solver import link
from tests.e2e.accessibility import barriers
from tests.e2e.checking import CHECK_PATIENCE_MS, CLASSIC, CheckDriver
from tests.e2e.my_mazes import FROZEN, open_list, press, restore
from tests.mazes import FIRST, MINE
from tests.problems import solution_text


def test_with_no_problem_chosen_check_asks_and_the_code_goes_with_the_answer(visit):
    tab = CheckDriver(visit(FIRST).start_engine())
    page, classic = tab.page, "const solution = (maps) => 16;"
    tab.write("javascript", classic)
    tab.visitor.paste(solution_text("boj-2178/right/platform_path.js"), into="#tab-check")
    for button in ("#check-one", "#check-run"):
        page.click(button)
        expect(tab.report.locator("h2")).to_have_text("Which problem is this code for?")
    expect(page.locator("#check-problems button:focus")).to_have_text("Choose from the list…")
    assert (barriers(page), len(page.workers)) == ([], 1)
    tab.answer("boj-2178")
    expect(page.locator("#check-run")).to_be_focused()
    expect(tab.report).to_have_attribute("data-verdict", "passed", timeout=CHECK_PATIENCE_MS)
    expect(tab.report).to_contain_text("Problem: Baekjoon 2178")

    tab.visitor.reload()
    tab.visitor.expect_problem("boj-2178")
    expect(tab.editor).to_contain_text("process.platform")
    # A corrected program takes the old one's place.
    corrected = 'require("fs").readFileSync(0); console.log(15);'
    tab.visitor.paste(corrected, into="#tab-check")
    expect(tab.editor).to_have_text(corrected)
    tab.visitor.choose_problem(CLASSIC)
    expect(tab.editor).to_have_text(classic)
    expect(page.locator("#check-versions")).to_be_hidden()


def test_code_that_was_pasted_first_follows_to_the_problem_that_is_chosen_next(visit):
    tab = CheckDriver(visit(FIRST))
    tab.write("python", solution_text("leetcode-1091/right/plain.py"))
    tab.visitor.choose_problem("leetcode-1091")
    tab.visitor.expect_problem("leetcode-1091")
    expect(tab.editor).to_contain_text("popleft")
    assert [key for key in tab.visitor.stored() if key.endswith("python")] == [
        "maze-escape:check:1:leetcode-1091:python"
    ]


def test_two_tabs_keep_their_own_code_and_each_can_turn_to_the_others(visit):
    one = CheckDriver(visit(FIRST))
    one.write("python", "# one")
    two = CheckDriver(one.visitor.new_tab().open(FIRST))
    expect(two.editor).to_have_text("# one")
    two.write("python", "# two")
    for tab, text in ((one, "# one"), (two, "# two")):
        expect(tab.page.locator("#check-version-count")).to_have_text("1 other version of this code.")
        tab.visitor.reload()
        expect(tab.editor).to_have_text(text)
    assert barriers(two.page) == []
    one.page.close()

    two.page.click("#check-other-version")
    expect(two.editor).to_have_text("# one")
    two.page.click("#check-delete-version")
    expect(two.editor).to_have_text("# two")
    expect(two.page.locator("#check-versions")).to_be_hidden()
    two.visitor.notice("code").get_by_role("button", name="Undo").click()
    expect(two.editor).to_have_text("# one")
    assert {"# one", "# two"} <= set(two.visitor.stored().values())


def test_erased_code_is_one_undo_away_even_after_a_look_at_another_language(visit):
    tab = CheckDriver(visit(FIRST))
    tab.write("python", "# mine")
    tab.visitor.press("ControlOrMeta+A Delete")
    for language in ("java", "python"):
        tab.page.select_option("#check-language", language)
    tab.editor.press("ControlOrMeta+Z")
    expect(tab.editor).to_have_text("# mine")


def test_a_backup_holds_the_code_and_the_maze_that_could_not_be_stored(visit):
    tab = CheckDriver(visit(["SLOE", "OOOO"]))
    tab.write("javascript", "// stored")
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException() } }")
    tab.write("python", "# 저장 안 됨")
    tab.visitor.click(0, 2)
    tab.visitor.expect_rows(MINE)
    open_list(tab.visitor)
    with tab.page.expect_download() as download:
        press(tab.visitor, "Back up to a file")
    backup = download.value.path().read_bytes()
    assert [link.decode(maze["link"]).rows() for maze in json.loads(backup)["mazes"]] == [MINE]

    other = CheckDriver(visit(FIRST))
    restore(other.visitor, backup).to_have_text("Added: 1. Already here: 0.")
    expect(other.page.locator("#mazes-more")).to_have_text("Solutions added to Check: 2. Already there: 0.")
    expect(other.editor).to_have_text("# 저장 안 됨")

    restore(other.visitor, (FROZEN / "backup-v2.json").read_bytes()).to_have_text(
        "Added: 3. Already here: 0."
    )
    for group, count in (("saved", 1), ("drafts", 2), ("opened", 1)):
        expect(other.page.locator(f"#mazes-{group}-list li")).to_have_count(count)
    expect(other.editor).to_have_text("# 저장 안 됨")
    expect(other.page.locator("#check-versions")).to_be_visible()
