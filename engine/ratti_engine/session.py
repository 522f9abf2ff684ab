"""The one authority over a game, and the one filter between it and its viewers."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from .actions import Action
from .clock import Clock
from .deck import Deck
from .errors import IllegalAction, InvalidData, Refusal
from .events import Event, TookBack, visible_to
from .game import Game, random_source
from .match import Match
from .record import Entry, EntryKind, Player, Record, Setup
from .signal import Signal
from .view import View


class Journal(Protocol):
    """Where a session's log is kept. Either method raises `Refusal` when the store fails."""

    async def append(self, number: int, after: Match) -> bool:
        """Stores `after.entry` durably as entry `number`. Returns False if someone else wrote that number first."""

    async def read(self, start: int) -> Sequence[Entry]: ...


@dataclass(frozen=True, slots=True)
class Step:
    """The table after one entry of the log, as one viewer may know it. Step 0 is the deal."""

    view: View
    events: tuple[Event, ...]
    seq: int
    clock: Clock | None
    tie_offer: int | None


def standing_steps(step: Callable[[int], Step], length: int) -> list[int]:
    """Lists the numbers of the steps that an action led to, less those that were taken back."""
    standing: list[int] = []
    for index in range(1, length + 1):
        match step(index).events:
            case (TookBack(actions=undone),):
                del standing[-undone:]
            case _ if step(index).seq != step(index - 1).seq:
                standing.append(index)
    return standing


