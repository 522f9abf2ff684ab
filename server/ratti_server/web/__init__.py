"""The door for browsers: the page, and its socket as a terminal."""
