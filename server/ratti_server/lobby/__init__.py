"""The live lobby: one process's picture of the store, and its visitors."""
