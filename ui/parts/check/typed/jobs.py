"""The job that runs the person's code on a typed input."""

from solver.checker.reporting import Sentence
from solver.checker.trials import MOST_PRINTED, capped
from solver.checker.typed.calls import TypedCall, call_of
from solver.checker.typed.limits import SECONDS
from solver.checker.typed.near_misses import near_miss
from solver.checker.typed.results import TypedResult, expected_for, is_same_output, result_of
from solver.checker.typed.true_answers import TrueAnswer, true_answer
from solver.languages import LANGUAGES, language_of
from solver.languages.errors import CodeError
from solver.problems import Problem, chosen_problem
from solver.problems.signature import IN_PLACE, Signature
from ui.editing.maze_data import data_of_case
from ui.engine.work import refusal_of
from ui.parts.check import under_way
from ui.parts.check.steps import CheckStep, PageBatch, ShownRun, shown_excerpt


def start(owner: str, name: str, language: str, code: str, typed: str, expected: str) -> CheckStep:
    """Start a run of code on a typed input. `name` is the problem's id, or empty if it is not listed."""
    problem, chosen = chosen_problem(name), LANGUAGES[language]
    try:
        call = call_of(chosen, code, typed, problem.signature if problem else None)
        given = expected_for(call, expected)
    except CodeError as error:
        found = language_of(code)
        if found and found != chosen:
            return under_way.in_other_language(found, chosen)
        return {"refusal": refusal_of(error)}
    return under_way.begin(
        owner, under_way.built_and_run(code, chosen, call.signature, _run(problem, call, given))
    )


def _run(problem: Problem | None, call: TypedCall, given: str | None) -> under_way.Checking:
    signature, truth = call.signature, true_answer(problem, call) if problem else TrueAnswer()
    batch = PageBatch(
        inputs=call.line,
        brief=call.brief,
        seconds=SECONDS,
        fresh=False,
        listen=True,
        stage="typed",
        share=None,
    )
    (outcome,) = yield batch
    is_true = truth.output is not None
    expected = truth.output if is_true else given
    result = result_of(signature, outcome, expected, is_true)
    output, mismatch = result.output, result.mismatch
    run: ShownRun = {
        "verdict": result.verdict,
        "output": None if output is None or (mismatch and mismatch.got.is_whole) else capped(output),
        "output_title": _output_title(signature),
        "cut_at": MOST_PRINTED if max(len(output or ""), len(outcome.printed)) > MOST_PRINTED else None,
        "ending": result.ending,
        "line": outcome.line,
        "is_undefined": outcome.kind == "undefined",
        "expected": None if expected is None else capped(expected),
        "is_true": is_true,
        "expected_excerpt": shown_excerpt(mismatch.expected) if mismatch else None,
        "got_excerpt": shown_excerpt(mismatch.got) if mismatch else None,
        "difference": mismatch.sentences if mismatch else [],
        "notice": _notice(signature, truth, given) + _remarks(problem, call, result, given),
        "maze": data_of_case(truth.case, problem.id) if problem and truth.case and is_true else None,
    }
    is_printed_shown = signature.is_program and output is not None
    return {"run": run, "printed": "" if is_printed_shown else outcome.printed}


def _output_title(signature: Signature) -> Sentence:
    if signature.is_program:
        return "typed.printed", {}
    if signature.result == IN_PLACE:
        return "typed.changed", {"name": signature.name, "argument": signature.parameters[0].name}
    return "typed.returned", {"name": signature.name}


def _remarks(
    problem: Problem | None, call: TypedCall, result: TypedResult, given: str | None
) -> list[Sentence]:
    """Return what keeps the comparison from meaning what it seems to."""
    if call.ignores_input and problem is None:
        return [("typed.input_unread", {})]
    remark = near_miss(given or "", result.output or "") if result.verdict == "differs" else None
    return [remark] if remark else []


def _notice(signature: Signature, truth: TrueAnswer, given: str | None) -> list[Sentence]:
    """Return why a listed problem's true answer is not known, or that the person expected another."""
    if truth.why_not:
        return [("typed.not_judged", {}), truth.why_not]
    if truth.output is not None and given is not None and not is_same_output(signature, truth.output, given):
        return [("typed.disagrees", {})]
    return []
