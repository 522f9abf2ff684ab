"""The one way to start a game."""

import secrets
from dataclasses import replace
from typing import NamedTuple

from ratti_engine import Deck
from ratti_engine.cards import FULL_LIFE, Spin
from ratti_engine.errors import Refusal
from ratti_engine.rats import BOT_RATS
from ratti_engine.record import Player, PlayerKind, Setup, with_different_rats
from ratti_engine.series import Series
from ratti_values.terms import DEFAULT_CLOCK, Terms, days_of

from ...config import Config, Timing, milliseconds
from ...store.games import games
from ...store.games.games import GameRow, SeatRow
from ...store.kinds import Absence, Status
from ...store.tournaments import tournaments
from ...store.transaction import Subject, Transaction
from .. import codes, open_challenges
from ..outbox import causes
from ..people import accounts, activity, ratings
from . import deadlines, seats


class Side(NamedTuple):
    player_id: str  # empty for a deleted account, which can only forfeit
    visitor_id: str | None = None  # the connection that takes the seat
    kind: PlayerKind = PlayerKind.PERSON  # unless the connection says
    first_move_ms: int | None = None  # the time allowed for it, if it is limited
    last_seen_as: tuple[Player, Spin] | None = None  # a guest who has no connection needs this


class Sequel(NamedTuple):
    follows: str
    series: Series


class BotSide(NamedTuple):
    level: str


def as_played(transaction: Transaction, terms: Terms, one_id: str, other_id: str) -> Terms:
    """Returns the terms that these two would really get. A rated game gets a clock, or it could trap a player."""
    if terms.rated and ratings.can_be_rated(transaction, one_id, other_id):
        return replace(terms, clock=terms.clock or DEFAULT_CLOCK)
    return replace(terms, rated=False)


def first_move_ms(timing: Timing, *, longer: bool) -> int:
    """Returns the time for a first move in a game that starts by itself. Screen readers and phones get longer."""
    return milliseconds(timing.first_move) * (2 if longer else 1)


def has_room(transaction: Transaction, config: Config, player_id: str, terms: Terms) -> bool:
    """Whether the player may start such a game. Each may have one live game, and a limited number that wait.

    The games of their slow tournaments come on top of that, and are bounded by the limit on entries.
    """
    unfinished = games.unfinished(transaction, player_id)
    waiting = [game.tournament for game in unfinished if game.waits]
    if any(waiting):
        entered = {listed.code for _, listed in tournaments.of_players(transaction, player_id)}
        waiting = [code for code in waiting if code not in entered]
    if terms.waits and len(waiting) >= config.limits.slow_games:
        return False
    return terms.is_slow or not any(seats.is_live(game) for game in unfinished)


def require_room(transaction: Transaction, config: Config, player_id: str, terms: Terms) -> None:
    if not has_room(transaction, config, player_id, terms):
        if not terms.is_slow:
            seats.require_no_live_game(transaction, player_id)
        most = config.limits.slow_games
        raise Refusal(
            "You have {count} slow games, which is the limit. Finish one first.", code="too_many_games", count=most
        )


def start(
    transaction: Transaction,
    config: Config,
    one: Side,
    other: Side | BotSide,
    terms: Terms,
    *,
    ones_seat: int | None = None,
    deck: Deck | None = None,
    sequel: Sequel | None = None,
    tournament: str | None = None,
) -> str:
    """Deals a game, seats its players, and returns its id. Call it under the lobby's lock.

    A coin decides who begins, unless `ones_seat` does.
    """
    if isinstance(other, Side):
        terms = as_played(transaction, terms, one.player_id, other.player_id)
        for side in () if tournament and terms.is_slow else (one, other):
            require_room(transaction, config, side.player_id, terms)
    ones_seat = secrets.randbelow(2) if ones_seat is None else ones_seat
    game, setup = _deal(transaction, config, one, other, terms, ones_seat, deck or config.deck, sequel)
    for each in (one, other):
        if isinstance(each, Side):
            _make_ready(transaction, each, game)
    return _store(transaction, game._replace(tournament=tournament), terms, setup)


