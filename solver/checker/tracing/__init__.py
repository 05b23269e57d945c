"""Reads the record that `harness/tracer.py` makes of a run, and finds the search in it. It runs no code."""
