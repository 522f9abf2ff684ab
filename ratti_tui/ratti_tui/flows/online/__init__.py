"""What a visitor does on a server: the lobby, challenges, accounts, tournaments and walls."""
