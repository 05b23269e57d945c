"""What the build writes into the markup and the style sheet, from the one place where each is defined."""

import json
import re
from collections.abc import Iterable
from functools import cache
from html import escape

from solver.drawing.look import ICONS, PIECES, THEMES
from solver.generators.shapes import SHAPES
from solver.generators.variants import DIFFICULTIES
from solver.languages import LANGUAGES
from solver.problems import GROUPS, PROBLEMS, Problem
from solver.rules import pieces_added_by
from solver.rules.book import Piece
from solver.rules.table import RULES
from solver.strategies import STRATEGIES
from tools.imports import read
from tools.kind_cards import kind_cards
from tools.listings import listings


def filled(markup: str) -> str:
    """Return the markup with each `<!-- name -->` replaced by the elements that it stands for."""
    icons = [
        f'<g id="i-{PIECES[mark].name}" class="mark" style="fill:var(--{PIECES[mark].name})">'
        f'<path d="{icon.outline}"/>'
        f'<text x="{icon.middle}" y="{icon.baseline}" font-size="{icon.font_size}">{chr(mark)}</text></g>'
        for mark, icon in ICONS.items()
    ]
    scores = [
        f'<tr id="watch-row-{name}"><th scope="row" data-text="watch.does_{name}"></th>{"<td></td>" * 3}</tr>'
        for name in STRATEGIES
    ]
    sources = [
        f'<data value="{name}">{escape(json.dumps(listing, ensure_ascii=False), quote=False)}</data>'
        for name, listing in listings().items()
    ]
    added = [piece for rule in RULES for piece in pieces_added_by(rule)]
    # Each door follows its key, so that a phone shows both without scrolling.
    added.sort(key=lambda piece: (not piece.is_mark, piece.gives or piece.needs))
    for name, pieces in (
        ("strategies", _options("watch.does_", STRATEGIES)),
        ("scores", scores),
        ("listings", sources),
        ("icons", icons),
        ("pieces", [_tool(piece) for piece in added if f'data-tool="{piece.name}"' not in markup]),
        ("generators", kind_cards()),
        ("difficulties", _options("level.", DIFFICULTIES)),
        ("shapes", _options("shape.", SHAPES)),
        ("problem list", _problem_sections()),
        ("examples", [_examples()]),
        (
            "languages run elsewhere",
            [" ".join(name for name in LANGUAGES if not LANGUAGES[name].runs_on_page)],
        ),
        ("map", [read("ui/parts/map/markup.html")]),
        ("sharing", [read("ui/sharing/markup.html")]),
    ):
        markup = markup.replace(f"<!-- {name} -->", "".join(pieces))
    return markup


def _options(keys: str, names: Iterable[str]) -> list[str]:
    return [f'<option value="{name}" data-text="{keys}{name}"></option>' for name in names]


def _problem_sections() -> list[str]:
    """Return the list of problems: a section for each idea, with a row for each of its problems."""
    return [
        f'<section aria-labelledby="idea-{idea}"><h3 id="idea-{idea}" data-text="idea.{idea}"></h3>'
        f'<p class="hint" data-text="idea.{idea}_about"></p>{"".join(map(_problem_row, problems))}</section>'
        for idea, problems in GROUPS
    ]


def _problem_row(problem: Problem) -> str:
    return (
        f'<button type="button" class="problem-row" value="{problem.id}" data-address="{problem.address}">'
        f'<span data-text="problem.{problem.id}"></span> <span class="standing"></span></button>'
    )


@cache
def _examples() -> str:
    """Return each problem's first example and its output as JSON, so that the page need not solve it."""
    examples = {}
    for problem in PROBLEMS:
        case = problem.cases.example(0)
        examples[problem.id] = problem.form.write(case, "\n ").rstrip(), problem.output(case)
    return escape(json.dumps(examples), quote=False)


def _tool(piece: Piece) -> str:
    """Return the tool bar's button for a piece."""
    name, letter = piece.name, chr(piece.letter)
    icon = f'<svg viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{name}"/></svg>'
    swatch = f'<span class="swatch" style="background:var(--under-{name})">{letter}</span>'
    classes = "icon" if piece.is_mark else "icon ground"
    return (
        f'<button type="button" class="{classes}" data-tool="{name}" data-letter="{letter}" hidden>'
        f"{icon if piece.is_mark else swatch}</button>"
    )


def style_sheet() -> str:
    """Return page.css with its imports written out, which saves a round trip, and without comments."""
    styles = [read("static/" + name) for name in re.findall(r'@import "(.+)";', read("static/page.css"))]
    styles = [re.sub(r"(?s)/\*.*?\*/", "", style) for style in styles]
    light, dark = ("".join(f"--{name}:{pair[at]};" for name, pair in THEMES.items()) for at in (0, 1))
    return "\n".join([*styles, f":root{{{light}}}:root[data-theme=dark]{{{dark}}}"])
