"""The table, the lobby and text mode. Its public surface is the `ratti-tui` command."""
