"""The Textual widgets: stock ones, lightly subclassed, and pictures drawn with the Line API."""
