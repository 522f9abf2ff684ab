"""Judgements of play, which rest on the bots."""
