"""The Textual widgets. Each draws a small immutable model."""
