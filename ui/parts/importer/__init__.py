"""Opening what is typed, pasted, dropped or chosen."""
