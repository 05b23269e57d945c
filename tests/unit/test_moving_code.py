"""Wherever a paste, a choice of problem or a file takes code, only the person's own edit gives it up."""

import re
import sys
from functools import partial
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from solver.problems import DEFAULT, problem_named
from tests.storage import FakeStorage
from ui.editing.saved_code import UNLISTED, SavedCode, key_of
from ui.parts.check.own_code import OwnCode

_REG_EXP = SimpleNamespace(new=lambda pattern, _: SimpleNamespace(test=re.compile(pattern, re.M).search))
with patch.dict(sys.modules, js=SimpleNamespace(RegExp=_REG_EXP)):
    from ui.parts.check.code import Code

PROGRAM = "n = int(input())\nprint(n + %s)"
FUNCTION = "def solution(maps):\n    return %s"
METHOD = "class Solution:\n    def shortestPathBinaryMatrix(self, grid):\n        return %s"
SCRIPT = "function solution(maps) { return %s; }"
FORMS = (PROGRAM, FUNCTION, METHOD, SCRIPT, "piece = %s")
PLACES = ("", "", UNLISTED, UNLISTED, DEFAULT.id, "programmers-1844", "boj-2178", "boj-7576", "leetcode-1091")


class FakeEditor:
    """The part of editor.js that holds the text."""

    def __init__(self, changed):
        self._changed, self._text = changed, ""

    def text(self):
        return self._text

    def show(self, key, language, text):
        self._text = text

    def replace(self, text):
        self._text = text
        self._changed()


class BrowserTab:
    """One tab of the browser, with what a person can do there to their code."""

    def __init__(self, storage, problem=None):
        self.storage, self.session = storage, FakeStorage()
        self._open(problem and problem_named(problem))

    def _open(self, chosen):
        self.own = OwnCode(self.storage, self.session, {})
        self.code = Code(chosen, self.own, self.storage)
        self.code.use_editor(FakeEditor(self.code.take_edit))

    def reload(self):
        self._open(self.code.chosen)

    def paste(self, text):
        if not self.code.take_solution(text):
            self.code.replace(text)

    def write_and_run(self, text):
        self.paste(text)
        self.code.settle()

    def choose(self, place, is_answer=False):
        """Pick from the list, as the tab and the picker pass it on. Only with no problem is one asked for."""
        code, chosen = self.code, None if place in ("", UNLISTED) else problem_named(place)
        is_answer = is_answer and not code.problem_id
        if place == UNLISTED:
            code.turn_to_unlisted(is_answer)
        if chosen is not code.chosen:
            code.turn_to(chosen, is_answer)
        if not place:
            code.leave_unlisted()

    def show_another_version(self):
        if self.code.versions():
            self.own.turn_to(self.code.key, self.code.versions()[0])
            self.code.show()

    def stored(self, place, language="python"):
        return SavedCode(self.storage).versions(key_of(place, language))


def stored_texts(storage):
    saved = SavedCode(storage)
    return {text for key in saved.used_keys() for text in saved.versions(key)}


@pytest.mark.parametrize("seed", range(4))
def test_whatever_two_tabs_do_a_text_is_only_given_up_by_an_edit_of_it(seed):
    random = Random(seed)
    for _ in range(40):
        storage = FakeStorage()
        tabs = [BrowserTab(storage), BrowserTab(storage)]
        written, pasted_over = set(), {tab: set() for tab in tabs}
        for _ in range(30):
            tab = random.choices(tabs, (4, 1))[0]
            code, shown, new = tab.code, tab.code.text, random.choice(FORMS) % storage.now()
            action = random.choices(
                ["paste", "type", "run", "reload", "choose", "language", "file", "version", "move"],
                [5, 2, 1, 1, 7, 1, 1, 1, 1],
            )[0]
            if action == "paste" and code.take_solution(new):
                pasted_over[tab] = {shown} & written
            elif action in ("type", "run", "reload"):
                written -= pasted_over[tab] | ({shown} if action == "type" else set())
                {"type": partial(code.replace, new), "run": code.settle, "reload": tab.reload}[action]()
                pasted_over[tab] = set()
            elif action == "choose":
                place = random.choice(PLACES)
                tab.choose(place, random.random() < 0.5)
                assert code.problem_id == place
            elif action == "language":
                code.choose_language(random.choice(["python", "javascript"]))
            elif action == "file":
                code.put_beside(new, random.choice(["python", "javascript"]))
            elif action == "version":
                tab.show_another_version()
            elif action == "move" and not code.is_starter:
                code.move_to(random.choice(["python", "javascript"]))
            if action != "paste" and code.text != shown:
                pasted_over[tab] = set()
            if code.text == new:
                written.add(new)
            for each in tabs:
                for key in SavedCode(storage).used_keys() + [each.code.key]:
                    each.own.protect(key)
            assert written - set().union(*pasted_over.values()) <= stored_texts(storage), action
            assert tab.code.is_starter or tab.code.text in SavedCode(storage).versions(tab.code.key)


def test_code_that_was_pasted_over_stays_as_a_version_if_the_paste_is_left_untried():
    tab = BrowserTab(FakeStorage(), "boj-2178")
    tab.write_and_run(PROGRAM % 2178)
    tab.paste(PROGRAM % 7576)
    tab.choose("boj-7576")
    assert tab.code.is_starter
    assert tab.stored("boj-2178") == [PROGRAM % 7576, PROGRAM % 2178]


def test_a_corrected_solution_that_is_run_takes_the_place_of_the_old_one():
    tab = BrowserTab(FakeStorage(), "boj-2178")
    for number in (1, 2):
        tab.write_and_run(PROGRAM % number)
    tab.choose(UNLISTED)
    assert (tab.code.text, tab.stored("boj-2178")) == ("", [PROGRAM % 2])


@pytest.mark.parametrize("place", ["programmers-1844", UNLISTED])
def test_a_paste_goes_with_the_answer_to_which_problem_and_the_code_under_it_comes_back(place):
    tab = BrowserTab(FakeStorage())
    tab.write_and_run(FUNCTION % "lever")
    tab.paste(FUNCTION % "other")
    tab.choose(place, is_answer=True)
    assert (tab.stored(place), tab.stored(DEFAULT.id)) == ([FUNCTION % "other"], [FUNCTION % "lever"])


def test_a_solution_of_another_form_is_not_mixed_into_the_code():
    tab = BrowserTab(FakeStorage(), "boj-2178")
    tab.write_and_run(PROGRAM % 2178)
    assert tab.code.take_solution(FUNCTION % 81302)
    tab.choose(UNLISTED)
    assert (tab.code.text, tab.stored("boj-2178")) == (FUNCTION % 81302, [PROGRAM % 2178])


def test_code_is_not_taken_out_of_storage_while_its_new_place_has_no_room():
    tab = BrowserTab(FakeStorage())
    tab.paste(PROGRAM % 2178)
    tab.storage.is_full = True
    tab.choose("boj-2178", is_answer=True)
    assert tab.code.text == PROGRAM % 2178
    assert stored_texts(tab.storage) == {PROGRAM % 2178}
