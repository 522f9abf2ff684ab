"""Ways to learn the game: the tutorial, puzzles, and the study of a game."""
