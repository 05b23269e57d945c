"""The choices that make a maze, which Create and Print share."""
