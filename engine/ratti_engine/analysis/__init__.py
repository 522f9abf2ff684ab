"""What can be worked out exactly from a view or from events, without any bot."""
