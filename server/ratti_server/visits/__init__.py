"""One connection: its command, the protocol, and the Lobby and Table that the interface asks for."""
