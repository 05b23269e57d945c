"""The dialog in which a teacher marks a class's files."""
