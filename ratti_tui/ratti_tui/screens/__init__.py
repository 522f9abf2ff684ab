"""The Textual screens. `ratti.tcss` lays them out."""
