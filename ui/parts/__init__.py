"""The tabs and dialogs, each with its Python, jobs, markup, style and messages."""