def start_unattended(
    transaction: Transaction, config: Config, sides: list[Side], terms: Terms, tournament: str, forfeited_by: int | None
) -> str:
    """Deals a tournament's game that will be given up at once, and so disturbs neither player. Returns its id."""
    first, second = (side._replace(visitor_id=None) for side in sides)
    terms = replace(terms, rated=False)
    game, setup = _deal(transaction, config, first, second, terms, 0, config.deck, None)
    return _store(transaction, game._replace(tournament=tournament, forfeited_by=forfeited_by), terms, setup)


def _deal(
    transaction: Transaction,
    config: Config,
    one: Side,
    other: Side | BotSide,
    terms: Terms,
    ones_seat: int,
    deck: Deck,
    sequel: Sequel | None,
) -> tuple[GameRow, Setup]:
    (player, spin), (opponent, other_spin) = _entrant(transaction, one), _entrant(transaction, other)
    player, opponent = with_different_rats(player, opponent)
    order = [(one, player, spin), (other, opponent, other_spin)]
    sides, players, spins = zip(*(order[::-1] if ones_seat else order), strict=True)
    series = sequel.series if sequel else Series.of(terms.best_of)
    setup = Setup.dealt(players, spins, deck, stall_rule=True, clock=terms.clock, rated=terms.rated, series=series)
    first, second = (_seat(transaction, index, sides[index], setup.players[index]) for index in (0, 1))
    absence, absence_seconds = _absence(terms, config.timing, against_bot=isinstance(other, BotSide))
    game = GameRow(
        (first, second),
        _new_id(transaction),
        terms.watchable,
        absence,
        milliseconds(absence_seconds),
        days_of(terms.clock),
        follows=sequel.follows if sequel else None,
        tournament=None,
        started_at=transaction.now,
        touched_at=transaction.now,
        status=Status.RUNNING,
        deadline_at=transaction.now + milliseconds(terms.clock.seconds) if terms.clock else None,
    )
    return game, setup


def _store(transaction: Transaction, game: GameRow, terms: Terms, setup: Setup) -> str:
    game = deadlines.with_due_time(game._replace(status=seats.status_of(game)))
    games.insert(transaction, game, terms, setup)
    causes.game_changed(transaction, game)
    return game.id


def _entrant(transaction: Transaction, side: Side | BotSide) -> tuple[Player, Spin]:
    if isinstance(side, BotSide):
        return Player(side.level, BOT_RATS[side.level], PlayerKind.BOT), Spin.CCW
    if side.visitor_id:
        visitor = activity.visitor_row(transaction, side.visitor_id)
        return Player(visitor.name, visitor.rat, visitor.kind), Spin(visitor.spin)
    if side.last_seen_as:
        return side.last_seen_as
    account = accounts.by_id(transaction, side.player_id)
    settings = accounts.settings_of(account)
    return Player(account.name, settings.rat, side.kind), Spin(settings.spin)


def _seat(transaction: Transaction, index: int, side: Side | BotSide, player: Player) -> SeatRow:
    seat = SeatRow(index, None, player.name, player.kind, player.rat, FULL_LIFE, seen=0)
    if isinstance(side, BotSide):
        return seat
    absent_at = None if side.visitor_id else transaction.now
    return seat._replace(
        player_id=side.player_id or None,
        holder_id=side.visitor_id,
        absent_at=absent_at,
        first_move_ms=side.first_move_ms,
    )


def _absence(terms: Terms, timing: Timing, *, against_bot: bool) -> tuple[Absence, float]:
    if against_bot:
        return Absence.PAUSES, timing.bot_game_kept
    return (Absence.IS_FREE, timing.quiet_table_kept) if terms.waits else (Absence.FORFEITS, timing.grace)


def _new_id(transaction: Transaction) -> str:
    while games.by_id(transaction, game_id := codes.new_code(codes.GAME_ID)):
        pass
    return game_id


def _make_ready(transaction: Transaction, side: Side, game: GameRow) -> None:
    """Frees a player for a new game. A bot game or a slow one leaves their live challenges standing."""
    transaction.announce(Subject.PLAYER, side.player_id)
    takes_attention = game.days is None and not game.against_bot
    if side.visitor_id:
        seats.stand_up(transaction, side.visitor_id)
        visitor = activity.visitor_row(transaction, side.visitor_id)
        waiting_at = visitor.waiting_at if game.days else None
        activity.save(transaction, visitor._replace(seated=True, waiting_at=waiting_at))
        if takes_attention:
            activity.displace_others(transaction, visitor)
    if takes_attention:
        open_challenges.withdraw_live(transaction, side.player_id)
