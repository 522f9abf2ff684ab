"""`ratti-lab connect`, which plays a bot on a server through the protocol for programs."""
