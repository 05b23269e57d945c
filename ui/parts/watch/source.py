"""The strategy's source, with the line of the current step highlighted."""

from typing import Any

from ui.parts.watch.jobs import StrategySource
from ui.platform import dom


class SourceView:
    def __init__(self) -> None:
        self._box = dom.element("watch-source")
        # On a phone the source is out of sight of the controls, so its line is repeated beside them.
        self._echo = dom.element("watch-line")
        self._strategy: StrategySource | None = None
        self._lit: Any = None

    def show(self, strategy: StrategySource) -> None:
        if strategy is not self._strategy:
            self._strategy, self._lit = strategy, None
            self._box.replaceChildren(*[_line(text) for text in strategy["lines"]])
            self._box.scrollTop = 0

    def highlight(self, line_in_file: int | None) -> None:
        if self._lit is not None:
            self._lit.removeAttribute("aria-current")
        if line_in_file is None or self._strategy is None:
            self._lit, self._echo.textContent = None, ""
            return
        index, box = self._strategy["line_of_step"][str(line_in_file)], self._box
        line = self._lit = box.children.item(index)
        line.setAttribute("aria-current", "step")
        self._echo.textContent = self._strategy["lines"][index].strip()
        # Not scrollIntoView, which would scroll the page too, and take the board out of sight.
        above = line.offsetTop - line.offsetHeight
        below = line.offsetTop + 2 * line.offsetHeight - box.clientHeight
        box.scrollTop = max(below, min(box.scrollTop, above))


def _line(text: str) -> Any:
    code = text.lstrip()
    indent = len(text) - len(code)
    # The indentation is drawn at half width, to fit the panel, but copies as it is.
    line = dom.make("div", dom.make("span", " " * indent), style=f"--indent:{indent}")
    at = 0 if code.startswith('"""') else (code + "#").find("#")
    line.append(code[:at], dom.make("i", code[at:]) if code else dom.make("br"))
    return line
