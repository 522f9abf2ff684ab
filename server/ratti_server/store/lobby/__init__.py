"""Rows and queries about who is connected, and what they offer and say."""
