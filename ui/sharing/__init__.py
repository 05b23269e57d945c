"""Handing a maze to someone else."""
