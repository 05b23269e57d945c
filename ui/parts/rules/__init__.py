"""The Rules dialog: which rules the open maze has."""
