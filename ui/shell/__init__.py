"""What surrounds the board: the tabs, the answer, notices and sharing."""
