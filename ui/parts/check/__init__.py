"""The Check tab: runs the person's solution, and shows a maze on which it is wrong."""
