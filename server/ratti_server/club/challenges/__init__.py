"""Policy about offers to play: challenges, rematches, and blocking whoever sends unwanted ones."""
