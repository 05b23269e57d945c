"""The fields of a link to Watch. There is no DOM in here."""

from typing import Any

from ui.stepping.playhead import END

DEFAULT_STRATEGY = "bfs"  # With a lever, Watch shows two passes in its place.
FIELDS = ("strategy", "compare", "step", "quiz")
_MOST_QUOTED = 40


class WatchLink:
    """What a link's fields ask Watch to show. A field that is wrong gets its default, and a complaint.

    `complaints` are message keys with their values.
    """

    def __init__(self, fields: dict[str, str], known_names: list[str]) -> None:
        self.complaints: list[tuple[str, dict[str, Any]]] = []
        first, second = fields.get("strategy") or DEFAULT_STRATEGY, fields.get("compare")
        names = [first, second] if second and second != first else [first]
        for name in names:
            if name not in known_names:
                values = {"name": name[:_MOST_QUOTED], "names": ", ".join(known_names)}
                self.complaints.append(("watch.bad_strategy", values))
        self.strategies = [name for name in names if name in known_names] or [DEFAULT_STRATEGY]
        self.names_strategy = bool(fields.get("strategy") or second)

        step = fields.get("step") or "0"
        if step.strip("0123456789"):
            self.complaints.append(("watch.bad_step", {"step": step[:_MOST_QUOTED]}))
            step = "0"
        self.step = min(int(step[:20]), END)

        quiz = fields.get("quiz") or "0"
        if quiz not in ("0", "1"):
            self.complaints.append(("quiz.bad_link", {"value": quiz[:_MOST_QUOTED]}))
        self.is_quiz = quiz == "1"


def write_fields(strategies: list[str], step: int, is_quiz: bool) -> str:
    """Return the fields of a link that opens these strategies at a step. A quiz has only the first."""
    if is_quiz:
        return f"strategy={strategies[0]}&quiz=1&step={step}&"
    compare = f"compare={strategies[1]}&" if len(strategies) > 1 else ""
    return f"strategy={strategies[0]}&{compare}step={step}&"
