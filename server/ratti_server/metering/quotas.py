"""What each payer may have the server do. `docs/limits.md` lists these limits."""

from ..config import Limits
from .cpu_time import Meter, Share
from .rates import Bucket, Buckets, Payer, Quota

CONNECTIONS_FOR_A_CALLERS_SHARE = 25  # so that raising --max-per-address raises what an address may do
BURST_SECONDS = 10  # how much of an address's share, and of the spare one, can be saved up


class Quotas:
    def __init__(self, limits: Limits) -> None:
        callers = max(1, limits.per_address / CONNECTIONS_FOR_A_CALLERS_SHARE)
        talkers = 3 * callers  # a whole class says hello at once
        address_share = limits.address_core_share * max(1, limits.per_address / Limits.per_address)
        self._core = Buckets(Share, limits.core_share, limits.core_burst_seconds)
        self._address_core = Buckets(Share, address_share, address_share * BURST_SECONDS)
        self._spare_core = Bucket(limits.spare_core_share, limits.spare_core_share * BURST_SECONDS)
        self.bot_moves = Buckets(Bucket, limits.bot_share, limits.bot_burst_seconds)  # by caller
        self.thinking = Quota(limits.thinking_share, limits.thinking_burst_seconds, callers)
        self.new_games = Quota(limits.games_per_second, limits.games_at_once, callers)
        self.remarks = Quota(limits.remarks_per_minute / 60, limits.remarks_per_minute / 2, talkers)
        self.challenges = Quota(limits.challenges_per_minute / 60, limits.challenges_at_once, callers)
        self._own_announced = Quota(limits.own_announced_per_hour / 3600, limits.own_announced_per_hour, callers)
        self._announced = Bucket(limits.announced_per_hour / 3600, limits.announced_per_hour)
        self._new_accounts = Buckets(Bucket, limits.accounts_per_minute / 60, 2 * limits.per_address)  # by address

    def may_register(self, network: str | None) -> bool:
        return network is None or self._new_accounts[network].tokens >= 1

    def note_registration(self, network: str | None) -> None:
        if network:
            self._new_accounts[network].borrow()

    def announcements(self, payer: Payer) -> list[Bucket]:
        """Returns what a posted challenge draws on, if it goes to the club's chat."""
        return [*self._own_announced.buckets(payer), self._announced]

    def core_shares(self, payer: Payer) -> list[Share]:
        own = self._core[payer.identity]
        own.spare = self._spare_core
        return [own, self._address_core[payer.network]] if payer.network else [own]

    def meter(self, payer: Payer) -> Meter:
        return Meter(self.core_shares(payer))
