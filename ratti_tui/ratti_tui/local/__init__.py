"""Games on this computer."""
