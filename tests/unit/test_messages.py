import json
import re
import string

import pytest

from solver.generators.kinds import GENERATORS
from solver.generators.shapes import SHAPES
from solver.generators.variants import DIFFICULTIES
from solver.messages import message
from solver.rules import all_pieces
from solver.rules.table import RULES
from solver.strategies import STRATEGIES
from tools.project import ROOT
from ui.sharing.offers import NAMES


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
    used |= {f"kind.{kind}{ending}" for kind in GENERATORS for ending in ("", "_short", "_about")}
    used |= {"watch.does_" + name for name in STRATEGIES} | {"share.send_" + name for name in NAMES}
    used |= {"level." + name for name in DIFFICULTIES} | {"shape." + name for name in SHAPES}
    used |= {f"rule.{rule.name}{ending}" for rule in RULES for ending in ("", "_about")}
    used |= {"piece." + piece.message_id for piece in all_pieces()}
    assert {key for key in used - set(TABLE) if not key.endswith((".json", ".txt", ".py"))} == set()


def test_every_error_and_note_of_the_solver_is_in_the_table():
    code = "".join(texts_of("solver/**/*.py"))
    errors = re.findall(
        r'(?:Maze|Problem|Format|Picture|Generator|Check|Command|Strategy)Error\(\s*"(\w*[a-z])"', code
    )
    notes = re.findall(r'(?:\b[Nn]ote\(|remark\(\s*[\w.]+, )\s*"(\w+)"', code)
    assert len(errors) > 60 < 3 * len(notes)
    assert {"error." + key for key in errors} | {"note." + key for key in notes} <= set(TABLE)


# Which of a pair is right depends on the sound before it. After a bracket, that is the word's before it.
PARTICLES = "이|가|은|는|을|를|과|와|으로|로"
DOUBLED = rf"\((?:으|이)\)|(?:{PARTICLES})(?:\((?:{PARTICLES})\)|/(?:{PARTICLES})(?![가-힣]))"
AFTER_A_VALUE = rf"""\w\.?}}[”’"']?(?!가지)(?:{PARTICLES}|나|라|란|랑|여|예요|였|며)"""


def guesses_a_particle(text):
    return bool(re.search(f"{DOUBLED}|{AFTER_A_VALUE}", text))


@pytest.mark.parametrize(
    "text",
    ["{n}(으)로", "“{n}”을(를)", "값이(가)", "값은/는 ", "{n}는", "“{n}”이", "{n:rule.}과", "{n}이어야"],
)
def test_a_doubled_or_guessed_particle_is_noticed(text):
    assert guesses_a_particle(text)


def test_no_korean_message_doubles_a_particle_or_guesses_it_after_a_value():
    assert [key for key, entry in TABLE.items() if guesses_a_particle(entry["ko"])] == []


def test_no_message_speaks_of_the_engine():
    assert [
        key for key, entry in TABLE.items() if re.search("(?i)engine|엔진", " ".join(entry.values()))
    ] == []


def test_ids_are_said_by_their_names_where_the_table_has_them():
    said = message("error.rules_do_not_fit", "ko", {"height": 3, "width": 3, "rules": "keys, break=2, tar"})
    assert "(열쇠와 문, 벽 부수기 2, tar)" in said


def test_a_field_that_asks_for_names_has_some_and_leaves_the_solvers_english_alone():
    for key, entry in TABLE.items():
        for language, template in entry.items():
            for prefix in re.findall(r"{\w+:(\w+\.\w*)}", template):
                assert any(other.startswith(prefix) for other in TABLE), key
                assert language == "ko" or not key.startswith(("error.", "note.")), key


def test_every_strategy_has_a_description_for_a_maze_with_no_lever():
    for name in STRATEGIES:
        words = TABLE.get(f"watch.about_{name}_plain") or TABLE[f"watch.about_{name}"]
        assert not re.search(r"\bL(?![a-z])|lever|\bleg\b|레버", " ".join(words.values())), name
