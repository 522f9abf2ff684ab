"""Ways to learn the game: the tutorial, puzzles, reviews, replays and the analysis board."""