class Session:
    def __init__(
        self,
        record: Record,
        journal: Journal | None = None,
        *,
        now: Callable[[], int] | None = None,
        source: random.Random | None = None,
    ) -> None:
        """Rebuilds a game from its record. `now` gives the milliseconds since the deal."""
        self.setup: Setup = record.setup
        self.changed = Signal()
        self._journal = journal
        self._random = source or random_source(None)
        self._writing = asyncio.Lock()
        self._latest_steps: dict[int | None, tuple[Match, Step]] = {}  # every repaint asks for these
        self._matches = [Match.start(record.setup)]
        self._extend(record.entries)
        origin = time.monotonic() - self._last_time / 1000
        self.now = now or (lambda: int((time.monotonic() - origin) * 1000))

    @property
    def match(self) -> Match:
        return self._matches[-1]

    @property
    def length(self) -> int:
        """How many entries the log has."""
        return len(self._matches) - 1

    def record(self) -> Record:
        return Record(self.setup, tuple(match.entry for match in self._matches if match.entry))

    def step(self, index: int, seat: int | None) -> Step:
        match = self._matches[index]
        if match is self.match and (known := self._latest_steps.get(seat)) and known[0] is match:
            return known[1]
        step = Step(match.game.view(seat), visible_to(seat, match.events), match.seq, match.clock, match.tie_offer)
        if match is self.match:
            self._latest_steps[seat] = match, step
        return step

    async def submit(self, kind: EntryKind, seat: int, action: Action | None = None, seq: int | None = None) -> None:
        """Adds an entry, or raises `Refusal` or `IllegalAction`. `seq` refuses it if an action has come since."""
        # Shielded: a caller who disconnects in mid-write must not leave the store ahead of the session.
        writing = asyncio.ensure_future(self._submit(kind, seat, action, seq))
        writing.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.shield(writing)

    async def refresh(self) -> None:
        """Reads the entries that other processes have added."""
        async with self._writing:
            await self._catch_up()

    def call_off(self) -> None:
        """Ends the game as void for its viewers, if it is not over, and stores nothing."""
        if not self.match.game.is_over:
            self._matches.append(self.match.after(Entry(EntryKind.CLOSE, 0, self._last_time)))
            self.changed.fire()

    def rewind(self, length: int) -> None:
        """Drops the entries after that many. Use it only on a log that nobody else reads."""
        del self._matches[length + 1 :]
        self.changed.fire()

    def game_at(self, index: int) -> Game:
        """Returns a copy of the game after that many entries, with all its secrets."""
        return self._matches[index].game.fork()

    @property
    def _last_time(self) -> int:
        return self.match.entry.at if self.match.entry else 0

    async def _submit(self, kind: EntryKind, seat: int, action: Action | None, seq: int | None) -> None:
        async with self._writing:
            while True:
                entry = self._entry(kind, seat, action, seq)
                after = self.match.after(entry)
                if self._journal is None or await self._journal.append(self.length, after):
                    break
                await self._catch_up()
            self._matches.append(after)
        self.changed.fire()
        if entry.kind is not kind:
            raise Refusal("Time ran out.", code="out_of_time")

    def _entry(self, kind: EntryKind, seat: int, action: Action | None, seq: int | None) -> Entry:
        match, now = self.match, max(self.now(), self._last_time)
        if seq is not None and seq != match.seq and not match.game.is_over:
            raise Refusal("The game has moved on since you chose that move.", code="stale")
        clock = match.clock
        if (
            kind is not EntryKind.CLOSE
            and clock
            and clock.running is not None
            and not clock.remaining(clock.running, now)
        ):
            return Entry(EntryKind.TIMEOUT, clock.running, now)
        if kind is EntryKind.TIMEOUT and not match.game.is_over:
            raise Refusal("There is still time on the clock.")
        if kind is EntryKind.TAKE_BACK and match.is_against_bot(seat) and not match.game.is_over:
            return Entry(kind, seat, now, redeal=match.redeal(seat, self._random))
        entry = Entry(kind, seat, now, action)
        if match.needs_shuffle(entry):
            discard = match.game.state.discard
            return replace(entry, pile=tuple(self._random.sample(discard, len(discard))))
        return entry

    async def _catch_up(self) -> None:
        if self._journal is not None and (entries := await self._journal.read(self.length)):
            self._extend(entries)
            self.changed.fire()

    def _extend(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            try:
                self._matches.append(self.match.after(entry))
            except (IllegalAction, Refusal) as error:
                raise InvalidData("{place}: {cause}", place=f"log[{self.length}]", cause=error) from error


class Seat:
    """All that a player, a bot or a spectator (`index` None) can know and do in a session."""

    def __init__(self, session: Session, index: int | None) -> None:
        self.index = index
        self.changed = session.changed
        self.players: tuple[Player, Player] = session.setup.players
        self.deck: Deck = session.setup.deck
        self.rated, self.time_control = session.setup.rated, session.setup.clock
        self.now = session.now
        self._session = session

    @property
    def length(self) -> int:
        return self._session.length

    @property
    def is_over(self) -> bool:
        return self._session.match.game.is_over

    @property
    def counts(self) -> bool:
        """Whether the game would have a result. Until both have moved, any ending is void."""
        return all(self._session.match.moved)

    @property
    def must_act(self) -> bool:
        return self.index is not None and self.index == self._session.match.game.to_act

    @property
    def was_helped(self) -> bool:
        return self._session.match.helped

    @property
    def may_take_back(self) -> bool:
        return self.index is not None and self._session.match.may_take_back(self.index)

    def step(self, index: int = -1) -> Step:
        return self._session.step(index, self.index)

    def record(self) -> Record:
        if not self.is_over:
            raise Refusal("That game is still running.", code="unfinished")
        return self._session.record()

    async def move(self, action: Action, seq: int) -> None:
        await self._session.submit(EntryKind.MOVE, self._player, action, seq)

    async def resign(self, seq: int | None = None) -> None:
        await self._session.submit(EntryKind.RESIGN, self._player, seq=seq)

    async def take_back(self, seq: int | None = None) -> None:
        await self._session.submit(EntryKind.TAKE_BACK, self._player, seq=seq)

    async def note_hint(self) -> None:
        if self._session.match.is_against_bot(self._player) and not self.was_helped:
            await self._session.submit(EntryKind.HINT, self._player)

    async def offer_tie(self, seq: int | None = None) -> None:
        await self._session.submit(EntryKind.OFFER_TIE, self._player, seq=seq)

    @property
    def _player(self) -> int:
        if self.index is None:
            raise Refusal("Spectators cannot move.", code="spectator")
        return self.index
