"""Finds a small maze on which someone's `solution(maps)` is wrong, and says why. See docs/check.md.

`judge` decides what to try and never runs code itself: it is a generator that yields batches of
mazes and is sent their outcomes. The command line runs them in a child process (`languages`), and the
page in a worker. So the person's code cannot reach the verdict, and killing it loses nothing.
"""
