"""Terminals, by whatever door they come: their admission, their input and output, and the screens on them."""
