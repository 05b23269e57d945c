"""The `maze-escape` command: finds the subcommand, and turns bad input into exit status 2."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import solver.commands
from solver.errors import MazeError

OUT_OF_MEMORY = "There is not enough memory for this input."
STRATEGY_OUT_OF_MEMORY = (
    "There is not enough memory for this strategy on this maze. The teaching searches keep up to 300 bytes "
    "a cell. Without --strategy, the search keeps under 10."
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="maze-escape",
        description="The shortest way from a maze's start to its lever and on to its exit.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {solver.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND", title="commands")
    for _, name, _ in pkgutil.iter_modules(solver.commands.__path__):
        module = import_module(f"solver.commands.{name}")
        command = commands.add_parser(
            name, help=module.__doc__, description=module.__doc__, allow_abbrev=False
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that lacks a character must not cost the answer.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    if not (sys.argv[1:] if argv is None else argv):
        parser.print_help(sys.stderr)
        return 2
    arguments = parser.parse_args(argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        _drop_output()  # The reader (head, say) has all it wants.
        return 0
    except KeyboardInterrupt:
        return 130
    except MazeError as error:
        cause = str(error)
    except OSError as error:
        # Whatever reads names its file, so an error without a name is one of writing.
        cause = f"{error.filename or 'Cannot write the output'}: {error.strerror}"
        if error.filename is None:
            _drop_output()
    except MemoryError:
        # Said only after this block, which keeps the failed work's memory alive.
        cause = STRATEGY_OUT_OF_MEMORY if getattr(arguments, "strategy", None) else OUT_OF_MEMORY
    print(f"maze-escape: {cause}", file=sys.stderr)
    return 2


def _drop_output() -> None:
    """Keep Python from failing again as it flushes on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
