"""Finds the search in a recorded run of someone's Python, and where it went wrong. It runs no code.

`harness/tracer.py` makes the record, and `record` reads it. `maze_spans` divides it among the input's mazes.
`analysis` finds the variables that hold cells and the searches that they show. `painter` turns these into
what the board shows at a step, and `findings` compares them with what is true. `unlisted` does the
analysis for an input whose problem is not known.
"""
