"""Positions in which the player to move wins by force."""
