"""Turns someone's code and a typed input into one call of that code, as a harness takes it."""

import re
from typing import NamedTuple

from solver.checker.trials import capped, harness_line
from solver.checker.typed.cpp_types import misfits_in
from solver.checker.typed.entries import entry_of
from solver.checker.typed.entries.entry import Entry
from solver.checker.typed.errors import TypedError
from solver.checker.typed.samples import sample_in
from solver.checker.typed.texts import INPUT, cleaned
from solver.checker.typed.values import NamedValue, Value, as_json, values_in
from solver.languages import Language
from solver.languages.cpp import CPP
from solver.problems.signature import Signature

_MOST_SHOWN = 30
# An input that begins with a list of numbers or texts, perhaps after names and numbers, is a function's.
_ARGUMENTS = re.compile(r"""(?:[\s,\d]|[^\W\d]\w* ?=)*\[[\s\[]*[-\d"']""")
# Code that has none of these cannot read its input.
_ANY_READING = re.compile("input|stdin|read|open|cin|scan|get", re.I)


class TypedCall(NamedTuple):
    """One call of someone's code. A harness is given its `brief` and its `line`.

    `text` is a program's standard input, or else the function's `arguments` as JSON with commas between.
    `sample_output` is the output that was pasted below the input, if one was. A program `ignores_input` if
    it has been given one and has no way to read it.
    """

    signature: Signature
    brief: str
    text: str
    arguments: list[Value]
    sample_output: str
    ignores_input: bool = False

    @property
    def line(self) -> str:
        return harness_line(self.text)


def call_of(language: Language, code: str, typed: str, signature: Signature | None = None) -> TypedCall:
    """Return the call of some code on a typed input. Unless its `signature` is given, the code shows it.

    >>> from solver.languages.python import PYTHON
    >>> call_of(PYTHON, "def solution(grid, k): pass", "k = 2, grid = ['#.']").text
    '["#."], 2'
    """
    text = cleaned(typed, INPUT)
    sample = sample_in(text)
    has_arguments = bool(_ARGUMENTS.match(sample.input))
    entry = Entry(signature) if signature else entry_of(language, code, has_arguments)
    signature, brief = entry.signature, language.harness_brief(entry.signature)
    if signature.is_program:
        lines = sample.input + "\n" if sample.input else ""
        return TypedCall(
            signature, brief, lines, [], sample.output, bool(lines) and not _ANY_READING.search(code)
        )
    arguments = _arguments_for(entry, values_in(text[: sample.place] + sample.input, INPUT, sample.place))
    if language is CPP:
        _check_types(signature, arguments)
    return TypedCall(signature, brief, ", ".join(map(as_json, arguments)), arguments, sample.output)


def _arguments_for(entry: Entry, values: list[NamedValue]) -> list[Value]:
    """Return the values in the order of the parameters: by name if they have just those names."""
    name, names = entry.signature.name, [each.name for each in entry.signature.parameters]
    if not len(names) - entry.optional <= len(values) <= len(names):
        call = f"{name}({', '.join(names)})"
        raise TypedError("typed_count", call=call, expected=len(names), found=len(values))
    names = names[: len(values)]
    if sorted(each.name for each in values) == sorted(names):
        values = sorted(values, key=lambda each: names.index(each.name))
    return [each.value for each in values]


def _check_types(signature: Signature, arguments: list[Value]) -> None:
    """Refuse an argument that its parameter in C++ cannot hold."""
    for parameter, argument in zip(signature.parameters, arguments, strict=True):
        type = CPP.type_name(parameter.type)
        for misfit in misfits_in(argument, type):
            found = capped(as_json(misfit), _MOST_SHOWN)
            raise TypedError("typed_misfit", name=parameter.name, type=type, found=found)
