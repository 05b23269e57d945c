"""The My mazes dialog."""
