"""What goes on paper: a maze drawn with little ink, and exercises with their keys."""
