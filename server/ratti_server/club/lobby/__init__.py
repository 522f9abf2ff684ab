"""Policy about the lobby: arriving and leaving, the queue, talk, and what the lobby and the wall show."""
