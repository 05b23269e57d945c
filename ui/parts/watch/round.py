"""The score of a round of the quiz. There is no DOM in here."""

QUESTIONS_A_ROUND = 10


class QuizRound:
    """The questions that have been tried in one round. Each counts once, by its first try.

    `tries` has the step and the first outcome of each: "right", "wrong" or "shown". The learner has moved
    on from the first `done` of them.
    """

    def __init__(self, tries: list[tuple[int, str]] | None = None, done: int = 0) -> None:
        self.tries, self.done = tries or [], done
        self.solved = self.counts()["right"]  # How many right answers there were, also after a wrong try.

    @property
    def is_full(self) -> bool:
        return self.done == QUESTIONS_A_ROUND

    def answer(self, step: int, outcome: str) -> None:
        """Note a try at the current question. After a wrong one, the question stays."""
        if self.done == len(self.tries):
            self.tries.append((step, outcome))
        self.solved += outcome == "right"
        if outcome != "wrong":
            self.done += 1

    def go_back(self) -> int:
        """Make the last question the current one again, and return its step."""
        self.done -= 1
        return self.tries[self.done][0]

    def counts(self) -> dict[str, int]:
        """Return how many questions had each outcome."""
        outcomes = [outcome for _, outcome in self.tries]
        return {name: outcomes.count(name) for name in ("right", "wrong", "shown")}
