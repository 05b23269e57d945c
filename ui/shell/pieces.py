"""A piece's icon among words."""

from typing import Any

from solver.rules.book import Piece
from ui.platform import dom


def small_icon(piece: Piece) -> Any:
    holder = dom.make("span", aria_hidden="true")
    holder.innerHTML = f'<svg class="piece" viewBox="0 0 24 24"><use href="#i-{piece.name}"/></svg>'
    return holder
