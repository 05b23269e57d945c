"""The Help dialog."""
