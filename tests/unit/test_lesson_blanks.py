"""The program with blanks, which the lesson's last step gives."""

import json

import pytest

from solver.checker.trials import time_limit
from solver.messages import LANGUAGES, TABLE
from solver.problems import problem_named
from tests.problems import plain_solution, verdict_of
from tools.project import ROOT
from ui.parts.lesson.blanks import BLANKS, MISTAKES, FilledProgram, program

PROBLEM = problem_named("boj-2178")
WORDS = json.loads((ROOT / "ui/parts/lesson/messages.json").read_text("utf-8"))
CHOICES = {
    mistake: (index, choice)
    for index, blank in enumerate(BLANKS)
    for choice, (_, mistake) in enumerate(blank.choices)
    if mistake
}
# The hints that Check gives by itself. The card explains every wrong choice.
HINTS = {
    "newest": ("depth_first",),
    "past_the_end": ("bound_off_by_one",),
    "first_column": ("bound_off_by_one",),
    "floor": ("digits_swapped",),
    "late": ("open_room",),
}


@pytest.fixture(autouse=True)
def lessons_messages(monkeypatch):
    for key, entry in WORDS.items():
        monkeypatch.setitem(TABLE, key, entry)


def filled(*mistakes, language="ko"):
    """Return the program with these wrong choices, and the right ones elsewhere."""
    text = program(language)
    right = [(index, [name for _, name in blank.choices].index("")) for index, blank in enumerate(BLANKS)]
    for index, choice in right + [CHOICES[mistake] for mistake in mistakes]:
        text = FilledProgram(text).with_choice(index, choice)
    return text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_program_begins_with_every_blank_empty_and_a_choice_changes_only_its_line(language):
    empty, full = program(language), filled(language=language)
    assert FilledProgram(empty).empty_blanks() == [0, 1, 2, 3, 4]
    assert FilledProgram(full).empty_blanks() == []
    assert FilledProgram(full).plainest_mistake() is None
    pairs = enumerate(zip(empty.split("\n"), full.split("\n"), strict=True), 1)
    assert [number for number, (old, new) in pairs if old != new] == FilledProgram(full).numbers


def test_every_blank_has_its_question_and_every_wrong_choice_its_explanation():
    assert {"lesson.ask_" + blank.name for blank in BLANKS} <= set(WORDS)
    assert sorted(MISTAKES) == sorted(CHOICES)
    for mistake, (index, _) in CHOICES.items():
        assert FilledProgram(filled(mistake)).plainest_mistake() == (index, mistake)
        assert f"blank {index + 1} " in WORDS["lesson.wrong_" + mistake]["en"]
        assert WORDS["lesson.wrong_" + mistake]["ko"].startswith(f"{index + 1}번")


def test_a_blank_may_be_typed_in_any_spelling_and_an_answer_of_ones_own_is_not_accused():
    typed = FilledProgram(filled().replace('== "0"', "=='1'").replace("dist[r][c] + 1", "1 + dist[r][c]"))
    assert typed.empty_blanks() == []
    assert typed.plainest_mistake() == (2, "floor")
    assert FilledProgram(typed.with_choice(2, 1)).plainest_mistake() is None


@pytest.mark.parametrize("left", ["", "__", "_____"])
def test_a_blank_that_was_only_erased_is_still_empty(left):
    assert FilledProgram(filled().replace("queue.popleft()", left)).empty_blanks() == [0]


def test_other_code_has_no_blanks():
    for text in ("", plain_solution(PROBLEM), "x = ____  # blank 1"):
        other = FilledProgram(text)
        assert (other.has_blanks, other.empty_blanks(), other.plainest_mistake()) == (False, [], None)


@pytest.mark.not_quick
def test_the_right_choices_pass(tmp_path):
    assert verdict_of(PROBLEM, filled(), ".py", tmp_path).fault is None


@pytest.mark.slow
@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_wrong_choice_earns_a_small_counter_example_with_no_long_wait(mistake, tmp_path):
    verdict = verdict_of(PROBLEM, filled(mistake), ".py", tmp_path)
    assert verdict.hints == HINTS.get(mistake, ())
    if mistake == "late":  # It is wrong only by being slow, so a short time limit has to show it.
        assert time_limit(PROBLEM, verdict.fault.case) <= 3
    else:
        assert verdict.fault.area <= 12
        assert not verdict.fault.outcome.was_stopped


@pytest.mark.not_quick
def test_of_two_wrong_choices_the_card_names_the_one_that_the_counter_example_shows(tmp_path):
    code = filled("newest", "past_the_end")
    assert verdict_of(PROBLEM, code, ".py", tmp_path).hints == HINTS["past_the_end"]
    assert FilledProgram(code).plainest_mistake() == (1, "past_the_end")
