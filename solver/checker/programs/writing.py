"""Writes a test program: a language's template, with the person's code, the cases and the words to print."""

from functools import cache
from urllib.parse import quote

from solver import link
from solver.checker.fingerprints import FINGERPRINT_MODULUS
from solver.checker.programs.answers import MODULUS, VERSION
from solver.checker.programs.cases import cases_after_stop, cases_of, digest_of
from solver.checker.programs.table_texts import table_texts
from solver.checker.programs.template import Blanks, filled, template_named
from solver.checker.trials import cells_in, time_limit
from solver.languages import LANGUAGES, Language
from solver.languages.cpp.source import STACK_BYTES
from solver.languages.language import TEXT
from solver.languages.local_files import files_in
from solver.messages import message
from solver.problems import Problem
from solver.problems.forms.form import Case

# After a fault the program gathers outcomes for a hint: for so long, or until the code was stopped so often.
SECONDS_AFTER_FAULT = 20
MOST_STOPS = 3
# It also ends once its link is this long, which leaves room for the outcome that took it past.
LONGEST_LINK = link.CHAT_LIMIT - 40
# A longer input is not printed. Every form writes a 100×100 maze in fewer characters.
LONGEST_SHOWN = 45_000
# Where an answer has more items than this, the program points at the first difference.
MOST_ITEMS_AT_A_GLANCE = 3
# What a program can say. Each has the message "program." + name, and the blank of its name in capitals.
WORDS = (
    "passed",
    "failed",
    "too_big",
    "expected",
    "got",
    "difference",
    "nothing",
    "printed",
    "out_of_time",
    "out_of_memory",
    "silent",
    "crashed",
    "on_line",
    "open_link",
    "uses_file",
    "forbidden",
)


def write_program(problem: Problem, language_id: str, code: str, base: str, speech: str = "en") -> str:
    """Return the test program around some code.

    `base` is the page's address, and `speech` the language in which the program reports.
    """
    language, is_program = LANGUAGES[language_id], problem.signature.is_program
    code = code.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip()
    fitted = language.fit_into_test_program(code, problem.signature)
    read, written = files_in(code, language)
    address = quote(base.partition("#")[0], safe="%/:?=&@+,;[]")
    texts = _words(problem, speech) | {
        "BEFORE_MAZE": f"{address}#problem={problem.id}&",
        "BEFORE_OUTCOMES": f"&tab=check&answers={VERSION}.{digest_of(problem)}.",
    }
    numbers = {
        "SECONDS_AFTER_FAULT": SECONDS_AFTER_FAULT,
        "MOST_STOPS": MOST_STOPS,
        "LONGEST_LINK": LONGEST_LINK,
        "LONGEST_SHOWN": LONGEST_SHOWN,
        "MOST_ITEMS_AT_A_GLANCE": MOST_ITEMS_AT_A_GLANCE,
        "MODULUS": MODULUS,
        "FINGERPRINT_MODULUS": FINGERPRINT_MODULUS,
        "STACK_MEGABYTES": STACK_BYTES >> 20,
        "READING_LINE": read.line,
        "WRITING_LINE": written.line,
    }
    blanks = {**fitted, "CALLER": fitted["CALLER"].rstrip(), "PROBLEM": problem.id}
    blanks |= {name: language.literal(TEXT, text) for name, text in texts.items()}
    blanks |= {name: str(number) for name, number in numbers.items()}
    conditions = {"program": is_program, "function": not is_program}
    template = template_named(language.program_file)
    return filled(template, blanks, conditions, {"cases": _table(problem, language)})


def _words(problem: Problem, speech: str) -> dict[str, str]:
    cases = cases_of(problem)
    values = {
        "problem": problem.id,
        "count": sum(map(len, cases)),
        "size": _size_of(max(((maze,) for case in cases for maze in case), key=cells_in)),
    }
    return {name.upper(): message("program." + name, speech, values) for name in WORDS}


@cache
def _table(problem: Problem, language: Language) -> list[Blanks]:
    """Return the blanks of each case."""
    after_stop = set(cases_after_stop(problem))
    table: list[Blanks] = []
    for case in cases_of(problem):
        texts = table_texts(problem, case)
        table.append(
            {
                "INPUT": language.literal(TEXT, texts.input),
                "ANSWER": language.literal(TEXT, texts.answer),
                "SIZE": language.literal(TEXT, _size_of(case)),
                "SECONDS": str(time_limit(problem, case)),
                "EXPLAINS_STOP": "true" if case in after_stop else "false",
                "MAZE": language.literal(TEXT, texts.link),
            }
        )
    return table


def _size_of(case: Case) -> str:
    return "+".join(f"{maze.height}x{maze.width}" for maze in case)
