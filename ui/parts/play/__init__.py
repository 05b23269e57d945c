"""The Play tab: walk the maze yourself, with the answer hidden."""
