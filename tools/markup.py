"""What the build writes into the markup and the style sheet, from the one place where each is defined."""

import re

from solver.drawing.look import ICONS, THEMES
from solver.generators import GENERATORS
from solver.rules.classic import MARK_NAMES
from tools.imports import read


def filled(markup: str) -> str:
    icons = [
        f'<g id="i-{MARK_NAMES[mark]}" class="mark"><path d="{icon.outline}"/>'
        f'<text x="12" y="{icon.baseline}" font-size="{icon.font_size}">{chr(mark)}</text></g>'
        for mark, icon in ICONS.items()
    ]
    kinds = [f'<option value="{kind}" data-text="kind.{kind}"></option>' for kind in GENERATORS]
    for name, pieces in (
        ("icons", icons),
        ("generators", kinds),
        ("map", [read("ui/parts/map/markup.html")]),
    ):
        markup = markup.replace(f"<!-- {name} -->", "".join(pieces))
    return markup


def style_sheet() -> str:
    """page.css with its imports written out, which saves the first paint a round trip."""
    styles = [read("static/" + name) for name in re.findall(r'@import "(.+)";', read("static/page.css"))]
    light, dark = ("".join(f"--{name}:{pair[at]};" for name, pair in THEMES.items()) for at in (0, 1))
    return "\n".join([*styles, f":root{{{light}}}@media (prefers-color-scheme: dark){{:root{{{dark}}}}}"])
