"""Ways to learn the game: the tutorial and puzzles."""
