"""The benchmark's mazes, and how a result is written down."""

from dataclasses import dataclass

from solver.generators import generate

# Every run has a maze of its own, so nothing can be remembered from one to the next.
SEEDS = range(5)
KINDS = ("open", "25% walls", "perfect")
WALLED_IN = {"lever walled in": "L", "exit walled in": "E"}


def rows_of(kind: str, side: int, seed: int) -> list[str]:
    """The marks lie by three corners. The walled-in kinds have 25% walls otherwise."""
    if kind == "perfect":
        return generate("backtracker", side, side, seed).rows()
    rows = generate("random", side, side, seed, density=0 if kind == "open" else 0.25).rows()
    if kind not in WALLED_IN:
        return rows
    row, column = divmod("".join(rows).index(WALLED_IN[kind]), side)
    for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if 0 <= r < side and 0 <= c < side:
            rows[r] = rows[r][:c] + "X" + rows[r][c + 1 :]
    return rows


@dataclass
class Row:
    what: str
    ours: str
    beside: str
    figure: float
    most: float | None = None  # The target, where there is one.

    def __str__(self) -> str:
        verdict = (
            "" if self.most is None else f"≤ {self.most:g}: {'met' if self.figure <= self.most else 'MISSED'}"
        )
        figure = f"{self.figure:.3g}" if self.figure < 1000 else f"{self.figure:.0f}"
        return f"| {self.what} | {self.ours} | {self.beside} | {figure} | {verdict} |"


def ms(milliseconds: float) -> str:
    return f"{milliseconds:.2f} ms" if milliseconds < 10 else f"{milliseconds:,.0f} ms"


def agree(*answers: int) -> None:
    if len(set(answers)) > 1:
        raise AssertionError(f"The answers differ: {answers}")
