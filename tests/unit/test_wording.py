import json
import re

from solver.strategies import STRATEGIES
from tools.project import ROOT

TABLE = {
    key: entry
    for package in ("solver", "ui")
    for path in (ROOT / package).rglob("messages.json")
    for key, entry in json.loads(path.read_text("utf-8")).items()
}


def saying(pattern, keys):
    return [key for key in keys if re.search(pattern, " ".join(TABLE[key].values()))]


def test_no_message_speaks_of_an_engine():
    assert saying("(?i)engine|엔진", TABLE) == []


def test_every_strategy_has_a_description_for_a_maze_with_no_lever():
    keys = [f"watch.about_{name}" for name in STRATEGIES]
    plain = [key + "_plain" if key + "_plain" in TABLE else key for key in keys]
    assert saying(r"\bL(?![a-z])|lever|\bleg\b|레버", plain) == []
