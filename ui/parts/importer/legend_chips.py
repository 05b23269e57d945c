"""The legend on the import card: for each symbol, a menu that shows its meaning and can change it."""

from collections.abc import Callable
from typing import Any

from solver.rules import rulebook
from ui.parts.importer.imported import Legend
from ui.platform import dom
from ui.platform.texts import texts

# The letters that a menu can offer, each with its name.
_NAMES = (
    ("", "unknown"),
    ("X", "wall"),
    ("O", "open"),
    ("S", "start"),
    ("L", "lever"),
    ("E", "exit"),
    ("F", "fire"),
)
_BLANKS = {" ": "import.space", "": "import.empty"}
_OPPOSITE = {"X": "O", "O": "X"}


class LegendChips:
    """Shows a legend as chips. `set_legend` gets the letters that the person chooses for symbols."""

    def __init__(self, set_legend: Callable[[dict[str, str]], None]) -> None:
        self.legend: Legend = []
        self._set_legend = set_legend
        self._box, self._swap = dom.element("import-legend"), dom.element("import-swap")
        self._menus: dict[str, Any] = {}
        dom.on_click(self._swap, self._swap_walls)

    def show(self, legend: Legend, can_swap: bool, rules: str) -> None:
        """Show a legend for a maze under these rules. Chips of the same symbols stay, and keep the focus."""
        self.legend, pieces = legend, rulebook(rules).pieces
        if sorted(self._menus) != sorted([meaning[0] for meaning in legend]):
            for menu in self._menus.values():
                menu.parentNode.remove()
            self._menus = {symbol: self._chip(symbol) for symbol, _, _ in legend}
        for symbol, cells, letter in legend:
            menu = self._menus[symbol]
            menu.value = letter or ""
            menu.parentNode.classList.toggle("unknown", not letter)
            for option in dom.each("option", menu):
                piece = pieces.get(ord(option.value)) if option.value else None
                option.hidden = bool(option.value) and piece is None
                option.disabled = piece is None or 0 < piece.most < cells
        letters = [meaning[2] for meaning in legend]
        self._swap.hidden = not (can_swap and "X" in letters and "O" in letters)
        self._box.hidden = not legend

    def _chip(self, symbol: str) -> Any:
        options = [texts.say(dom.make("option", value=letter), "import." + name) for letter, name in _NAMES]
        menu = dom.make("select", *options, data_symbol=symbol)
        name = texts.say(dom.make("span"), _BLANKS[symbol]) if symbol in _BLANKS else dom.make("code", symbol)
        self._swap.before(dom.make("label", name, menu))
        dom.on(menu, "change", lambda _: self._set_legend({symbol: menu.value}))
        return menu

    def _swap_walls(self) -> None:
        self._set_legend(
            {symbol: _OPPOSITE[letter] for symbol, _, letter in self.legend if letter in _OPPOSITE}
        )
