"""The tables that a server offers: a seat, a spectator's place, and the wall's."""

import math
import time
from contextlib import ExitStack
from typing import TYPE_CHECKING

from ratti_engine.bots.thinker import play_seat
from ratti_engine.record import EntryKind, Player, PlayerKind
from ratti_engine.session import Seat
from ratti_tui.i18n import Message, later
from ratti_tui.ports.table import Feature, Table
from ratti_values.lobby import GameSummary

from ..club import matchmaking
from ..club.ratings import LONG_GAME_TURN
from ..live.bot_pool import Opponent
from ..live.rooms import RoomChat
from ..live.sessions import LiveGame
from ..store.games import DESERTED, KEPT, OVER, FirstMove

if TYPE_CHECKING:
    from .visitor import Visitor

LAST_CALL_SHARE = 1 / 3  # of the time for a first move


class HostedTable(Table):
    """Looks again after each snapshot, and repaints only if what it would say has changed."""

    def __init__(self, visitor: "Visitor", seat: Seat, resources: ExitStack) -> None:
        super().__init__(seat)
        self._visitor, self._hub, self._resources = visitor, visitor.hub, resources
        self.thinker = visitor.thinker
        self._said: object = None
        resources.callback(visitor.hub.read.listen(self._look_again))

    def _look_again(self) -> None:
        if (said := (self.notices(), self.features, self.players)) != self._said:
            self._said = said
            self.changed.fire()

    async def rest(self) -> None:
        await self._visitor.meter.rest()

    def close(self) -> None:
        self._resources.close()
        super().close()


class StoredTable(HostedTable):
    def __init__(self, visitor: "Visitor", game: LiveGame, index: int | None) -> None:
        resources = ExitStack()
        self.game = resources.enter_context(visitor.hub.sessions.hold(game))
        self.id = game.listed.id
        super().__init__(visitor, Seat(self.game.session, index), resources)

    @property
    def players(self) -> tuple[Player, Player]:
        return self.game.players  # not the session's, so that a rename shows at once

    def _open_chat(self, *rooms: str) -> None:
        self.chat = chat = RoomChat(self._visitor, rooms, self.changed.fire, lambda: self.length)
        self._resources.callback(chat.close)

    def notices(self) -> list[Message]:
        if self.seat.is_over:
            return []
        listed, grace = self.game.listed, self._hub.config.timing.grace
        if listed.against_bot:
            put_aside = listed.first.status == KEPT and self.seat.index is None
            return [later("The player has put this game aside.")] if put_aside else []
        return [
            later(
                "{name} is disconnected, and has {minutes} min to return.",
                name=seat.name,
                minutes=max(1, math.ceil((grace - (self._hub.uptime() - seat.absent_at) / 1000) / 60)),
            )
            for seat in listed
            if seat.holder_id is None and seat.seat != self.seat.index
        ]


