"""Building and running someone's code, in each language that can be checked."""
