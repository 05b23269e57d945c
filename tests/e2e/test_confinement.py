"""Code that takes over its worker ends only its own run. tests/browsers/ has the storage and the network."""

import json

from tests.e2e.checking import CheckDriver
from tests.e2e.visitor import fragment_of
from tests.mazes import FIRST
from tests.prying import taking_over

NO_ANSWER = "it sent the page something that is no answer"
RIGHT = "const solution = () => 16;"
IGNORE_SANDBOX = """() => {
  HTMLIFrameElement.prototype.setAttribute = function (name, value) {
    if (name !== "sandbox") Element.prototype.setAttribute.call(this, name, value);
  };
}"""
# A frame that has lost its script answers no more than one whose process has crashed.
EMPTY_THE_FRAME = """() => new Promise((onload) => {
  Object.assign(document.querySelector("iframe"), { onload, srcdoc: "" });
})"""
# The frame goes the same way just as its worker is sent a batch, so many times over.
LOSE_THE_FRAME = """(times) => {
  const post = (window.post ??= MessagePort.prototype.postMessage);
  MessagePort.prototype.postMessage = function (message) {
    if (message.inputs && times-- > 0) document.querySelector("iframe").srcdoc = "";
    else post.call(this, message);
  };
}"""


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


def test_no_code_runs_in_a_frame_with_the_pages_origin_and_a_lost_frame_is_no_fault_until_it_recurs(visit):
    # So large that the time limit is long, and would be overrun only once.
    tab = CheckDriver(visit(["SL" + "O" * 14 + "E" + "O" * 13] + ["O" * 30] * 29).start_engine())
    tab.page.evaluate(IGNORE_SANDBOX)
    said = tab.check("javascript", RIGHT, "refused", "#check-one")
    assert "The code was not run, because this browser cannot keep it apart" in said

    tab.page.evaluate("delete HTMLIFrameElement.prototype.setAttribute")
    tab.page.evaluate(EMPTY_THE_FRAME)
    tab.page.evaluate(LOSE_THE_FRAME, 1)
    tab.run("passed", "#check-one")

    # A short limit would be over before the loss is known, if time ran while the frame is silent.
    tab.visitor.follow(fragment_of(FIRST))
    tab.visitor.expect_size(5, 5)
    tab.page.evaluate(LOSE_THE_FRAME, 2)
    tab.check("javascript", RIGHT, "failed", "#check-one")
    assert "it ran out of memory" in tab.text("got")
