"""Code that takes over its worker ends only its own run. tests/browsers/ has the storage and the network."""

import json

from tests.e2e.checking import CheckDriver
from tests.mazes import FIRST
from tests.prying import taking_over

NO_ANSWER = "it sent the page something that is no answer"
RIGHT = "const solution = () => 16;"


def outcome(*fields):
    return json.dumps("O" + json.dumps(fields))


# What the code does with `send`, and what the report then says that it got.
MISDEEDS = (
    ("send(null)", NO_ANSWER),
    ("send('')", NO_ANSWER),
    ("send('R')", NO_ANSWER),
    ("send('U')", NO_ANSWER),
    ("send('N1')", NO_ANSWER),
    ("send('O[')", NO_ANSWER),
    (f"send({outcome('passed', 0, '')})", NO_ANSWER),
    (f"send({outcome('returned', 0, None)})", NO_ANSWER),
    (f"send({outcome('crash', 0, ['text'])})", NO_ANSWER),
    (f"send(new Uint8Array([255])); send({outcome('returned', 0, None)})", NO_ANSWER),
    ("send('P' + 'x'.repeat(2e7))", NO_ANSWER),
    ("send(new Uint8Array(129 << 20))", "its output is too long"),
    ("for (;;) send('Px')", NO_ANSWER),
    ("for (;;) postMessage(0)", "it called postMessage too often"),
    (f"send({outcome('crash', -1e30, 'half a letter: ' + chr(0xD83D))})", "half a letter: \ufffd"),
    (f"send({outcome('returned', 0, '[[<b>')})", "[[<b>"),
)


def test_a_malformed_huge_or_endless_message_ends_that_run_only(visit):
    tab = CheckDriver(visit(FIRST).start_engine())
    for misdeed, words in MISDEEDS:
        tab.check(
            "javascript", taking_over("javascript", f"(send) => {{ {misdeed} }}"), "failed", "#check-one"
        )
        assert words in tab.text("got"), misdeed
    tab.expect_no_sandbox()
    tab.check("javascript", RIGHT, "passed", "#check-one")
