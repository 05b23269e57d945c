"""The command line that makes the same maze as the form."""

from ui.recipe.recipe import Recipe


def command_for(recipe: Recipe, seed: str) -> str:
    """Return the command that generates the maze of a recipe and a seed."""
    shape = recipe["word"].upper() or recipe["shape"]
    options = (
        ("size", f"{recipe['height']}x{recipe['width']}"),
        ("seed", seed.strip()),
        ("density", "" if recipe["density"] is None else str(recipe["density"])),
        ("difficulty", recipe["difficulty"]),
        ("shape", '"' + shape + '"' if " " in shape else shape),
        ("ends", recipe["ends"]),
        ("problem", recipe["problem"]),
        # A problem has its own rules, but for their number.
        (
            "rules",
            "" if recipe["problem"] and "=" not in recipe["rules"] else recipe["rules"].replace(" ", ""),
        ),
    )
    words = ["maze-escape generate", recipe["kind"]]
    words += [f"--{name} {value}" for name, value in options if value]
    if not recipe["lever"]:
        words.append("--no-lever")
    return " ".join(words)
