"""Watch my code: steps through the person's own Python, with their data on the board."""
