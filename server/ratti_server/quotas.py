"""What each caller may have the server do. `docs/hosting.md` lists these limits."""

from .config import Limits
from .cpu_time import Meter, Share
from .rates import Bucket, Buckets, Quota, Who

CONNECTIONS_FOR_A_CALLERS_SHARE = 25  # so that raising --max-per-address raises what an address may do


class Quotas:
    def __init__(self, limits: Limits) -> None:
        callers = max(1, limits.per_address / CONNECTIONS_FOR_A_CALLERS_SHARE)
        talkers = 3 * callers  # a whole class says hello at once
        self._core = Quota(Share, limits.core_share, limits.core_burst_seconds, callers)
        self.thinking = Quota(Bucket, limits.thinking_share, limits.thinking_burst_seconds, callers)
        self.new_games = Quota(Bucket, limits.games_per_second, limits.games_at_once, callers)
        self.remarks = Quota(Bucket, limits.remarks_per_minute / 60, limits.remarks_per_minute / 2, talkers)
        self.challenges = Quota(Bucket, limits.challenges_per_minute / 60, limits.challenges_per_minute, talkers)
        self.new_accounts = Buckets(Bucket, limits.accounts_per_minute / 60, 2 * limits.per_address)  # by address

    def core_shares(self, who: Who) -> list[Share]:
        return self._core.buckets(who)

    def meter(self, who: Who) -> Meter:
        return Meter(self.core_shares(who))
