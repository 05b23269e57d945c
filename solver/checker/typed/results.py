"""Says what came of a run on a typed input, and claims no more than is known."""

import json
from typing import NamedTuple

from solver.checker.answer_items import AnswerRows, Difference, first_difference, have_same_tokens
from solver.checker.reporting import Sentence
from solver.checker.reporting.excerpts import Excerpt, excerpt_of, shown_item
from solver.checker.trials import REFUSALS, CheckError, Outcome
from solver.checker.typed.calls import TypedCall
from solver.checker.typed.errors import TypedError
from solver.checker.typed.limits import SECONDS
from solver.checker.typed.samples import output_in
from solver.checker.typed.texts import EXPECTED, cleaned
from solver.checker.typed.values import as_json, values_in
from solver.problems.signature import Signature

# By each kind of outcome that is no answer and no error in the code, its message.
_STOPS = {"time": "typed.got_time", "memory": "typed.got_memory", "stack": "typed.got_stack"}


class Mismatch(NamedTuple):
    """The sentences on where two long outputs first differ, and the part of each around that place."""

    sentences: list[Sentence]
    expected: Excerpt
    got: Excerpt


class TypedResult(NamedTuple):
    """What came of a run. Its `verdict` is one of:

    ran              it gave an `output`, and there is nothing to compare that with
    same, differs    as compared with the expected output that the person gave
    right, wrong     as compared with a listed problem's true answer
    error            it failed, and `ending` says how
    unfinished       it met a limit of the page's, which `ending` names
    """

    verdict: str
    output: str | None = None
    mismatch: Mismatch | None = None
    ending: Sentence | None = None


def expected_of(signature: Signature, typed: str) -> str | None:
    """Return the expected output that was typed, as JSON for a function, or None if the box is empty."""
    text = cleaned(typed, EXPECTED)
    output = output_in(text)
    if not output or signature.is_program:
        return output or None
    place = text.find(output)
    values = values_in(text[:place] + output, EXPECTED, place)
    if len(values) != 1:
        raise TypedError("typed_one_result", found=len(values))
    return as_json(values[0].value)


def expected_for(call: TypedCall, typed: str) -> str | None:
    """Return the expected output in its box, or if that is empty the one that came with the call's input."""
    return expected_of(call.signature, typed if typed.strip() else call.sample_output)


def is_same_output(signature: Signature, one: str, other: str) -> bool:
    """Tell whether two outputs are the same: a program's by their tokens, and a function's as JSON values."""
    return have_same_tokens(one, other) if signature.is_program else _as_value(one) == _as_value(other)


def result_of(signature: Signature, outcome: Outcome, expected: str | None, is_true: bool) -> TypedResult:
    """Return what came of a run. Only an `expected` output that `is_true` can make it right or wrong.

    Code that could not be called at all raises a CheckError.
    """
    kind = outcome.kind
    if kind in REFUSALS:
        raise CheckError("check_" + kind, line=outcome.line, detail=outcome.text)
    if kind in _STOPS:
        return TypedResult("unfinished", ending=(_STOPS[kind], {"seconds": SECONDS}))
    if kind not in ("finished", "returned", "value"):
        key = "check.got_at" if outcome.line else "typed.got_error"
        return TypedResult("error", ending=(key, {"text": outcome.text, "line": outcome.line}))
    output = _as_value(outcome.text) if kind == "returned" else outcome.text.rstrip()
    if expected is None:
        return TypedResult("ran", output)
    if kind != "value" and is_same_output(signature, output, expected):
        return TypedResult("right" if is_true else "same", output)
    mismatch = None if kind == "value" else _mismatch(signature, expected, output)
    return TypedResult("wrong" if is_true else "differs", output, mismatch)


def _as_value(text: str) -> str:
    """Return a function's result in the one spelling that its value has. What is not JSON stays as it is."""
    try:
        return as_json(json.loads(text)).encode(errors="replace").decode()
    except ValueError:
        return text


def _mismatch(signature: Signature, expected: str, got: str) -> Mismatch | None:
    """Return where two outputs first differ, unless they are too short, or too unlike, to have a place."""
    wanted, given = (AnswerRows(text, signature.is_program) for text in (expected, got))
    if signature.is_program:
        has_places = bool(given) and max(len(text.split(maxsplit=1)) for text in (expected, got)) > 1
    else:
        has_places = wanted.is_json and given.is_json and expected.startswith("[[") == got.startswith("[[")
    difference = first_difference(wanted, given) if has_places else None
    if difference is None:
        return None
    items = {"expected": difference.expected.item, "got": difference.got.item}
    values: dict[str, object] = {name: shown_item(item) for name, item in items.items() if item is not None}
    if not values:
        return None
    how = "extra" if "expected" not in values else "missing" if "got" not in values else "wrong"
    sentences = [_place_of(difference, wanted), ("difference." + how, values)]
    excerpts = excerpt_of(wanted, difference.expected, False), excerpt_of(given, difference.got, False)
    return Mismatch(sentences, *excerpts)


def _place_of(difference: Difference, expected: AnswerRows) -> Sentence:
    row, column, _ = difference.expected
    if not expected.is_json:
        if column or (row < len(expected) and len(expected[row]) > 1):
            return "difference.at_line_item", {"line": row + 1, "item": column + 1}
        return "difference.at_line", {"line": row + 1}
    if expected.text.startswith("[["):
        return "difference.at_row_column", {"row": row, "column": column}
    return "difference.at_item", {"item": column + 1}
