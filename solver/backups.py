"""Telling a backup of My mazes from any other text."""

BACKUP_FORMAT = "maze-escape-backup"


def is_backup(text: str) -> bool:
    """Return whether a text names the backup's format near its beginning.

    Words may come first, such as the sender's name in a chat.
    """
    return '"format":"' + BACKUP_FORMAT + '"' in "".join(text[:1000].split())
