"""Jobs for the Create tab and for My mazes."""

from collections.abc import Generator
from typing import Any

from solver import Maze, link
from solver.generators import generate_in_steps
from ui.jobs import fields_of

Fields = dict[str, Any]
THUMBNAIL_SIDE = 100


def generate(request: Fields) -> Generator[float, None, Fields]:
    size = request["height"], request["width"]
    maze = yield from generate_in_steps(request["kind"], *size, int(request["seed"]), request["density"])
    return fields_of(maze)


def thumbnail(request: Fields) -> Fields:
    return shrink(link.decode(request["link"]))


def shrink(maze: Maze) -> Fields:
    """Every so many cells of a big maze. The step is odd, or a lattice would show only its rooms."""
    step = (max(maze.height, maze.width) // THUMBNAIL_SIDE + 1) | 1
    rows = [row[::step] for row in maze.rows()[::step]]
    return {"height": len(rows), "width": len(rows[0]), "cells": "".join(rows)}
