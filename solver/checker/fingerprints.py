"""Short numbers that stand for wrong answers in a test program's link, which has no room for their texts."""

from solver.checker.answer_items import have_same_tokens
from solver.checker.trials import Outcome

# A hint needs many answers to agree, so three digits for each are enough.
FINGERPRINT_MODULUS = 997


def text_hash(text: str, modulus: int) -> int:
    """Return a text's polynomial hash, of which the test programs make fingerprints and checksums."""
    total = 0
    for letter in text:
        total = (total * 31 + ord(letter)) % modulus
    return total


def fingerprint(answer: str) -> int:
    """Return the number that stands for an answer's tokens, as the test programs work it out.

    >>> fingerprint("3\\n1 7 13\\n") == fingerprint("3 1 7 13") != fingerprint("3 1 13 7")
    True
    """
    return text_hash(" ".join(answer.split()), FINGERPRINT_MODULUS)


def outcome_with_fingerprint(number: int) -> Outcome:
    """Return the outcome for a wrong answer that is known only by its fingerprint."""
    return Outcome("other", f"#{number}")


def answered(outcome: Outcome, answer: str) -> bool:
    """Tell whether the code gave this answer, by its text or else by its fingerprint."""
    if outcome.kind == "other":
        return outcome.text == outcome_with_fingerprint(fingerprint(answer)).text
    return outcome.kind == "answer" and have_same_tokens(outcome.text, answer)
