"""The error for a run that cannot be watched."""

from solver.errors import MazeError
from solver.messages import load_messages


class TraceError(MazeError):
    """A record that cannot be read, or an input that is too large to show."""

    messages = MazeError.messages | load_messages(__file__)
