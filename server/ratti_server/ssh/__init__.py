"""From a TCP connection to a terminal."""
