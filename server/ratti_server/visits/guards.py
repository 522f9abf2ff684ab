"""The limits that a visitor's requests pass on their way to the club."""

from contextlib import AbstractContextManager

from ratti_engine.errors import Refusal
from ratti_tui.i18n import later

from ..club.lobby.presence import Caller
from ..live.hub import Hub
from ..live.visitor import Visitor
from ..metering.metrics import REFUSALS
from ..metering.rates import Payer, network_of
from .notices import OwnNotices


def guessing(hub: Hub, caller: Caller, *, resuming: bool = False) -> AbstractContextManager[None]:
    """Around the use of a code."""
    return hub.wrong_codes.counted(network_of(caller.address), caller.fingerprint or caller.user, resuming=resuming)


def count_challenge(hub: Hub, payer: Payer) -> None:
    if not hub.quotas.challenges.take(payer):
        REFUSALS.labels("challenge_rate").inc()
        raise Refusal("You are challenging too often. Wait a few seconds.", code="challenge_rate")


async def wait_for_new_game(hub: Hub, visitor: Visitor, notices: OwnNotices) -> None:
    """Too many are slowed, not refused: a program may exit on any error."""

    def warn() -> None:
        notices.warnings["slowed"] = later("You are starting games very fast, so this one waits a moment.")
        visitor.changed.fire()

    try:
        for bucket in hub.quotas.new_games.buckets(visitor.payer):
            await bucket.wait_turn(warn)
    finally:
        notices.warnings.pop("slowed", None)
