"""Whether a cell is the one that a search takes next, and why. The words themselves are in messages.json."""

from typing import Any, Literal, TypeAlias, TypedDict

from solver.maze import Position
from solver.rules.classic import WALL
from solver.strategies.replay import UNSEEN, Replay
from solver.strategies.steps import SEED

# A message's key, and its values.
Words: TypeAlias = tuple[str, dict[str, Any]]


class QuizVerdict(TypedDict):
    """The outcome of a try at a question, and the sentences that explain it."""

    outcome: Literal["right", "wrong", "shown"]
    words: list[Words]


def verdict(replay: Replay, cell: Position | None) -> QuizVerdict:
    """Judge a cell as the next to be taken, with the replay standing just before that step.

    With None for the cell, the learner asks to be shown which it is.
    """
    trace, take = replay.trace, replay.number + 1
    first, side = trace.entries[take], trace.step(take)[3]
    values = {"cell": str(cell), "next": str(trace.cell(take))}
    if cell is None or cell == trace.cell(take):
        key, figures = _why_first(replay, first)
        opening = "quiz.right" if cell else "quiz.shown"
        return {"outcome": "right" if cell else "shown", "words": [(opening, {}), (key, figures | values)]}

    waiting = replay.in_order(replay.waiting(), replay.frontier_size)
    own = next((entry for entry in waiting if trace.cell(entry) == cell), None)
    if own is None:
        key, figures = _why_absent(replay, cell), {}
    elif trace.strategy.frontier == "heap":
        figures = _figures(replay, own) | {"least": replay.priority(first)[0]}
        if figures["rank"] == figures["least"]:
            # Which of equals a heap gives first is no part of the method.
            is_nearer = trace.strategy.rank == "total" and replay.priority(first)[1] < figures["guess"]
            tie = "quiz.tie_nearer" if is_nearer else "quiz.tie"
            return {"outcome": "right", "words": [("quiz.right", {}), (tie, figures | values)]}
        key = "quiz.larger_" + (trace.strategy.rank or "cost")
    elif trace.strategy.sides != "ends":
        key, figures = _why_behind(replay, own, waiting)
    elif trace.step(own)[3] == side:
        key, figures = _why_behind(replay, own, [entry for entry in waiting if trace.step(entry)[3] == side])
    else:
        key, figures = "quiz.other_end", {}
    return {"outcome": "wrong", "words": [("quiz.wrong", {}), (key, figures | values)]}


def _figures(replay: Replay, entry: int) -> dict[str, Any]:
    distance, rank = replay.trace.distances[entry], replay.priority(entry)[0]
    return {"distance": distance, "rank": rank, "guess": rank - distance}


def _why_first(replay: Replay, first: int) -> Words:
    strategy = replay.trace.strategy
    if strategy.frontier == "heap":
        return "quiz.least_" + (strategy.rank or "cost"), _figures(replay, first)
    if strategy.frontier == "deque" and replay.is_free(first):
        return "quiz.first_free", {}
    return "quiz.first_stack" if strategy.frontier == "stack" else "quiz.first_queue", {}


def _why_behind(replay: Replay, own: int, waiting: list[int]) -> Words:
    """Say why an entry is not next. `waiting` is its queue, stack or deque, in the order of leaving."""
    trace, first = replay.trace, waiting[0]
    holder, turn = trace.strategy.frontier, replay.turn(own)
    figures = {
        "ahead": waiting.index(own),
        "turn": turn,
        "order": ", ".join(trace.maze.rules.directions),
    }
    if holder == "deque" and replay.is_free(first):
        return "quiz.behind_free", figures
    if trace.codes[own] == SEED:
        return "quiz.behind_source", figures
    if turn == replay.turn(first):
        return "quiz.under_sibling" if holder == "stack" else "quiz.behind_sibling", figures
    if holder == "stack":
        return "quiz.under", figures
    is_as_near = trace.strategy.goal != "regions" and trace.distances[own] == trace.distances[first]
    return "quiz.behind_equal" if is_as_near else "quiz.behind", figures


def _why_absent(replay: Replay, cell: Position) -> str:
    trace, rules = replay.trace, replay.trace.maze.rules
    index = cell[0] * trace.maze.width + cell[1]
    piece = rules.pieces[ord(trace.maze.maps[cell[0]][cell[1]])]
    seen = [replay.letter(slot) != UNSEEN for slot in range(index, trace.slot_count, trace.area)]
    is_new_to_leg = replay.leg and not trace.is_flood and not seen[replay.leg]
    was_refused = trace.refusals.get((replay.leg, cell), len(trace)) <= replay.number
    if was_refused and (is_new_to_leg or not any(seen)):
        return "quiz.burning"
    if is_new_to_leg and any(seen):
        return "quiz.forgotten"
    if any(seen):
        has_layers = len(trace.holdings) > 1 or (trace.strategy.sides == "layers" and trace.maze.lever)
        return "quiz.taken_in_layers" if has_layers else "quiz.taken"
    if piece.letter == WALL:
        return "quiz.unbroken" if rules.breaks else "quiz.wall"
    if piece.needs:
        return "quiz.door"
    return "quiz.no_stop" if rules.slides else "quiz.unseen"
