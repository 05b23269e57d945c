import json
import re
import string

from solver.errors import MESSAGES
from tools.project import ROOT

PARTS = [json.loads(path.read_text("utf-8")) for path in sorted(ROOT.glob("static/messages/*.json"))]
TABLE = {key: entry for part in PARTS for key, entry in part.items()}
MARKUP = "".join(path.read_text("utf-8") for path in [ROOT / "index.html", *ROOT.glob("static/**/*.html")])


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_every_message_is_in_both_languages_with_the_same_values():
    assert len(TABLE) == sum(map(len, PARTS))
    for key, entry in TABLE.items():
        assert set(entry) == {"en", "ko"}, key
        assert fields(entry["en"]) == fields(entry["ko"]), key


def test_every_refusal_of_the_core_can_be_translated():
    for key, template in MESSAGES.items():
        assert fields(TABLE["error." + key]["en"]) == fields(template), key


def test_every_key_that_the_page_uses_is_in_the_table():
    groups = "|".join({key.split(".")[0] for key in TABLE})
    code = "".join(path.read_text("utf-8") for path in ROOT.glob("ui/**/*.py"))
    jobs = {
        f"{path.stem}.{name}"
        for path in ROOT.glob("ui/jobs/*.py")
        for name in re.findall(r"^def (\w+)", path.read_text("utf-8"), re.M)
    }
    used = set(re.findall(rf'"((?:{groups})\.\w*[a-zA-Z])"', code)) - jobs
    used |= set(re.findall(r'data-(?:text|label)="([^"]+)"', MARKUP))
    assert {key for key in used - set(TABLE) if not key.endswith((".json", ".txt", ".py"))} == set()


def test_the_words_shown_before_python_runs_are_those_of_the_table():
    shown = re.findall(r'<p lang="(\w+)" data-boot-text="([\w.]+)">(.*?)</p>', MARKUP)
    assert {(language, key, re.sub("</?code>", "", text)) for language, key, text in shown} == {
        (language, key, text)
        for key, entry in TABLE.items()
        if key.startswith("boot.")
        for language, text in entry.items()
    }
