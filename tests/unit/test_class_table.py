"""A class's table, as the command line and the page both make it."""

import json

import pytest

from solver.checker.judge import Verdict
from solver.checker.marking import CodeFileError
from solver.checker.marking.files import is_answer, is_clutter
from solver.checker.marking.grades import commonest_mistakes, grade_saying
from solver.checker.marking.lines import cells_of, csv_line
from solver.checker.marking.reading import code_in
from solver.checker.marking.verdicts import grade_of
from solver.checker.trials import Outcome, Trial
from solver.messages import load_messages
from solver.problems import problem_named
from solver.problems.cases import groups
from tools.project import ROOT
from ui.parts.classroom import jobs, rows
from ui.parts.classroom.rows import CRASHED, MOST_FILES, ClassTable

load_messages(rows.__file__)
PROBLEM = problem_named("boj-2178")
FROZEN = json.loads((ROOT / "tests/frozen/progress-v1-class.json").read_text("utf-8"))


class KeptByTab(dict):
    """Stands for sessionStorage."""

    def put(self, key, value):
        if value is None:
            self.pop(key, None)
        else:
            self[key] = value


def handed_in(name, text="print(1)", is_too_big=False):
    return {"name": name, "data": text and text.encode(), "digest": text or "", "is_too_big": is_too_big}


def fault_grade(*hints, name="a.py"):
    trial = Trial(groups(PROBLEM)["examples"][0], "15", Outcome("answer", "14"))
    return grade_of(PROBLEM, Verdict(trial, hints, {}, ""), name)


def test_every_answer_in_a_folder_counts_and_no_clutter_does():
    answers = ["a/Main.JAVA", "b.kt", "c.c", "d.ipynb", "e.zip", "boj-2178.py.txt", "1.김.py"]
    others = ["notes.txt", "py", "a.pyc", "a.py/readme", "__MACOSX/a.py", "a/._b.py", "a/venv/lib/six.py"]
    assert [name for name in answers + others if is_answer(name) and not is_clutter(name)] == answers


@pytest.mark.parametrize(
    ("data", "key"),
    [(b"", "check_empty"), (b"\xef\xbb\xbf \r\n", "check_empty"), (bytes(9), "check_not_text")],
)
def test_a_file_without_code_is_refused_with_the_cause(data, key):
    with pytest.raises(CodeFileError) as refusal:
        code_in(data)
    assert refusal.value.key == key


def test_the_commonest_mistakes_come_first_with_their_counts():
    grades = [
        fault_grade("off_by_one"),
        fault_grade("swapped", "late_visited"),
        fault_grade("swapped"),
        fault_grade(),
    ]
    assert commonest_mistakes(grades) == [("swapped", 2), ("late_visited", 1), ("off_by_one", 1)]


def test_a_file_that_is_named_after_another_problem_gets_no_hint():
    other, own = (fault_grade("off_by_one", name=f"boj-{number}.py") for number in (7576, 2178))
    assert (other["mistakes"], "boj-7576" in other["words"]["ko"]["mistake"]) == ([], True)
    assert (own["mistakes"], own["words"]["en"]["mistake"]) == (["off_by_one"], "off by one")


def test_no_cell_of_the_csv_is_a_formula_or_breaks_its_line():
    grade = grade_saying("refused", "class.system_cause", {"cause": '＝1+1\n"\x1b'})
    line = csv_line(cells_of("@a.py", grade, "boj-2178", "", "en")).decode()
    assert line == '"\'@a.py","cannot run","\'＝1+1 ""?","","boj-2178"\r\n'


def test_what_the_page_cannot_run_is_not_checked_and_never_a_fault():
    table = ClassTable("boj-2178", KeptByTab())
    names = ["Main.java", "a.kt", "a.swift", "a.c", "a.zip", "a.ipynb", "a.txt"]
    table.add([*map(handed_in, names), handed_in("lost.py", None), handed_in("big.py", None, True)], [])
    assert [row.shown_grade["verdict"] for row in table.rows] == ["unchecked"] * 8 + ["refused"]
    said = [row.shown_grade["words"]["en"]["mistake"] for row in table.rows]
    causes = ["Java", "Kotlin", "Swift", "run C.", "Unpack", "notebook", "ending", "could not read", "1 MB"]
    assert [cause for cause, words in zip(causes, said, strict=True) if cause not in words] == []
    assert not any(row.is_due for row in table.rows)


def test_a_file_that_comes_again_keeps_its_row_and_another_of_its_name_gets_one():
    table = ClassTable("boj-2178", KeptByTab())
    table.add([handed_in("a.py"), handed_in("a.py"), handed_in("b.py", None)], [])
    table.settle(table.rows[0], fault_grade())
    assert table.add([handed_in("a.py"), handed_in("a.py", "print(2)"), handed_in("b.py")], []) == 1
    assert [(row.label, row.is_due) for row in table.rows] == [
        ("a.py", False),
        ("a.py (2)", True),
        ("b.py", True),
        ("a.py (3)", True),
    ]
    assert table.has_room_for([handed_in(f"{number}.py") for number in range(MOST_FILES - 4)])
    assert not table.has_room_for([handed_in(f"{number}.py") for number in range(MOST_FILES - 3)])


def test_a_reload_keeps_the_grades_but_no_code_and_names_the_file_that_was_running():
    storage = KeptByTab()
    table, files = ClassTable("boj-2178", storage), [handed_in(name + ".py") for name in "abc"]
    table.add([file | {"data": b"secret"} for file in files], ["list.txt"])
    table.settle(table.rows[0], fault_grade("off_by_one"))
    table.note_running(table.rows[1])
    again = ClassTable("boj-2178", storage)
    assert (again.rows[0].grade, again.passed_over) == (fault_grade("off_by_one"), ["list.txt"])
    assert "secret" not in str(storage)
    again.add(files, [])
    assert [(row.why == CRASHED, row.is_due) for row in again.rows[1:]] == [(True, False), (False, True)]
    assert ClassTable("boj-7576", storage).rows == []


def test_clearing_leaves_nothing_stored_and_can_be_undone():
    storage = KeptByTab()
    table = ClassTable("boj-2178", storage)
    table.add([handed_in("a.py")], [])
    table.settle(table.rows[0], fault_grade("off_by_one"))
    before, cleared = dict(storage), table.clear()
    assert storage == {}
    table.put_back(cleared)
    assert storage == before


def test_a_table_that_was_stored_by_the_first_release_gives_its_csv():
    table = ClassTable("boj-2178", KeptByTab(FROZEN["storage"]))
    written = jobs.write_csv("boj-2178", [(row.label, row.shown_grade) for row in table.rows], "page", "en")
    assert written.decode("utf-8-sig").splitlines()[1:] == FROZEN["csv"]


@pytest.mark.parametrize("record", ["", "7", '[["", 7]]', '[["", {"name": "a.py", "why": 1, "grade": 2}]]'])
def test_a_damaged_record_ends_the_table_there(record):
    storage = KeptByTab(FROZEN["storage"])
    storage["maze-escape:progress:1:class:boj-2178:1"] = record
    assert len(ClassTable("boj-2178", storage).rows) == 1
