"""Studying a game or a position, with the coach."""
