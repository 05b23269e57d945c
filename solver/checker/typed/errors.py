"""The error for code that cannot be called on a typed input."""

from solver.checker.trials import CheckError
from solver.messages import load_messages


class TypedError(CheckError):
    """A fault in a typed input, or code whose way of being called is not clear. `line` is in the code."""

    messages = CheckError.messages | load_messages(__file__)
