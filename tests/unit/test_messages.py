import json
import re
import string

from solver.generators import GENERATORS
from solver.rules import RULES, all_pieces
from tools.project import ROOT


def texts_of(*patterns):
    return [path.read_text("utf-8") for pattern in patterns for path in sorted(ROOT.glob(pattern))]


SHARES = [json.loads(text) for text in texts_of("solver/**/messages.json", "ui/**/messages.json")]
TABLE = {key: entry for share in SHARES for key, entry in share.items()}
CODE = "".join(texts_of("solver/**/*.py", "ui/**/*.py"))


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_every_message_stands_once_in_both_languages_with_the_same_values():
    assert len(TABLE) == sum(map(len, SHARES))
    for key, entry in TABLE.items():
        assert set(entry) == {"en", "ko"}, key
        assert fields(entry["en"]) == fields(entry["ko"]), key


def test_every_key_that_is_used_is_in_the_table():
    groups = "|".join({key.split(".")[0] for key in TABLE})
    markup = "".join(texts_of("index.html", "ui/**/*.html"))
    used = set(re.findall(rf'"((?:{groups})\.\w*[a-zA-Z])"', CODE))
    used |= set(re.findall(r'data-(?:text|label)="([^"]+)"', markup))
    used |= {f"kind.{kind}{ending}" for kind in GENERATORS for ending in ("", "_about")}
    used |= {f"rule.{rule.name}{ending}" for rule in RULES for ending in ("", "_about")}
    used |= {"piece." + chr(piece.letter) for piece in all_pieces()}
    assert {key for key in used - set(TABLE) if not key.endswith((".json", ".txt", ".py"))} == set()


def test_every_error_and_note_of_the_solver_is_in_the_table():
    code = "".join(texts_of("solver/**/*.py"))
    errors = re.findall(
        r'(?:Maze|Problem|Format|Picture|Generator|Check|Command|Strategy)Error\(\s*"(\w*[a-z])"', code
    )
    notes = re.findall(r'(?:\b[Nn]ote\(|remark\(\s*[\w.]+, )\s*"(\w+)"', code)
    assert len(errors) > 60 < 3 * len(notes)
    assert {"error." + key for key in errors} | {"note." + key for key in notes} <= set(TABLE)
