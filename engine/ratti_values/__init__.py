"""Values that a server and the user interface both need. They know neither."""
