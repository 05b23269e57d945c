"""A piece's icon among words."""

from typing import Any

from ui.platform import dom


def small_icon(name: str) -> Any:
    holder = dom.make("span", aria_hidden="true")
    holder.innerHTML = f'<svg class="piece" viewBox="0 0 24 24"><use href="#i-{name}"/></svg>'
    return holder
