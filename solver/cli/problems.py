"""The `problems` command, which lists the problems, or shows one's statement or its model solution."""

import argparse
import re
import sys
import unicodedata

from solver.cli.words import CommandError, say
from solver.languages.python import PYTHON
from solver.messages import LANGUAGES, message
from solver.problems import PROBLEMS, Problem, problem_named
from solver.problems.models import models_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", nargs="?", metavar="ID", help=say("help.problem_shown"))
    parser.add_argument("--solution", action="store_true", help=say("help.problem_solution"))


def run(arguments: argparse.Namespace) -> int:
    if arguments.problem is None:
        if arguments.solution:
            raise CommandError("solution_needs_problem")
        _print_list()
    elif arguments.solution:
        # Python reads a file as UTF-8, whatever the console has.
        sys.stdout.buffer.write(solution_file(problem_named(arguments.problem)).encode())
    else:
        _print_statement(problem_named(arguments.problem))
    return 0


def solution_file(problem: Problem) -> str:
    """Return a problem's model solutions as one file to submit. Each further way gets a name of its own."""
    (_, code), *others = models_of(problem)
    name = problem.signature.name
    for way, other in others:
        values = {"name": name, "renamed": f"{name}_{way}"}
        heading = "".join(f"# {message('model.other_way', each, values)}\n" for each in LANGUAGES)
        code += "\n\n" + heading + re.sub(rf"\bdef {name}\(", f"def {values['renamed']}(", other)
    return code


def _print_list() -> None:
    """Print a line for each problem, in three columns: its id, its title and its address."""
    titles = [say("problem." + problem.id) for problem in PROBLEMS]
    id_width, title_width = max(len(problem.id) for problem in PROBLEMS), max(map(_width_of, titles))
    for problem, title in zip(PROBLEMS, titles, strict=True):
        padding = " " * (title_width - _width_of(title))
        print(f"{problem.id:{id_width}}  {title}{padding}  {problem.address}")


def _width_of(text: str) -> int:
    """Return the columns that a text takes in a terminal, where a Korean letter takes two."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _print_statement(problem: Problem) -> None:
    print(say("problem." + problem.id), problem.address, "", say("about." + problem.id), sep="\n")
    print("", PYTHON.starter(problem.signature).rstrip(), sep="\n")
    for case in map(problem.cases.written_case, problem.cases.examples):
        output = problem.output(case).replace("\n", "\n   ")
        print("", problem.input_text(case).rstrip(), f"=> {output}", sep="\n")
