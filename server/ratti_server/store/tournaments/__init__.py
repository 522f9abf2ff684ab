"""Rows and queries about tournaments."""
