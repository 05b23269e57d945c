"""`python -m tools bench`. docs/performance.md has the method and the figures."""
