"""Policy. Each function takes a transaction, and runs in a database thread."""
