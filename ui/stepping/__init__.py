"""What Watch and Watch my code share: the controls, the source with its line, and rings and numbers."""
