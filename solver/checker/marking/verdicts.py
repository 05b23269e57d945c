"""Makes a file's grade from the verdict on its code."""

from solver.case_link import encode_case
from solver.checker.judge import Verdict
from solver.checker.marking.files import problem_in_name
from solver.checker.marking.grades import Grade, GradeWords
from solver.checker.reporting.comparison import Comparison, compare
from solver.checker.reporting.remarks import remarks_on
from solver.checker.reporting.words import difference, got, hint_words, may_pass_by_luck
from solver.checker.trials import Trial, on_one_line, size_of
from solver.messages import LANGUAGES, message
from solver.problems import Problem

MOST_INPUT_LETTERS = 250


def grade_of(problem: Problem, verdict: Verdict, name: str) -> Grade:
    """Return the grade of the file with this name.

    A file that is named after another problem gets no hint, since it would be about code that is not there.
    """
    fault = verdict.fault
    if fault is None:
        words = {language: _words_on_pass(verdict, language) for language in LANGUAGES}
        return {"verdict": "passed", "words": words, "mistakes": [], "link": "", "size": "", "input": ""}
    comparison, text, named = compare(problem, fault), problem.input_text(fault.case), problem_in_name(name)
    is_for_another = named not in ("", problem.id)
    return {
        "verdict": "failed",
        "words": {
            language: {"mistake": message("class.other_problem", language, {"problem": named}), "details": []}
            if is_for_another
            else _words_on_fault(problem, verdict, fault, comparison, language)
            for language in LANGUAGES
        },
        "mistakes": [] if is_for_another else list(verdict.hints),
        "link": encode_case(fault.case, problem.id, comparison.shown),
        "size": "{}×{}".format(*size_of(fault.case)),
        "input": text.rstrip("\n") if len(text) <= MOST_INPUT_LETTERS else "",
    }


def _words_on_pass(verdict: Verdict, language: str) -> GradeWords:
    tried = message("class.tried", language, {"total": sum(verdict.tried.values())})
    if verdict.reached is None:
        return {"mistake": "", "details": [tried]}
    height, width = verdict.reached
    return {
        "mistake": message("class.left_out", language, {"height": height, "width": width}),
        "details": [tried, message("class.left_out_why", language, {})],
    }


def _words_on_fault(
    problem: Problem, verdict: Verdict, fault: Trial, comparison: Comparison, language: str
) -> GradeWords:
    def say(key: str, /, **values: object) -> str:
        return message(key, language, values)

    answers = {"expected": on_one_line(fault.expected), "got": got(problem, fault, language)}
    pointed = difference(fault, comparison, language)
    mistake = "; ".join(say("mistake." + hint) for hint in verdict.hints)
    if not mistake:
        key = "class.unfinished" if verdict.is_cut_short else "class.unknown"
        mistake = say(key + "_at", difference=pointed) if pointed else say(key, **answers)
    details = [pointed or say("class.answers", **answers)]
    details += [hint_words(problem, hint, language) for hint in verdict.hints]
    details += [say(key, **values) for key, values in remarks_on(verdict)]
    if may_pass_by_luck(fault):
        mistake = say("class.by_luck", mistake=mistake)
    return {"mistake": mistake, "details": details}
