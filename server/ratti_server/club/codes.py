"""Random codes and identifiers."""

import hashlib
import re
import secrets

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # nothing that reads like something else
CHALLENGE_CODE, LINK_CODE, RESUME_CODE, GAME_ID, ROW_ID = 8, 12, 16, 7, 16  # lengths; each letter holds 4.95 bits
INVITATION, INVITATION_ID = 14, 6


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def as_typed(code: str) -> str:
    """Returns a typed code as it is stored: in lower case, without dashes or spaces."""
    return re.sub("[^a-z0-9]", "", code[:100].lower())


def is_tournaments(typed: str) -> bool:
    """Whether this is a tournament's code rather than a game's id, judging by its length."""
    return len(as_typed(typed)) == CHALLENGE_CODE


def digest(code: str) -> str:
    """Hashes a secret code. Only the hash is stored."""
    return hashlib.sha256(as_typed(code).encode()).hexdigest()[:32]
