"""Typed rows and queries, and no policy. Functions here run in a database thread, inside one transaction."""
