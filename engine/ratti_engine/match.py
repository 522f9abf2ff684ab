"""A game between two players after some of its log: the rules, plus clocks, tie offers and resigning."""

from dataclasses import dataclass, replace

from .actions import Cheese, Draw
from .clock import Clock
from .errors import IllegalAction, Refusal
from .events import Event, Reason, TieOffered
from .game import Game
from .record import Entry, EntryKind, Setup

_FORFEITS = {EntryKind.RESIGN: Reason.RESIGNED, EntryKind.LEAVE: Reason.LEFT, EntryKind.TIMEOUT: Reason.TIME}


@dataclass(frozen=True, slots=True)
class Match:
    setup: Setup
    game: Game  # never changed once it is here
    clock: Clock | None
    entry: Entry | None = None  # the one that led here
    events: tuple[Event, ...] = ()  # what it made happen, unfiltered
    seq: int = 0  # counts actions alone, so that an offered tie makes no move stale
    moved: tuple[bool, bool] = (False, False)
    tie_offer: int | None = None
    offered_at: tuple[int, int] = (-1, -1)

    @classmethod
    def start(cls, setup: Setup) -> "Match":
        game = Game.from_position(setup.deal)
        clock = Clock((setup.clock.seconds * 1000,) * 2, game.to_act) if setup.clock else None
        return cls(setup, game, clock)

    def needs_shuffle(self, entry: Entry) -> bool:
        return isinstance(entry.action, Draw) and not self.game.state.pile

    def after(self, entry: Entry) -> "Match":
        """Raises `Refusal` or `IllegalAction` if the entry cannot come next."""
        if self.game.is_over:
            raise Refusal("The game is over.", code="game_over")
        if entry.kind is EntryKind.MOVE:
            return self._move(entry)
        if entry.kind is EntryKind.OFFER_TIE and self.tie_offer != 1 - entry.seat:
            return self._offer_tie(entry)
        game = self.game.fork()
        if entry.kind is EntryKind.CLOSE or not all(self.moved):
            ended = game.end(None, Reason.VOID)
        elif entry.kind is EntryKind.OFFER_TIE:
            ended = game.end(None, Reason.AGREED)
        else:
            ended = game.end(1 - entry.seat, _FORFEITS[entry.kind])
        clock = self.clock and self.clock.pressed(entry.at, 0, None)
        return replace(self, game=game, clock=clock, entry=entry, events=(ended,), tie_offer=None)

    def _move(self, entry: Entry) -> "Match":
        if entry.seat != self.game.to_act:
            raise Refusal("It is not your move.", code="not_your_turn")
        if entry.action is None or self.needs_shuffle(entry) != (entry.pile is not None):
            raise IllegalAction("The new pile is not a shuffle of the discards.")
        game = self.game.fork()
        events = game.replay(entry.action, entry.pile)
        return Match(
            self.setup,
            game,
            self._clock_after(entry, game.to_act),
            entry,
            tuple(events),
            self.seq + 1,
            (self.moved[0] or entry.seat == 0, self.moved[1] or entry.seat == 1),
            self.tie_offer if self.tie_offer == entry.seat and not game.is_over else None,  # moving declines
            self.offered_at,
        )

    def _clock_after(self, move: Entry, next_to_act: int | None) -> Clock | None:
        control = self.setup.clock
        if self.clock is None or control is None:
            return None
        if control.per_move:
            return Clock((control.seconds * 1000,) * 2, next_to_act, move.at)
        bonus = 0 if isinstance(move.action, Cheese) else control.increment * 1000
        return self.clock.pressed(move.at, bonus, next_to_act)

    def _offer_tie(self, entry: Entry) -> "Match":
        if self.tie_offer == entry.seat or self.offered_at[entry.seat] == self.seq:
            raise Refusal("You have already offered a tie.", code="already_offered")
        offered_at = (self.seq, self.offered_at[1]) if entry.seat == 0 else (self.offered_at[0], self.seq)
        return replace(self, entry=entry, events=(TieOffered(entry.seat),), tie_offer=entry.seat, offered_at=offered_at)
