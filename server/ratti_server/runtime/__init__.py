"""The server as a program: its sockets, signals, workers and memory."""
