"""Makes Rich, and so Textual, give a spacing mark the cell that terminals give it: राहुल is four cells, not three."""

import unicodedata
from functools import lru_cache

import rich.cells

_rich_cell_size = rich.cells.get_character_cell_size


@lru_cache(maxsize=4096)
def cell_size(character: str, *unicode_version: str) -> int:
    return _rich_cell_size(character, *unicode_version) or int(unicodedata.category(character) == "Mc")


rich.cells.get_character_cell_size = cell_size  # Rich has no setting for this
