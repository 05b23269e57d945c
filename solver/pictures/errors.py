"""How the picture reader refuses."""

from solver.errors import MazeError
from solver.messages import load_messages


class PictureError(MazeError):
    messages = load_messages(__file__)
