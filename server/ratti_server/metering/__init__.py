"""Measures what the server does, and limits what each caller may make it do."""
