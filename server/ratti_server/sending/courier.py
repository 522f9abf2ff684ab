"""Carries the outbox to its services. It holds no lock while it waits for one, so a dead service delays no move."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from ratti_engine.errors import Refusal

from ..club.outbox import parcels
from ..club.outbox.parcels import Parcel
from ..live.background import Background
from ..live.hub import Hub
from ..metering.metrics import MESSAGES
from . import wording
from .senders import ChatSender, NotSent, NtfySender, Sender

_log = logging.getLogger(__name__)


@asynccontextmanager
async def sending(hub: Hub) -> AsyncIterator[None]:
    """Runs a courier for each service that the operator has named."""
    config, background = hub.config, Background()
    async with AsyncExitStack() as stack:
        senders: list[Sender] = [ChatSender(config.announce)] if config.announce else []
        if config.ntfy:
            senders.append(ntfy := NtfySender(config.ntfy, config.timing.sending))
            stack.push_async_callback(ntfy.close)
        stack.push_async_callback(background.stop)
        if senders:
            with suppress(Refusal):
                await hub.database.write(parcels.end_back_off)
        for sender in senders:
            background.supervise(Courier(hub, sender).run)
        yield


class Courier:
    """Sends one service's messages, one at a time. Every process has its own, and they take turns in the store."""

    def __init__(self, hub: Hub, sender: Sender) -> None:
        self._config, self._database, self._node_id = hub.config, hub.database, hub.heartbeat.node_id
        self._sender, self._is_failing = sender, False

    async def run(self) -> None:
        while True:
            pause = self._config.timing.beat
            with suppress(Refusal):
                pause = await self._send_next()
            await asyncio.sleep(pause)

    async def _send_next(self) -> float:
        """Sends a message if one is due, and returns how long to wait before the next."""
        timing = self._config.timing
        asking = self._node_id, timing, self._sender.for_chat
        if not await self._database.read(parcels.next_item, *asking):  # so that an empty outbox takes no lock
            return timing.beat
        if (parcel := await self._database.write(parcels.take, *asking)) is None:
            return timing.beat / 10
        was_sent = await self._send(parcel)
        MESSAGES.labels("chat" if self._sender.for_chat else "ntfy", "sent" if was_sent else "failed").inc()
        await self._record(parcel, was_sent)
        if not was_sent:
            return timing.first_retry
        return timing.outbox_rests if self._sender.for_chat else 0

    async def _send(self, parcel: Parcel) -> bool:
        """Returns whether the service took it. Only the first of a run of failures is logged."""
        try:
            await self._sender.send(wording.letter(parcel, self._config), parcel.phone)
        except NotSent as cause:
            if not self._is_failing:
                _log.warning("A message to %s was not sent, and will be tried again: %s", self._sender.name, cause)
            self._is_failing = True
            return False
        except Exception:  # it must back off like any failure, or it would stay ahead of everyone else's
            _log.exception("A message to %s failed", self._sender.name)
            return False
        if self._is_failing:
            _log.info("Messages reach %s again", self._sender.name)
        self._is_failing = False
        return True

    async def _record(self, parcel: Parcel, was_sent: bool) -> None:
        """Stores the outcome, however long the database takes to come back, so that nothing is sent twice."""
        note = parcels.note_sent if was_sent else parcels.note_failed
        while True:
            with suppress(Refusal):
                return await self._database.write(note, parcel, self._config.timing)
            await asyncio.sleep(self._config.timing.beat)
