"""Colours, glyphs and pictures, with no knowledge of Textual."""
