"""What a room reads from a wall."""
