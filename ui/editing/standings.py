"""How the person has done on each problem. See docs/reference/stored-formats.md."""

from typing import TYPE_CHECKING

from ui.editing import records

if TYPE_CHECKING:
    from ui.platform.storage import Storage

# From the worst to the best. A problem's standing only ever rises.
UNTRIED, FAULT, PASSED = STANDINGS = ("untried", "fault", "passed")


class Standings:
    """Keeps each problem's best verdict.

    Each verdict has a key of its own, so a fault in one browser tab cannot write over a pass in another.
    """

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage

    def of(self, problem: str) -> str:
        """Return the standing of the problem with this id."""
        reached = [standing for standing in (PASSED, FAULT) if self._storage.has(_key_of(problem, standing))]
        return reached[0] if reached else UNTRIED

    def tried(self) -> dict[str, str]:
        """Return the standing of each problem that has a verdict, by its id."""
        problems = {
            key[len(records.STANDING) :].partition(":")[0] for key in self._storage.keys(records.STANDING)
        }
        return {problem: self.of(problem) for problem in problems if self.of(problem) != UNTRIED}

    def has_reached(self, problem: str, standing: str) -> bool:
        """Tell whether a problem has this standing or a better one."""
        return STANDINGS.index(self.of(problem)) >= STANDINGS.index(standing)

    def raise_to(self, problem: str, standing: str) -> bool:
        """Give a problem this standing, unless it has a better one. Return False if the storage refuses."""
        return self.has_reached(problem, standing) or self._storage.put(_key_of(problem, standing), "1")

    def next_after(self, problem: str, order: list[str]) -> str | None:
        """Return the first problem after this one that is not passed, going round to the beginning."""
        at = order.index(problem)
        for other in order[at + 1 :] + order[:at]:
            if self.of(other) != PASSED:
                return other
        return None


def _key_of(problem: str, standing: str) -> str:
    return f"{records.STANDING}{problem}:{standing}"
