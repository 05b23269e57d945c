"""Runs a Python solution for the command line: the program that child.py starts and talks to."""

import os
import sys
import threading
from pathlib import Path

# Windows allows a thread no more.
STACK_BYTES = 255 << 20


def serve(path: str, home: str, brief: str) -> None:
    """Answer each input on standard input, until there are no more."""
    # The checker may be running from a clone, where nothing is installed.
    sys.path.insert(0, str(Path(__file__).parents[3]))
    from solver.languages.harness.python import Subject

    sys.path[:] = [*sys.path[1:], home]
    sys.argv[:] = ["solution.py"]
    token = os.environ.pop("MAZE_ESCAPE_TOKEN")
    inputs, out = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def emit(data: bytes) -> None:
        out.write(data)
        out.flush()

    def say(kind: str, line: int, text: object) -> None:
        emit(f"\n{token}{kind}\t{line}\t{text}\n".encode(errors="backslashreplace"))

    subject = Subject(Path(path).read_text("utf-8"), brief, emit)
    for line in inputs:
        say("begin", 0, os.getpid())
        say(*subject.call(line.removesuffix("\n")))


def main() -> None:
    """Set the limits, and serve in a thread with a large stack."""
    if sys.platform == "linux":
        import resource

        # The checker watches the memory in use. These catch what is too sudden for it, and a flood of output.
        for limit, most in ((resource.RLIMIT_AS, 4 << 30), (resource.RLIMIT_FSIZE, 64 << 20)):
            if resource.getrlimit(limit)[0] == resource.RLIM_INFINITY:
                resource.setrlimit(limit, (most, most))
    # Recursion through C, as in a cached function, needs a stack as large as a judge's.
    threading.stack_size(STACK_BYTES)
    server = threading.Thread(target=serve, args=sys.argv[1:])
    server.start()
    threading.stack_size(0)
    server.join()


if __name__ == "__main__":
    main()
