"""The limits that a caller's requests pass on their way to the club."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from ratti_engine.errors import Refusal

from ..club.lobby.presence import Caller
from ..club.people.accounts import SignIn
from ..config import Config
from ..metering.guesses import WrongCodes
from ..metering.metrics import REFUSALS
from ..metering.quotas import Quotas
from ..metering.rates import network_of


class Guards:
    def __init__(self, config: Config, quotas: Quotas) -> None:
        self._quotas, self._wrong_codes = quotas, WrongCodes(config.limits)
        self._members_only = config.members_only

    def guessing(self, caller: Caller, *, resuming: bool = False) -> AbstractContextManager[None]:
        """Counts a wrong code that is used inside it, and refuses a caller who has tried too many."""
        guesser = caller.fingerprint or caller.user
        return self._wrong_codes.counted(network_of(caller.address), guesser, resuming=resuming)

    def may_register(self, caller: Caller) -> bool:
        return not (self._members_only or caller.weak_key) and self._quotas.may_register(caller.network)

    def count_sign_in(self, caller: Caller, sign_in: SignIn | None) -> None:
        if sign_in and sign_in.new:
            self._quotas.note_registration(caller.network)

    def count_challenge(self, caller: Caller) -> None:
        if not self._quotas.challenges.take(caller.payer):
            REFUSALS.labels("challenge_rate").inc()
            raise Refusal("You are challenging too often. Wait a few seconds.", code="challenge_rate")

    @contextmanager
    def announcing(self, caller: Caller, *, posted: bool) -> Iterator[bool]:
        """Says whether the challenge that is made inside it may go to the chat. A refused one is not counted."""
        buckets = self._quotas.announcements(caller.payer)
        allowed = posted and all(bucket.tokens >= 1 for bucket in buckets) and all(each.take() for each in buckets)
        try:
            yield allowed
        except Refusal:
            for bucket in buckets if allowed else ():
                bucket.borrow(-1)
            raise

    def count_remark(self, caller: Caller) -> None:
        if not self._quotas.remarks.take(caller.payer):
            REFUSALS.labels("talk_rate").inc()
            raise Refusal("You are talking too fast. Wait a few seconds.", code="talk_rate")

    async def wait_for_new_game(self, caller: Caller, on_wait: Callable[[], None]) -> None:
        """Slows a caller who starts too many games. It never refuses, since a program may exit on any error."""
        for bucket in self._quotas.new_games.buckets(caller.payer):
            await bucket.wait_turn(on_wait)
