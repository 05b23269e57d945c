"""The things that Share can send, and which of them suits a tab. There is no DOM in here."""

from ui.editing.editable_maze import EditableMaze

# In the order in which the dialog lists them. Each has the message "share.send_" + its name.
NAMES = ("lesson", "solved", "puzzle", "step", "walk", "explanation", "problem")
# What each tab would rather send than the solved maze, the likeliest first.
PREFERRED = {"watch": ["step"], "play": ["walk", "puzzle"], "explain": ["explanation"], "check": ["problem"]}


class Offer:
    """One thing to send. `about` is the key of the message that says what its link opens.

    `fields` begin the link's fragment, such as "tab=watch&step=3&". The maze follows, if it `has_maze`.
    """

    def __init__(self, name: str, about: str, fields: str = "", has_maze: bool = True) -> None:
        self.name, self.about, self.fields, self.has_maze = name, about, fields, has_maze


def offers_of(maze: EditableMaze, tab: str, from_parts: list[Offer]) -> list[Offer]:
    """Return what can be sent of a maze. A part's offer replaces the usual one of the same name."""
    has_way_out = maze.rulebook.goal == "way_out"
    usual = [Offer("solved", "share.kind_map" if has_way_out else "share.kind_no_route")]
    if has_way_out:
        usual.append(Offer("puzzle", "share.kind_play", "tab=play&"))
    if tab == "explain":
        usual.append(Offer("explanation", "share.kind_explain", "tab=explain&"))
    if maze.problem:
        usual.append(Offer("problem", "share.kind_check", "tab=check&"))
    by_name = {offer.name: offer for offer in usual + from_parts}
    return [by_name[name] for name in NAMES if name in by_name]


def suited_to(tab: str, offers: list[Offer]) -> Offer:
    """Return the offer to begin with in a tab."""
    wanted = ["lesson"] + PREFERRED.get(tab, [])
    return ([offer for name in wanted for offer in offers if offer.name == name] + offers)[0]
