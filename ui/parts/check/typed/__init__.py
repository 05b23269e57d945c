"""Running the code on a typed input, for a listed problem or for one that is not listed."""
