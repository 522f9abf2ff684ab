"""Tournaments: who meets whom, who leads, and what a host and an entrant may do."""
