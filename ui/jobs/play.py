"""Play's hints, on a maze too big for the page."""

from typing import Any

from ui.play.hints import best_move


def hint(request: dict[str, Any]) -> dict[str, Any]:
    return {"direction": best_move(request, request["at"], request["goal"])}
