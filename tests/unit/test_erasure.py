"""The page's copy of a module is smaller, and does what the module does."""

import ast

from tools.erasure import with_short_indents, without_annotations, without_checking, without_types

MODULE = '''
class Box:
    def fill(self, 이름: str = "a: b", *more: int) -> list[str]:
        kept: list[str] = [
            """one
        two""",
        ]
        return kept
'''
PROBLEM = """
def _only_for_traps():
    return _shared()


def _shared():
    return 1


class SomeCases(CaseMaker):
    examples = ("10",)
    traps = (_only_for_traps(),)


class BareCases(CaseMaker):
    def worst_cases(self):
        return []


PROBLEM = Problem(
    mistakes=_only_for_traps,
    effort=_shared,
)
"""


def test_annotations_and_indents_go_and_strings_and_line_numbers_stay():
    short = with_short_indents(without_annotations(MODULE))
    assert short.split("\n")[2:6] == [
        ' def fill(self, 이름 = "a: b", *more):',
        "  kept = [",
        '   """one',
        '        two""",',
    ]


def test_a_problem_keeps_only_its_examples_and_what_it_still_uses():
    lean = without_checking(PROBLEM)
    assert lean.count("\n") == PROBLEM.count("\n")
    assert [line.strip() for line in ast.unparse(ast.parse(lean)).split("\n") if line] == [
        "def _shared():",
        "return 1",
        "class SomeCases(CaseMaker):",
        "examples = ('10',)",
        "class BareCases(CaseMaker):",
        "pass",
        "PROBLEM = Problem(effort=_shared)",
    ]


def test_of_the_classes_that_have_only_fields_just_the_typed_dicts_are_erased():
    source = """
from typing import NamedTuple, TypedDict
from ui.editing.jobs import Answer

class Size(TypedDict):
    rows: int

class Board(Size):
    cells: bytes

class LongerAnswer(Answer):
    more: int

class Race(NamedTuple):
    lead: int

class Holder:
    held: int
"""
    kept = [each.name for each in ast.parse(without_types(source)).body if isinstance(each, ast.ClassDef)]
    assert kept == ["Race", "Holder"]
