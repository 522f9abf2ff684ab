"""A game between two players after some of its log: the rules, plus clocks, tie offers and resigning."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .actions import Cheese, Draw
from .clock import Clock
from .errors import IllegalAction, Refusal
from .events import Event, Hinted, Reason, TieOffered, TookBack
from .game import Game
from .record import HELP, Entry, EntryKind, PlayerKind, Redeal, Setup
from .series import Series

_FORFEITS = {EntryKind.RESIGN: Reason.RESIGNED, EntryKind.LEAVE: Reason.LEFT, EntryKind.TIMEOUT: Reason.TIME}
MOST_TAKE_BACKS = 50  # the stall rule bounds a game's length, and this keeps it so


class _Made(NamedTuple):
    """An action that stands, and the game as it was before it."""

    seat: int
    game: Game
    earlier: "_Made | None"


@dataclass(frozen=True, slots=True)
class Match:
    setup: Setup
    game: Game  # never changed once it is here
    clock: Clock | None
    entry: Entry | None = None  # the one that led here
    events: tuple[Event, ...] = ()  # what it made happen, unfiltered
    seq: int = 0  # counts actions and take-backs alone, so that an offered tie makes no move stale
    moved: tuple[bool, bool] = (False, False)
    tie_offer: int | None = None
    offered_at: tuple[int, int] = (-1, -1)
    helped: bool = False  # by a hint or a take-back
    take_backs: int = 0
    latest: _Made | None = field(default=None, compare=False, repr=False)

    @classmethod
    def start(cls, setup: Setup) -> "Match":
        game = Game.from_position(setup.deal)
        clock = Clock((setup.clock.seconds * 1000,) * 2, game.to_act) if setup.clock else None
        return cls(setup, game, clock)

    @property
    def sequel(self) -> Series | None:
        """The series as its next game begins, if this one has ended and left it undecided."""
        return self.setup.series and self.setup.series.sequel(self.game.winner, self.game.reason)

    def needs_shuffle(self, entry: Entry) -> bool:
        return isinstance(entry.action, Draw) and not self.game.state.pile

    def after(self, entry: Entry) -> "Match":
        """Returns the match after one more entry. Raises `Refusal` or `IllegalAction` if that cannot come next."""
        if self.game.is_over:
            raise Refusal("The game is over.", code="game_over")
        if entry.kind is EntryKind.MOVE:
            return self._move(entry)
        if entry.kind in HELP and not self.is_against_bot(entry.seat):
            raise Refusal("Only a game against a bot allows that.")
        if entry.kind is EntryKind.HINT:
            return replace(self, entry=entry, events=(Hinted(entry.seat),), helped=True)
        if entry.kind is EntryKind.TAKE_BACK:
            return self._take_back(entry)
        if entry.kind is EntryKind.OFFER_TIE and self.tie_offer != 1 - entry.seat:
            return self._offer_tie(entry)
        game = self.game.fork()
        if entry.kind is EntryKind.RESIGN and self.setup.seats_own_bot(entry.seat):
            ended = game.end(1 - entry.seat, Reason.RESIGNED)  # a fault loses, even on the first move
        elif entry.kind is EntryKind.CLOSE or not all(self.moved):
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
            self.helped,
            self.take_backs,
            _Made(entry.seat, self.game, self.latest),
        )

    def is_against_bot(self, seat: int) -> bool:
        return self.setup.players[1 - seat].kind is PlayerKind.BOT

    def may_take_back(self, seat: int) -> bool:
        if not self.is_against_bot(seat) or self.game.is_over or self.take_backs >= MOST_TAKE_BACKS:
            return False
        return any(made.seat == seat for made in self._standing())

    def redeal(self, seat: int, source: random.Random) -> Redeal:
        """Deals afresh what was hidden from `seat`, so that a move taken back has revealed nothing."""
        state = Game.from_view(self._last_of(seat)[1].game.view(seat), seed=source).state
        return Redeal(state.pile, state.robots[1 - seat].hand, (state.robots[0].flips, state.robots[1].flips))

    def _standing(self) -> Iterator[_Made]:
        """Yields the actions that have not been taken back, the latest first."""
        made = self.latest
        while made:
            yield made
            made = made.earlier

    def _last_of(self, seat: int) -> tuple[int, _Made]:
        """Finds the latest action of `seat`, and how many actions must be undone to take it back."""
        if self.take_backs >= MOST_TAKE_BACKS:
            raise Refusal("A game allows {count} take-backs.", count=MOST_TAKE_BACKS)
        for count, made in enumerate(self._standing(), 1):
            if made.seat == seat:
                return count, made
        raise Refusal("You have no move to take back.")

    def _take_back(self, entry: Entry) -> "Match":
        (undone, made), redeal, seat = self._last_of(entry.seat), entry.redeal, entry.seat
        assert redeal is not None
        game, before = made.game.fork(), made.game.view(seat)
        game.state.pile, game.state.robots[1 - seat].hand = redeal.pile, redeal.hand
        game.state.robots[0].flips, game.state.robots[1].flips = redeal.flips
        if game.view(seat) != before or tuple(sorted(redeal.pile + redeal.hand)) != before.unseen():
            raise IllegalAction("A take-back may change only what was hidden.")
        return replace(
            self,
            game=game,
            entry=entry,
            events=(TookBack(seat, undone),),
            seq=self.seq + 1,
            helped=True,
            take_backs=self.take_backs + 1,
            latest=made.earlier,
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
