"""The contest problems, a file each, and ways to build their test mazes."""
