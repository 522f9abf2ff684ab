"""Entering a deck of one's own, and trying it out."""
