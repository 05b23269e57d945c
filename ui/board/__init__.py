"""The canvas, what is painted on it, and the pointer and keys that act on it."""
