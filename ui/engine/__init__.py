"""The queue of jobs, and the worker's side of it."""
