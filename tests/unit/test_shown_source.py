"""The source that Watch and Watch my code show: its colours, and Watch's comments in Korean."""

import ast
import html
import io
import json
import re
import tokenize

import pytest

from tests.interpreters import run_on
from tools.imports import read
from tools.listings import KOREAN, listings
from tools.project import ROOT
from ui.stepping.syntax import coloured

TOKEN = re.compile(r'<span class="tok-(\w+)">(.*?)</span>')
LISTINGS = {listing["name"]: listing for versions in listings().values() for listing in versions}
SOLUTIONS = [path.read_text("utf-8") for path in sorted(ROOT.glob("tests/solutions/*/right/*.py"))]


def tokens(source):
    return [[f"{kind} {text}" for kind, text in TOKEN.findall(line)] for line in coloured(source.split("\n"))]


def remarks(lines):
    """Return the comments and docstrings, as Python itself finds them."""
    found = tokenize.generate_tokens(io.StringIO("\n".join(lines)).readline)
    return [token.string for token in found if token.string.startswith(("#", '"""'))]


def test_each_kind_of_token_has_its_colour():
    assert tokens("def go(x1, 칸2=1.5): return x1 in rb'#' or True  # it's 7") == [
        [
            *("keyword def", "definition go", "number 1.5", "keyword return", "keyword in"),
            *("string rb'#'", "keyword or", "number True", "comment # it's 7"),
        ]
    ]


def test_a_string_runs_on_only_where_python_lets_it():
    assert tokens('a = """if\n# "\n\nb""" if "\\"" else "c\\\nd" + "open\nnot') == [
        ['string """if'],
        ['string # "'],
        [],
        ['string b"""', "keyword if", 'string "\\""', "keyword else", 'string "c\\'],
        ['string d"', 'string "open'],
        ["keyword not"],
    ]


def test_source_stays_text_and_micropython_colours_it_alike():
    lines = ["def <img src=x> &lt; '</span><b>' # <i> 미로", *"\n".join(SOLUTIONS).split("\n")]
    marked = coloured(lines)
    bare = [TOKEN.sub(r"\2", line) for line in marked]
    assert "<" not in "".join(bare)
    assert [html.unescape(line) for line in bare] == lines
    code = "from ui.stepping.syntax import coloured\nprint(json.dumps(coloured(data)))"
    assert run_on("micropython", code, lines, part="watch") == marked


@pytest.mark.parametrize("name", LISTINGS)
def test_in_korean_every_comment_is_korean_and_the_code_keeps_its_lines(name):
    english, korean = LISTINGS[name]["lines"].values()
    assert len(remarks(korean)) == len(remarks(english)) > 0
    assert [remark for remark in remarks(korean) if not re.search("[가-힣]", remark)] == []
    assert [re.split('#|"""', line)[0] for line in korean] == [re.split('#|"""', line)[0] for line in english]
    ast.parse("\n".join(korean))


def test_no_translation_outlives_its_comment():
    lines = [listing["lines"]["en"] for listing in LISTINGS.values()]
    for listing in LISTINGS.values():
        lines += [changes["en"].values() for changes in listing["rewordings"].values()]
    shown = {remark.strip('#" ') for each in lines for remark in remarks(each)}
    assert shown == set(json.loads(read(KOREAN)))
