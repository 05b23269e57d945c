"""The Map tab: the maze's size, its map strings, and the route in words."""
