"""The cards from which a kind of maze is chosen. Each has a small maze that its generator has made."""

import re
from functools import cache

from solver.generators import generate
from solver.generators.kinds import GENERATORS

# In cells: for a maze of corridors, and for open ground, whose look needs more of them.
LATTICE_SIDE, OPEN_SIDE = 15, 25
SEED = 2


@cache
def kind_cards() -> list[str]:
    """Return a radio button for each kind, with its picture and its short name."""
    return [_card(name, kind.is_lattice) for name, kind in GENERATORS.items()]


def _card(name: str, is_lattice: bool) -> str:
    attributes = f'id="kind-{name}" value="{name}" data-label="kind.{name}"'
    radio = f'<input type="radio" {attributes}{" data-lattice" if is_lattice else ""}>'
    picture = _picture(name, LATTICE_SIDE if is_lattice else OPEN_SIDE)
    return f'<label>{radio}{picture}<span data-text="kind.{name}_short"></span></label>'


def _picture(kind: str, side: int) -> str:
    """Return a small maze as SVG: a line along each run of floor, on a ground of wall."""
    rows = generate(kind, side, side, SEED).rows()
    runs = [
        f"M{run.start() + 1} {number}.5h{len(run.group())}"
        for number, row in enumerate(rows, 1)
        for run in re.finditer("[^X]+", row)
    ]
    return f'<svg viewBox="0 0 {side + 2} {side + 2}" aria-hidden="true"><path d="{"".join(runs)}"/></svg>'
