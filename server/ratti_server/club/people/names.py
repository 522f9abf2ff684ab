"""Which names a player may have."""

import unicodedata

from ratti_engine.rats import RATS
from ratti_engine.text import clean_name

from ...store.names import looks_of

GUEST = "guest"
GUEST_MARK = "#"  # only guests' names have it
_RESERVED = (
    GUEST,
    *(f"{level} bot" for level in ("easy", "normal", "hard", "expert", *RATS)),
    *(f"bot {level}" for level in ("facile", "normale", "difficile", "esperto", *RATS)),
)


def shown_name(typed: str) -> str:
    return clean_name("".join(char for char in typed[:500] if GUEST_MARK not in unicodedata.normalize("NFKC", char)))


def is_reserved(name: str) -> bool:
    return any(looks_of(reserved).as_written in looks_of(name) for reserved in _RESERVED)
