"""Goes from one game of a series to the next. The finished game's row holds the break, so a restart loses nothing.

After a bot game or a slow one, the next is dealt at once and waits to be opened. Any other seats both its players.
"""

from ratti_engine.errors import InvalidData, Refusal
from ratti_engine.record import PlayerKind, Setup
from ratti_values.lobby import News, NewsKind
from ratti_values.terms import Terms

from ...config import Config, Timing, milliseconds
from ...store.games import games
from ...store.games.games import GameRow, SeatRow
from ...store.transaction import Subject, Transaction
from ..people import activity, news
from . import deadlines, logs, seats, starting
from .starting import BotSide, Sequel, Side


def _waits(game: GameRow) -> bool:
    return game.against_bot or game.days is not None


def is_due(game: GameRow, now: int, timing: Timing) -> bool:
    if game.break_at is None:
        return False
    are_ready = all(seat.goes_on or seat.kind is PlayerKind.PROGRAM for seat in game.seats)
    return _waits(game) or are_ready or now >= game.break_at + milliseconds(timing.series_break)


def end_break(transaction: Transaction, config: Config, game_id: str) -> None:
    """Deals the next game if it is due. If a player has no room, it waits for as long as an absence may last."""
    game = logs.lock(transaction, game_id)
    if not is_due(game, transaction.now, config.timing):
        return
    try:
        setup = logs.setup_of(transaction, game)
    except InvalidData:
        _give_up(transaction, game)
        return
    terms = games.terms_of(transaction, game.id)
    people = [seat.player_id for seat in game.seats if seat.kind is not PlayerKind.BOT]
    if None in people or transaction.now > game.touched_at + game.absence_ms:
        _give_up(transaction, game)
    elif game.against_bot or all(starting.has_room(transaction, config, each or "", terms) for each in people):
        _save(transaction, game._replace(break_at=None), game)
        _start_sequel(transaction, config, game, setup, terms)
    else:
        _save(transaction, game._replace(break_at=transaction.now + milliseconds(config.timing.series_break)), game)


def _start_sequel(transaction: Transaction, config: Config, game: GameRow, setup: Setup, terms: Terms) -> None:
    def side(seat: SeatRow) -> Side:
        assert seat.player_id
        played_id = seat.holder_id or seat.last_holder_id
        visitor_id = None if _waits(game) else activity.to_seat(transaction, seat.player_id, seat.kind, played_id)
        return Side(seat.player_id, visitor_id, last_seen_as=(setup.players[seat.seat], setup.spins[seat.seat]))

    series = setup.series and setup.series.sequel(game.winner, game.reason)
    assert series
    one, other = sorted(game.seats, key=lambda seat: seat.kind is PlayerKind.BOT)
    opponent = BotSide(other.name) if game.against_bot else side(other)
    sequel = Sequel(game.id, series)
    starting.start(
        transaction, config, side(one), opponent, terms, ones_seat=other.seat, deck=setup.deck, sequel=sequel
    )


def _give_up(transaction: Transaction, game: GameRow, leaver: SeatRow | None = None) -> None:
    """Ends a series undecided. It is news for whoever cannot see that at the table, as a program cannot."""
    for seat, other in (game.seats, game.seats[::-1]):
        is_looking = seat.holder_id is not None and seat.kind is not PlayerKind.PROGRAM
        if seat.player_id and seat != leaver and not (is_looking or game.against_bot):
            news.keep(
                transaction, seat.player_id, other.player_id, News(NewsKind.SERIES_ABANDONED, other.name, game.id)
            )
    first, second = (seat._replace(goes_on=False) for seat in game.seats)
    _save(transaction, game._replace(seats=(first, second), break_at=None), game)


def _save(transaction: Transaction, game: GameRow, before: GameRow) -> None:
    deadlines.save(transaction, game, before)
    transaction.announce(Subject.TABLE, game.id)


def _my_seat(transaction: Transaction, visitor_id: str, game: GameRow) -> SeatRow:
    if seat := game.seat_of(activity.visitor_row(transaction, visitor_id).player_id):
        return seat
    raise logs.unknown_game()


def go_on(transaction: Transaction, visitor_id: str, config: Config, game_id: str) -> None:
    """Marks the visitor as ready for the next game, and seats them at it if it has been dealt."""
    game = logs.lock(transaction, game_id)
    mine = _my_seat(transaction, visitor_id, game)
    assert mine.player_id
    if game.break_at is not None:
        _save(transaction, game.with_seat(mine._replace(goes_on=True)), game)
        end_break(transaction, config, game_id)
    if sequel := next(
        (each for each in games.unfinished(transaction, mine.player_id) if each.follows == game_id), None
    ):
        seats.open_game(transaction, visitor_id, sequel.id)
    elif game.break_at is None:
        raise Refusal("The series has gone on without this table, or has ended.")


def leave(transaction: Transaction, visitor_id: str, game_id: str) -> None:
    game = logs.lock(transaction, game_id)
    mine = _my_seat(transaction, visitor_id, game)
    if game.break_at is not None:
        _give_up(transaction, game, leaver=mine)
