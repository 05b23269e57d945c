"""The facts of a trial in the report: its input, the right answer, and what the code did."""

from typing import Any

from ui.parts.check.steps import ShownExcerpt, ShownTrial
from ui.platform import dom
from ui.platform.texts import texts

# The outcomes that are told in words. Each has the message "check.got_" + kind.
WORDED = ("time", "memory", "blow_up", "ended", "silent", "crashed", "other", "unlisted")


def facts_of(trial: ShownTrial, is_new: bool) -> list[Any]:
    """Make the elements that show a trial. Unless its maze `is_new`, the board has that already."""
    got = answer_of("check-got", trial["text"], trial["got_excerpt"])
    if trial["kind"] in WORDED:
        texts.say(got, "check.got_" + trial["kind"], seconds=trial["seconds"], text=trial["text"])
    elif trial["line"]:
        texts.say(got, "check.got_at", text=trial["text"], line=trial["line"])
    expected = answer_of("check-expected", trial["expected"], trial["expected_excerpt"])
    terms = dom.make("dl", fact("check.expected", expected), fact("check.got", got))
    terms.toggleAttribute("data-long", trial["got_excerpt"] is not None)
    facts = dom.make("div", terms, id="check-facts")
    if is_new:
        terms.prepend(fact("check.size", dom.make("dd", trial["size"])))
        if trial["picture"]:
            facts.prepend(dom.make("pre", trial["picture"], id="check-maze"))
    if not trial["difference"]:
        return [facts]
    return [facts, sentences(trial["difference"], id="check-difference")]


def sentences(messages: list[tuple[str, dict[str, object]]], **attributes: str) -> Any:
    """Make a paragraph of these messages, each with its values."""
    paragraph = dom.make("p", **attributes)
    for key, values in messages:
        paragraph.append(texts.say(dom.make("span"), key, **values), " ")
    return paragraph


def fact(key: str, value: Any) -> Any:
    """Make a term with this message, and its value."""
    return dom.make("div", texts.say(dom.make("dt"), key), value)


def answer_of(name: str, text: str, excerpt: ShownExcerpt | None) -> Any:
    """Make the element of an answer: its text, or the excerpt of a long one with the wrong item marked."""
    if excerpt is None:
        return dom.make("dd", text, id=name)
    marked = dom.make("mark", excerpt["marked"]) if excerpt["marked"] else ""
    return dom.make("dd", dom.make("pre", excerpt["before"], marked, excerpt["after"], tabindex=0), id=name)
