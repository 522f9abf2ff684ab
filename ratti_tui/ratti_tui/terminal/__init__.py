"""From a terminal's bytes to Textual's events and back, on this computer and over SSH alike."""
