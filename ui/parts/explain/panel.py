"""The engine's replies, put into words in the Explain panel."""

from typing import Any

import js

from ui.parts.explain.jobs import AnswerReasons, HeatMap, WallsToRemove
from ui.platform import dom
from ui.platform.texts import texts

MOST_WALLS_LISTED = 12


def say_blocked(reply: AnswerReasons, has_lever: bool) -> None:
    """Show which leg fails."""
    texts.say(_part("leg"), "explain.no_" + (str(reply["failed_leg"]) if has_lever else "open_exit"))


def say_removal(reply: WallsToRemove | None, width: int) -> None:
    """Show the walls to remove, or why there are none. With no reply, show nothing of them."""
    _part("removal").hidden = reply is None
    if reply is None:
        return
    walls = reply["walls"]
    number = "one" if len(walls) == 1 else "many"
    key, values = reply["caveat"] or ("explain.fewest_" + number, {"count": f"{len(walls):,}"})
    texts.say(_part("fewest"), key, **values)
    _part("removable").hidden = not walls
    texts.say(_part("remove"), "explain.remove_" + number)
    places = [f"({at // width},\u00a0{at % width})" for at in walls[:MOST_WALLS_LISTED]]
    more = len(walls) - len(places)
    texts.say(
        _part("walls"), "explain.walls_more" if more else "explain.walls", places=" ".join(places), more=more
    )


def say_solved(reply: AnswerReasons) -> None:
    """Show the number of shortest routes."""
    count, legs = reply["routes"], reply["leg_routes"]
    number = "one" if count == "1" else "many"
    if reply["is_rounded"]:
        number = "about"
    texts.say(_part("count"), "explain.routes_" + number, count=count)
    for name in ("legs", "key-legs"):
        _part(name).hidden = len(legs) == 1
    _part("equals").textContent = "≈" if reply["is_rounded"] else "="
    texts.say(_part("first"), "explain.first", count=legs[0])
    texts.say(_part("second"), "explain.second", count=legs[-1])
    texts.say(_part("cells"), "explain.cells", count=f"{reply['cells']:,}")
    _part("exact").hidden = not reply["is_rounded"]
    texts.say(_part("length"), "explain.digits", count=f"{reply['digits'].length:,}")
    # The digits are filled in only while they are unfolded, since there can be a hundred thousand.
    _part("digits").value = js.TextDecoder.new().decode(reply["digits"]) if _part("exact").open else ""


def say_cost(reply: AnswerReasons) -> None:
    """Show the answer, the sentences on how it comes about, and the key to what the board shows."""
    texts.say(_part("verdict"), reply["verdict"], cost=reply["cost"])
    _part("remarks").replaceChildren(
        *[texts.say(dom.make("li"), key, **values) for key, values in reply["remarks"]]
    )
    texts.say(_part("classic-only"), reply["footnote"]).hidden = not reply["footnote"]
    key = reply["evidence"]["key"]
    _part("evidence").hidden = not key
    for entry in dom.each("[data-key]", _part("evidence")):
        entry.hidden = entry.getAttribute("data-key") not in key


def say_heat(reply: HeatMap, kind: str) -> None:
    """Show the heat map's key, and the distances to the marks. `kind` chooses its title."""
    farthest = reply["farthest"]
    texts.say(_part("heat-title"), "explain.heat_" + kind)
    # A middle label is only true if it is a whole number.
    _part("middle").textContent = "" if farthest % 2 else f"{farthest // 2:,}"
    _part("farthest").textContent = f"{farthest:,}"
    _part("unreached").hidden = not reply["has_unreached"]
    items = []
    for order, moves in enumerate(reply["to_marks"]):
        if moves > 0:
            items.append(texts.say(dom.make("li"), "explain.to_" + "SLE"[order], moves=f"{moves:,}"))
    _part("to-marks").replaceChildren(*items)


def _part(name: str) -> Any:
    return dom.element("explain-" + name)
