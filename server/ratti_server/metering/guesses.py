"""Limits guessing at codes."""

from collections.abc import Iterator
from contextlib import contextmanager

from ratti_engine.errors import Refusal

from ..config import Limits
from .rates import Bucket, Buckets

CALLERS_AT_AN_ADDRESS = 10  # a classroom shares one, and a pupil's mistakes must not lock the others out


class WrongCodes:
    def __init__(self, limits: Limits) -> None:
        each, shared = limits.wrong_codes_per_minute, CALLERS_AT_AN_ADDRESS * limits.wrong_codes_per_minute
        self._by_caller = Buckets(Bucket, each / 60, each)
        self._by_address = Buckets(Bucket, shared / 60, shared) if limits.per_address else None

    @contextmanager
    def counted(self, network: str, guesser: str, *, resuming: bool = False) -> Iterator[None]:
        """Counts a wrong code in the attempt inside. A right resume code always works: it is too long to guess."""
        buckets = [self._by_caller[resuming, network, guesser]]
        if self._by_address and not resuming:
            buckets.append(self._by_address[network])
        too_many = Refusal("Too many wrong codes. Wait a minute.", code="too_many_guesses")
        if not resuming and any(bucket.tokens < 1 for bucket in buckets):
            raise too_many
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "unknown_code" and False in [bucket.take() for bucket in buckets]:
                raise too_many from None
            raise
