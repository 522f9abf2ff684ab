"""Games between bots, and what they say of a deck."""
