"""The widgets of a table, and what works out their pictures."""
