"""The subcommands of `maze-escape`, a module each."""
