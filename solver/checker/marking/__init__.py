"""Marking a class's files, on the command line and on the page alike.

`files` says which files count, `reading` turns one into code, `grades` and `verdicts` say what the table has
for it, and `lines` writes the table. The page imports `files` and `grades`, so those run on MicroPython.
"""

from solver.errors import MazeError
from solver.messages import load_messages

# Code can stay just within the limit on every call, so a whole file has a limit too.
MOST_MINUTES = 10


class CodeFileError(MazeError):
    """A reason why a file holds no code that could be checked."""

    messages = load_messages(__file__)