class PlayerTable(StoredTable):
    def __init__(self, visitor: "Visitor", game: LiveGame, index: int) -> None:
        super().__init__(visitor, game, index)
        self._index = index
        self.label = later("game {id}", id=self.id)
        self._present_at_start = set(self._hub.snapshot.visitors) if visitor.wanted_a_person else None
        self._resumed_at = self.length if visitor.resumed_game == self.id and self.length else None
        self.features = frozenset({Feature.RESIGN, Feature.REMATCH, Feature.REVIEW})
        if game.listed.against_bot:
            self.features |= {Feature.HINT, Feature.KEPT}
            opponent = Opponent(self._hub.bots, self._hub.quotas.bot_moves[visitor.who.caller])
            bot = play_seat(Seat(self.game.session, 1 - index), opponent, visitor.bot_pause)
            self._resources.callback(self._hub.background.start(bot, visitor.meter).cancel)
        else:
            self.features |= {Feature.TIE}
            self._open_chat(self.id)
        if game.listed.first.first_move_ms:
            self.features |= {Feature.PUBLICLY_PAIRED}

    def _rival(self) -> str | None:
        """Someone whom the player of a bot game might rather play."""
        if not self.game.listed.against_bot:
            return None
        me = self._visitor.row.player_id
        return next((str(row.name) for row in self._hub.pairable if row.player_id != me), None)

    def _newcomer(self) -> str | None:
        if self._present_at_start is None or not self.game.listed.against_bot:
            return None
        people = self._hub.snapshot.overview.people
        return next(
            (one.name for one in people if one.activity == "lobby" and one.id not in self._present_at_start), None
        )

    @property
    def _first_move(self) -> FirstMove | None:
        return self.game.listed.first_move if self.game.listed.first.length == self.length else None

    def _is_nearly_due(self, owed: FirstMove) -> bool:
        return owed.due_at - self._hub.uptime() <= owed.allowed_ms * LAST_CALL_SHARE

    def warnings(self) -> dict[str, Message]:
        """By code, for programs too."""
        owed = self._first_move
        if not (owed and owed.seat == self._index and self._is_nearly_due(owed)):
            return {}
        seconds = round(owed.allowed_ms * LAST_CALL_SHARE / 1000)
        return {"first_move_due": later("Move now! In under {count} seconds the game is void.", count=seconds)}

    def _first_move_notices(self) -> list[Message]:
        owed = self._first_move
        if owed and owed.seat == self._index:
            usual = later("A first move is due within {count} seconds.", count=round(owed.allowed_ms / 1000))
            return list(self.warnings().values()) or [usual]
        if owed and self._is_nearly_due(owed):
            return [later("Unless {name} moves soon, the game is void.", name=self.game.listed[owed.seat].name)]
        last = self.game.session.match.entry
        if last and last.kind is EntryKind.LEAVE and not self.seat.counts:
            return [later("{name} made no first move in time.", name=self.players[last.seat].name)]
        return []

    def _look_again(self) -> None:
        self.features -= {Feature.PERSON_WAITING}
        if self._rival() or self._newcomer():
            self.features |= {Feature.PERSON_WAITING}
        theirs = self.game.listed[1 - self._index]
        if self.seat.is_over and theirs.holder_id is None and not self.game.listed.against_bot:
            self.features -= {Feature.REMATCH}
        super()._look_again()

    def notices(self) -> list[Message]:
        notices = self._first_move_notices() + super().notices()
        if self.length < 3:
            notices += self._visitor.reminders()
        mine, theirs = self.game.listed[self._index], self.game.listed[1 - self._index]
        if name := self._rival():
            notices.append(
                later("{name} is waiting for an opponent. You can switch: this game will be kept.", name=name)
            )
        elif name := self._newcomer():
            notices.append(
                later("{name} has arrived. You can wait for them instead: this game will be kept.", name=name)
            )
        if self._resumed_at == self.length:
            notices.append(later("This is the game that you left unfinished. Resign it to start afresh."))
        if self.seat.is_over and not self.game.listed.against_bot:
            if mine.rating_after is not None:
                notices.append(
                    later(
                        "Your rating goes from {before} to {after}.", before=mine.rating_before, after=mine.rating_after
                    )
                )
            elif self.seat.rated and mine.status == OVER and mine.turn < LONG_GAME_TURN:
                notices.append(later("It ended before turn {turn}, so your rating stays.", turn=LONG_GAME_TURN))
            if theirs.holder_id is None:
                notices.insert(0, later("Your opponent has left the table."))
            elif theirs.wants_rematch:
                notices.insert(0, later("{name} wants a rematch.", name=theirs.name))
            elif mine.wants_rematch:
                notices.insert(0, later("Waiting for {name} to accept the rematch.", name=theirs.name))
        return notices

    async def rematch(self) -> None:
        await self._visitor.wait_for_new_game()
        await self._visitor.write(matchmaking.ask_rematch, self.id)

    async def meet_person(self) -> None:
        await self._visitor.seek()
        self.close()

    def close(self) -> None:
        if not self.closed:
            self._visitor.left_table(self)
        super().close()


class SpectatorTable(StoredTable):
    features = frozenset({Feature.REVIEW})

    def __init__(self, visitor: "Visitor", game: LiveGame) -> None:
        super().__init__(visitor, game, None)
        self.label = later("watching {id}", id=self.id)
        self._resources.enter_context(visitor.watching())
        self._open_chat(f"{self.id} spectators", self.id)


def best_to_watch(games: tuple[GameSummary, ...]) -> GameSummary | None:
    """The oldest game between people, or else the oldest against a bot."""
    return min((game for game in games if game.watchable), key=_has_bot, default=None)


def _has_bot(game: GameSummary) -> bool:
    return any(player.kind is PlayerKind.BOT for player in game.players)


class _AutoClose:
    """Closes a wall's table a little while after its game ends."""

    def __init__(self, table: Table, seconds: float) -> None:
        self._table, self._seconds = table, seconds
        self._ended: float | None = None

    def check(self, *, outshone: bool) -> None:
        if self._table.seat.is_over:
            self._ended = self._ended or time.monotonic()
            outshone = time.monotonic() - self._ended >= self._seconds
        if outshone:
            self._table.close()


class FeaturedTable(StoredTable):
    def __init__(self, visitor: "Visitor", game: LiveGame) -> None:
        super().__init__(visitor, game, None)
        self.label = later("watching {id}", id=self.id)
        self._auto_close = _AutoClose(self, self._hub.config.timing.wall_lingers)

    def _look_again(self) -> None:
        super()._look_again()
        listed = self.game.listed
        best = best_to_watch(self._hub.snapshot.overview.games) if listed.against_bot else None
        abandoned = listed.first.status in (KEPT, DESERTED)
        self._auto_close.check(outshone=abandoned or bool(best and not _has_bot(best)))


class ExhibitionTable(HostedTable):
    label = later("exhibition")

    def __init__(self, visitor: "Visitor") -> None:
        resources = ExitStack()
        super().__init__(visitor, resources.enter_context(visitor.hub.exhibition.watch()), resources)
        self._auto_close = _AutoClose(self, self._hub.config.timing.wall_lingers)

    def notices(self) -> list[Message]:
        return [later("An exhibition between two bots, while no people are playing.")]

    def _look_again(self) -> None:
        self._auto_close.check(outshone=best_to_watch(self._hub.snapshot.overview.games) is not None)
