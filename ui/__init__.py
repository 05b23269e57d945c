"""The page's Python. docs/architecture.md maps it."""
