"""Set-up, build, serve and test: `python -m tools --help`."""
