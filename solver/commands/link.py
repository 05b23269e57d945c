"""Print a link that opens the maze on the page."""

import argparse

from solver import link
from solver.source import add_source, note, read_source

DEFAULT_BASE = "http://127.0.0.1:8000/"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument(
        "--base", default=DEFAULT_BASE, metavar="URL", help="the page's address (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    base = arguments.base.split("#")[0]
    for maze in read_source(arguments):
        address = f"{base}#{link.encode(maze)}"
        print(address)
        if len(address) > link.CHAT_LIMIT:
            note(f"the link has {len(address)} characters, and chat apps cut links at {link.CHAT_LIMIT}.")
    if link.is_local(base):
        note("the link opens on this computer only. Give the published page's address with --base.")
    return 0
