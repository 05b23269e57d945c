"""Telling a backup of My mazes from any other text."""

BACKUP_FORMAT = "maze-escape-backup"


def is_backup(text: str) -> bool:
    """Return whether a text begins as a backup does."""
    return text.lstrip()[:1] == "{" and '"' + BACKUP_FORMAT + '"' in text[:200]
