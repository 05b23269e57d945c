"""The report of a run on a typed input. Whatever comes from the person's code goes in as text."""

from collections.abc import Callable
from typing import Any

from ui.parts.check.code import Code
from ui.parts.check.facts import answer_of, fact, sentences
from ui.parts.check.report import CheckReport, button, words
from ui.parts.check.steps import CheckStep, ShownRun
from ui.platform import dom
from ui.platform.texts import texts


class RunReport:
    """Fills the Check tab's report with what came of a run.

    Its button calls `watch_board` once the input is on the board, or `watch_typed` if it cannot go there.
    """

    def __init__(
        self,
        report: CheckReport,
        code: Code,
        watch_board: Callable[[], object],
        watch_typed: Callable[[], object],
    ) -> None:
        self._report, self._code = report, code
        self._watch_board, self._watch_typed = watch_board, watch_typed
        self._has_maze = False
        self._watch_button = button("check-watch-typed", self._watch)

    def _watch(self) -> None:
        self._report.put_on_board()
        (self._watch_board if self._has_maze else self._watch_typed)()

    def show(self, step: CheckStep) -> None:
        """Fill the report with what came of a run."""
        run, report, code = step["run"], self._report, self._code
        parts = [words("h2", "typed.verdict_" + run["verdict"])] + report.problem_lines()
        if run["notice"]:
            parts.append(sentences(run["notice"], id="check-typed-notice", class_="notice"))
        parts += _outcome_of(run)
        if step["printed"]:
            printed = dom.make("pre", step["printed"], id="check-printed", tabindex=0)
            parts += [words("p", "typed.printed_too", "hint"), printed]
        if run["cut_at"]:
            parts.append(words("p", "typed.cut", "hint", count=run["cut_at"]))
        if run["is_undefined"]:
            parts.append(words("p", "check.by_luck", "hint"))
        if run["verdict"] in ("same", "right"):
            parts.append(words("p", "typed.one_input", "hint"))
        if step.get("renamed"):
            parts.append(words("p", "check.renamed", "notice", names=", ".join(step["renamed"])))
        self._has_maze = run["maze"] is not None
        # For a problem that is not listed, the button above the editor does this.
        can_watch = code.language == "python" and not code.is_unlisted
        watching = [texts.say(self._watch_button, "typed.watch")] if can_watch else []
        parts += report.actions(run["maze"], run["line"], watching, is_own=False)
        report.fill(run["verdict"], parts, is_typed=True)


def _outcome_of(run: ShownRun) -> list[Any]:
    """Make the elements that show what the code gave, and what was expected if that is something else."""
    parts, facts = [], []
    if run["ending"]:
        parts.append(sentences([run["ending"]], id="check-ending"))
    elif run["output"]:
        title = texts.say(dom.make("p", class_="hint"), run["output_title"][0], **run["output_title"][1])
        parts += [title, dom.make("pre", run["output"], id="check-output", tabindex=0, translate="no")]
    elif run["output"] is not None:
        parts.append(words("p", "typed.silent"))
    is_unmet = run["verdict"] in ("differs", "wrong") or (run["is_true"] and run["verdict"] != "right")
    if is_unmet:
        expected = answer_of("check-expected", run["expected"] or "", run["expected_excerpt"])
        facts.append(fact("typed.true" if run["is_true"] else "typed.given", expected))
    if run["got_excerpt"]:
        facts.append(fact("check.got", answer_of("check-got", "", run["got_excerpt"])))
    if not facts:
        return parts
    terms = dom.make("dl", *facts)
    terms.toggleAttribute("data-long", run["got_excerpt"] is not None)
    compared = [dom.make("div", terms, id="check-facts")]
    if not run["difference"]:
        return parts + compared
    # The excerpts show the place, so the whole output comes after them.
    return compared + [sentences(run["difference"], id="check-difference")] + parts
