"""Thin walls on the board."""
