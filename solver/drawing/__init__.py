"""How a maze and its route look, once, for the board and the exports."""
