"""The list of problems: a dialog in which to find one, and see how one has done on each."""
