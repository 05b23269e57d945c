"""Runs someone's code on one input that they typed, also for a problem that is not listed.

`entries/` finds how such code is called, `calls.py` makes the call, and `results.py` says what came of it.
"""
