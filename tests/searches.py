"""What the tests of the teaching searches share."""

from solver.strategies import STRATEGIES

# The names of the strategies that look for a way out, and can pull a lever on the way.
WALKERS = [
    name for name, strategy in STRATEGIES.items() if strategy.goal == "way_out" and not strategy.is_plain
]
