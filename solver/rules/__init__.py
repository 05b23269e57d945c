"""What the cells mean, and what a move is."""
