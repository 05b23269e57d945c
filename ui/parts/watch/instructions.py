"""What the quiz asks, with all that a learner needs to work out the cell that this search takes next."""

from solver.strategies.replay import Replay
from ui.parts.watch.sentences import seeks_lever
from ui.parts.watch.verdicts import Words


def instruction(replay: Replay) -> list[Words]:
    """Return the question, and then the sentences that define its terms on this maze."""
    strategy, grid = replay.trace.strategy, replay.trace.maze
    if strategy.rank:
        return [("quiz.ask_" + strategy.rank, {})] + _estimate(replay)
    if strategy.frontier == "heap":
        return [("quiz.ask_heap", {})]
    rules = grid.rules
    question = "quiz.ask_ends" if strategy.sides == "ends" else "quiz.ask_queue"
    words: list[Words] = [(question, {"order": ", ".join(rules.directions)})]
    if strategy.goal == "spread":
        words.append(("quiz.sources_first", {}))
    if strategy.marks_late:
        words.append(("quiz.joins_unmarked", {}))
    if rules.has_fire:
        words.append(("quiz.not_burning", {}))
    if strategy.sides == "held" and not grid.is_even:
        if strategy.frontier == "deque":
            words.append(("quiz.free_first", {}))
        words.append(("quiz.joins_again", {}))
        if rules.turn_price:
            words.append(("quiz.each_heading", {}))
    return words


def is_estimate_by_levers(replay: Replay) -> bool:
    """Return whether a cell's estimate depends on which levers have been pulled."""
    strategy, grid = replay.trace.strategy, replay.trace.maze
    has_estimate = strategy.rank is not None and not _is_estimate_zero(replay)
    return has_estimate and strategy.sides == "held" and bool(grid.course.levers)


def _is_estimate_zero(replay: Replay) -> bool:
    """Return whether A* estimates 0 everywhere, as it must where the rest of the way might be free."""
    return replay.trace.strategy.rank == "total" and replay.trace.maze.least_price == 0


def _estimate(replay: Replay) -> list[Words]:
    if _is_estimate_zero(replay):
        return [("quiz.estimate_zero", {})]
    grid = replay.trace.maze
    levers = grid.course.levers
    target = "edge" if grid.rim else "exits" if len(grid.exits) > 1 else "exit"
    if replay.trace.strategy.sides != "held" and seeks_lever(replay):
        target = "lever"
    words: list[Words] = [("quiz.estimate", {"target": target, "measure": grid.measure})]
    if is_estimate_by_levers(replay):
        words.append(("quiz.by_levers" if len(levers) > 1 else "quiz.by_lever", {}))
    return words
