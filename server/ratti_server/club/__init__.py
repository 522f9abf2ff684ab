"""The server's policy: what may happen, and what follows. It runs in a database thread, inside a transaction."""
