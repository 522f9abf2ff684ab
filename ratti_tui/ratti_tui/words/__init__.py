"""Puts the game into sentences, for the screens and for text mode alike."""
