"""Set-up, build, serve, test and benchmark: `python -m tools --help`."""
