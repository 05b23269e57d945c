"""A hint's words, which may be a problem's own."""

from solver.problems import Problem


def hint_key(problem: Problem, hint: str) -> str:
    own = [wording for wording in problem.wordings if wording.rpartition("_")[0] == hint]
    return "check.hint_" + (own[0] if own else hint)


def hint_values(problem: Problem) -> dict[str, object]:
    return {"floor": problem.symbols[0], "wall": problem.symbols[1], "largest": problem.largest}
