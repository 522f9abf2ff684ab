"""Menus and dialogues, written once against `Frontend`, so that the screens and text mode both have them."""
