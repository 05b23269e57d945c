"""Print a link that opens the maze on the page."""

import argparse

from solver import link
from solver.cli.source import add_source, read_source
from solver.cli.words import note, say

DEFAULT_BASE = "http://127.0.0.1:8000/"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--base", default=DEFAULT_BASE, metavar="URL", help=say("help.base"))


def run(arguments: argparse.Namespace) -> int:
    base = arguments.base.split("#")[0]
    for maze in read_source(arguments):
        address = f"{base}#{link.encode(maze)}"
        print(address)
        if len(address) > link.CHAT_LIMIT:
            note("long_link", length=len(address), limit=link.CHAT_LIMIT)
    if link.is_local(base):
        note("local_link")
    return 0
