"""Sends what the outbox holds: nudges to an ntfy server, and announcements to the club's chat."""
