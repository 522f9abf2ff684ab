"""Nudges for players' phones, and announcements for the club's chat, from their cause until they are sent."""
