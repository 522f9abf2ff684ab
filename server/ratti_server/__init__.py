"""The SSH server. Its public surface is the `ratti-server` command, and what it serves."""
