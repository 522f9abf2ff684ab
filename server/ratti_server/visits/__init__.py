"""What a terminal's command does, and the Lobby and Table that the interface asks for."""
