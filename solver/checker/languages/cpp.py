"""What building C++ takes with any compiler: fitting call.cpp to a signature, and reading a refusal."""

import re

from solver.checker.languages.complaints import refusal_in
from solver.checker.starters import declaration
from solver.checker.trials import CheckError
from solver.problems.signature import METHOD, Signature

FILE = "solution.cpp"
# C++20 takes names that older code uses, so it is only the second choice.
STANDARDS = ("-std=gnu++17", "-std=gnu++20")


def call_flags(signature: Signature) -> list[str]:
    if signature.is_program:
        return ["-DMAZE_ESCAPE_PROGRAM", "-DONLINE_JUDGE", "-DBOJ"]
    owner = "maze_escape_owner->" if signature.style == METHOD else ""
    grid = "maze_escape_input." + ("ints" if signature.has_ints else "strings")
    call = f"{owner}{signature.name}({grid}{',maze_escape_input.number' * bool(signature.number)})"
    return [f"-DMAZE_ESCAPE_CALL={call}"] + ["-DMAZE_ESCAPE_METHOD"] * bool(owner)


def refusal(complaints: str, signature: Signature) -> CheckError:
    complaints = complaints.replace("./" + FILE, FILE)
    first = re.search(r"^.*error: ", complaints, re.M)
    lacks_main = re.search(r"undefined (?:reference to|symbol:) .?(?:Win)?[mM]ain\b|\"_main\"", complaints)
    if lacks_main or (first and re.search("call.cpp|<command.line>", first[0])):
        return CheckError("check_missing", detail=declaration("cpp", signature))
    return refusal_in(complaints, FILE)
