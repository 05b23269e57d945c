"""The subcommands of `maze-escape`.

Every module here is one. It has a docstring for the help, `add_arguments(parser)`, and
`run(arguments)`, which returns the exit status.
"""
