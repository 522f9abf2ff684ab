"""Rows and queries about players."""
