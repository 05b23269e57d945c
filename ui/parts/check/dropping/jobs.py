"""The job that reads a code file."""

from solver.checker.marking.reading import code_in
from ui.engine.wire import RawBytes


def read_code(data: RawBytes) -> str:
    """Return the code in a file's bytes."""
    return code_in(data)
