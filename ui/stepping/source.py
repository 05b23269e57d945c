"""Python source, with the line of the current step highlighted."""

from typing import Any

from ui.platform import dom


class SourceView:
    """Its elements' ids begin with the part's name."""

    def __init__(self, part: str) -> None:
        self._box = dom.element(part + "-source")
        # On a phone the source is out of sight of the controls, so its line is repeated beside them.
        self._echo = dom.element(part + "-line")
        self._lines: list[str] = []
        self._lit: Any = None

    def show(self, lines: list[str]) -> None:
        if lines != self._lines:
            self._lines, self._lit = lines, None
            self._box.replaceChildren()
            for text in lines:
                self._box.append(_line(text))
            self._box.scrollTop = 0

    def highlight(self, index: int | None) -> None:
        if self._lit is not None:
            self._lit.removeAttribute("aria-current")
        if index is None or not 0 <= index < len(self._lines):
            self._lit, self._echo.textContent = None, ""
            return
        box = self._box
        line = self._lit = box.children.item(index)
        line.setAttribute("aria-current", "step")
        self._echo.textContent = self._lines[index].strip()
        # Not scrollIntoView, which would scroll the page too, and take the board out of sight.
        margin = box.clientHeight // 5
        above = line.offsetTop - margin
        below = line.offsetTop + line.offsetHeight + margin - box.clientHeight
        box.scrollTop = max(below, min(box.scrollTop, above))


def _line(text: str) -> Any:
    code = text.lstrip()
    indent = len(text) - len(code)
    # The indentation is drawn at half width, to fit the panel, but copies as it is.
    line = dom.make("div", dom.make("span", " " * indent), style=f"--indent:{indent}")
    at = 0 if code.startswith('"""') else _comment_at(code)
    line.append(code[:at], dom.make("i", code[at:]) if code else dom.make("br"))
    return line


def _comment_at(code: str) -> int:
    """Not at a "#" that is a wall."""
    quote = ""
    for at, letter in enumerate(code if "#" in code else ""):
        if letter == "#" and not quote:
            return at
        if letter in "'\"" and quote in ("", letter):
            quote = "" if quote else letter
    return len(code)
