"""Policy about games: how one starts, who holds its seats, which limits pass and what its result changes."""
