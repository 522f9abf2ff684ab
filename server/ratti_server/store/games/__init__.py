"""Rows and queries about games and their logs."""
