"""The SSH door: from a connection to a caller and a terminal."""
