"""The fields in which a recipe is chosen."""

from typing import Any

import js

from solver.maze import MAX_SIDE
from solver.rules import rulebook
from solver.rules.classic import EXIT, LEVER
from solver.sheets import allows_thin_walls
from ui.engine.queue import Engine, Job
from ui.engine.work import Refusal, RefusalHandler
from ui.platform import dom
from ui.platform.signals import Signal
from ui.platform.texts import texts
from ui.recipe import jobs
from ui.recipe.pixels import load_picture, pixels_of_phrase
from ui.recipe.recipe import Recipe, ShapePicture

FIELD_NAMES = (
    "kind",
    "difficulty",
    "shape",
    "word",
    "rows",
    "columns",
    "lever",
    "density",
    "rules",
    "problem",
)
# These name the `rows` and `columns` that would do.
SIZE_REFUSALS = ("error.shape_too_fine", "error.problem_needs_square", "error.problem_needs_size")


def _property(name: str) -> str:
    return "checked" if name == "lever" else "value"


class RecipeFields:
    """The form fields of a recipe, added to a container. Their ids are PREFIX-kind, PREFIX-kind-row..."""

    # The choices that last put a maze on the board, with the pixels of their shape.
    latest: tuple[dict[str, Any], ShapePicture | None] | None = None

    def __init__(self, container: Any, prefix: str, engine: Engine) -> None:
        self._engine = engine
        self._looking: Job | None = None  # For a detail that the shape loses.
        self.changed = Signal()
        self.resized = Signal()  # Emitted after `changed`, when the size that was offered has been taken.
        self._prefix = prefix
        self._picture: ShapePicture | None = None
        self._offered: dict[str, Any] = {}
        fields = dom.each(".recipe-template")[0].content.cloneNode(True)
        for field in dom.each("[id]", fields):
            field.id = prefix + "-" + field.id
        for card in dom.each("[type=radio]", fields):
            card.name = prefix + "-kind"
        texts.translate(fields)
        container.append(fields)
        for name in FIELD_NAMES:
            dom.on(self.field(name), "change", lambda _: self._change())
        dom.on(self.field("kinds"), "change", self._choose_kind)
        for name in ("density", "rows", "columns"):
            dom.on(self.field(name), "input", lambda _: self._show())
        dom.on(self.field("picture"), "change", lambda _: self._load_picture())
        dom.on_click(self.field("choose"), lambda: self.field("picture").click())
        dom.on_click(self.field("resize"), self._resize)
        self._show()

    def field(self, name: str) -> Any:
        return dom.element(self._prefix + "-" + name)

    def set(self, **values: object) -> None:
        """Set fields by their names, as in `set(difficulty="hard", rows=31)`. This emits no signal."""
        for name, value in values.items():
            setattr(self.field(name), _property(name), value)
        self._show()

    def choices(self) -> dict[str, Any]:
        """Return each field's value, as `set` takes it."""
        return {name: getattr(self.field(name), _property(name)) for name in FIELD_NAMES}

    def take_latest(self) -> bool:
        """Take over the choices in `latest`, and return whether there were any. This emits no signal."""
        latest, RecipeFields.latest = RecipeFields.latest, None
        if latest is not None:
            self.set(**latest[0])
            if latest[0]["shape"] == "picture":
                self._picture = latest[1]
        return latest is not None

    def read(self, refuse: RefusalHandler) -> Recipe | None:
        """Return the recipe, or tell `refuse` what it lacks and return None."""
        rows, columns, shape = self.field("rows"), self.field("columns"), self.field("shape").value
        word = " ".join(self.field("word").value.split()) if shape == "word" else ""
        for is_wrong, key in (
            (not (rows.checkValidity() and columns.checkValidity()), "map.bad_size"),
            (shape == "word" and not word, "recipe.no_word"),
            (shape == "picture" and self._picture is None, "recipe.no_picture"),
        ):
            if is_wrong:
                refuse({"error": key, "values": {"limit": MAX_SIDE}})
                return None
        pixels = self._picture if shape == "picture" else None
        height, width = int(rows.valueAsNumber), int(columns.valueAsNumber)
        if word and not self.field("word").checkValidity():
            pixels = pixels_of_phrase(word, height, width)
        kind, rules = self.field("kind").value, self.field("rules").value
        has_lever = self.field("lever").checked or not self._is_lever_a_choice()
        return {
            "kind": kind,
            "height": height,
            "width": width,
            "difficulty": self.field("difficulty").value,
            "shape": shape,
            "word": word,
            "pixels": pixels,
            "lever": has_lever,
            "ends": "rim" if not has_lever and EXIT in rulebook(rules).pieces else None,
            "density": int(self.field("density").value) / 100 if kind == "random" else None,
            "rules": rules,
            "problem": self.field("problem").value,
        }

    def offer_size(self, refusal: Refusal) -> None:
        """If a size was refused for a shape or a problem, show a button that takes one that would do."""
        if refusal["error"] in SIZE_REFUSALS:
            self._offer(refusal["values"])

    def point_out_lost_detail(self, recipe: Recipe, largest: int = MAX_SIDE) -> None:
        """Say so if the recipe's shape loses a detail, and offer a size of up to `largest` that shows it."""

        def tell(lost: tuple[str, dict[str, Any]] | None) -> None:
            if lost:
                dom.reveal(texts.say(self.field("lost"), lost[0], **lost[1]))
            if lost and "rows" in lost[1]:
                self._offer(lost[1])

        if recipe["shape"]:
            self._looking = self._engine.call(jobs.lost_detail, recipe, largest).then(tell)

    @property
    def is_lattice(self) -> bool:
        """Whether the chosen kind is made of corridors, which thin walls can draw."""
        return bool(self.field("kind-" + self.field("kind").value).hasAttribute("data-lattice"))

    def _offer(self, size: dict[str, Any]) -> None:
        self._offered = {name: size[name] for name in ("rows", "columns")}
        texts.say(self.field("resize"), "recipe.resize", **self._offered).hidden = False
        dom.reveal(self.field("resize"))

    def _choose_kind(self, event: Any) -> None:
        self.field("kind").value = event.target.value
        self.field("kind").dispatchEvent(js.Event.new("change"))

    def _resize(self) -> None:
        self.set(**self._offered)
        self.field("rows" if self.field("shape-row").hidden else "shape").focus()
        self.changed.emit()
        self.resized.emit()

    def _load_picture(self) -> None:
        file = self.field("picture").files.item(0)

        def keep(pixels: ShapePicture | None) -> None:
            self._picture = pixels
            key = "recipe.bad_picture" if pixels is None else "recipe.chosen"
            texts.say(self.field("file"), key, name=file.name)
            self._change()

        if self.field("picture").files.length:
            load_picture(file, keep)
            self.field("picture").value = ""  # So that the same file can be chosen again, once it is mended.

    def _change(self) -> None:
        self._show()
        self.changed.emit()

    def _is_lever_a_choice(self) -> bool:
        """Whether the rules leave it open if there is a lever: some have none, and `levers` needs them."""
        book = rulebook(self.field("rules").value)
        return LEVER in book.pieces and "levers" not in book.names

    def _show(self) -> None:
        self._engine.cancel(self._looking)
        texts.say(self.field("lost"), None)
        self.field("resize").hidden = True
        kind = self.field("kind").value
        self.field("kind-" + kind).checked = True
        texts.say(self.field("kind-name"), "kind." + kind)
        self._show_corridors()
        # A problem decides the marks and the outline itself.
        has_problem = bool(self.field("problem").value)
        if has_problem:
            self.field("difficulty").value = self.field("shape").value = ""
            self.field("lever").checked = True
        self.field("shape-row").hidden = has_problem
        self.field("lever-row").hidden = has_problem or not self._is_lever_a_choice()
        self.field("density-row").hidden = kind != "random"
        texts.say(self.field("density-name"), "recipe.density", percent=self.field("density").value)
        for name in ("word", "picture"):
            self.field(name + "-row").hidden = self.field("shape").value != name

    def _show_corridors(self) -> None:
        """Say the size in corridors, where the maze can have thin walls."""
        book, line = rulebook(self.field("rules").value), self.field("corridors")
        sides = [self.field(name) for name in ("rows", "columns")]
        is_known = all(side.checkValidity() for side in sides) and not self.field("problem").value
        line.hidden = not (is_known and self.is_lattice and allows_thin_walls(book))
        if not line.hidden:
            height, width = [int(side.valueAsNumber) - book.frame_cells for side in sides]
            key = "recipe.corridors" if height % 2 and width % 2 else "recipe.corridors_uneven"
            texts.say(line, key, rows=(height + 1) // 2, columns=(width + 1) // 2)
