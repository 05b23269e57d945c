"""The checks that are under way in the engine: one for each owner, such as the Check tab."""

import platform
from collections.abc import Generator
from typing import Any, TypeAlias

from solver.checker.running.clang import Build, build
from solver.checker.trials import Batch
from solver.languages import Language, language_of, other_language
from solver.languages.cpp import CPP
from solver.languages.errors import CodeError
from solver.languages.python import PYTHON
from solver.languages.python_versions import needs_newer_python
from solver.problems.signature import Signature
from ui.engine.work import refusal_of
from ui.parts.check.steps import CheckStep, PageBatch, page_batch_of

# A check yields work for the page, and is sent its result.
Checking: TypeAlias = Generator[Batch | PageBatch | Build, Any, CheckStep]

_checks: dict[str, Checking] = {}
_if_stopped: dict[str, CheckStep] = {}  # What each owner has not been told yet.


def begin(owner: str, checking: Checking) -> CheckStep:
    """Start a check in place of this owner's last, and return its first step."""
    _checks[owner] = checking
    _if_stopped.pop(owner, None)
    return resume(owner, None)


def resume(owner: str, result: object) -> CheckStep:
    """Give an owner's check the result of its last step, and return the next."""
    if owner not in _checks:
        return {"refusal": {"error": "check.interrupted", "values": {}}}
    try:
        wanted: Any = _checks[owner].send(result)
    except StopIteration as end:
        del _checks[owner]
        last: CheckStep = end.value
        return last
    if isinstance(wanted, Batch):
        wanted = page_batch_of(wanted)
    step: CheckStep = {"batch": wanted} if "inputs" in wanted else {"build": wanted}
    if owner in _if_stopped:
        step["if_stopped"] = _if_stopped.pop(owner)
    return step


def end_if_stopped(owner: str, last: CheckStep) -> None:
    """Set the step that ends an owner's check if it is stopped from here on."""
    _if_stopped[owner] = last


def notes_on(code: str, language: Language, signature: Signature) -> CheckStep:
    """Return what a report says of the code beside any verdict. An unchanged starter raises a CodeError."""
    return {**_version_note(code, language), "solutions": language.solution_lines(code, signature)}


def _version_note(code: str, language: Language) -> CheckStep:
    """Return the version of Python, if the code needs a newer one than a judge may have."""
    # The code's worker has the same Pyodide as the engine.
    return {"python": platform.python_version()} if language is PYTHON and needs_newer_python(code) else {}


def built_and_run(code: str, language: Language, signature: Signature, runs: Checking) -> Checking:
    """Build the code if its language needs that, and then do `runs`. Code that is refused ends the check."""
    notes: CheckStep = {}
    try:
        notes = notes_on(code, language, signature)
        if language is CPP:
            # Nobody should download a compiler to be told this.
            if (found := language_of(code)) and found != language:
                return in_other_language(found, language)
            notes["renamed"] = yield from build(code, signature)
        return {**(yield from runs), **notes}
    except CodeError as error:
        found = other_language(code, language, error)
        return in_other_language(found, language) if found else {"refusal": refusal_of(error), **notes}


def in_other_language(found: Language, chosen: Language) -> CheckStep:
    """Return the refusal of code that is not in the chosen language."""
    values = {"found": found.title, "chosen": chosen.title}
    return {"refusal": {"error": "check.other_here", "values": values}, "language": found.id}
