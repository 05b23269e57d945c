"""Next maze: one that is a little harder than the one just walked."""
