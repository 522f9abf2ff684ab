"""Games against a bot."""

from ratti_engine.record import PlayerKind
from ratti_values.terms import Terms

from ...config import Config
from ...store.games import games
from ...store.games.games import GameRow
from ...store.transaction import Transaction
from ..people import activity
from . import logs, referee, seats, starting


def kept(unfinished: list[GameRow]) -> list[GameRow]:
    """Picks out the games against a bot, the latest first."""
    return sorted((game for game in unfinished if game.against_bot), key=lambda game: -game.touched_at)


def play(transaction: Transaction, visitor_id: str, config: Config, level: str | None, best_of: int) -> str | None:
    """Resumes the kept game against that level (any, for None) and returns its id, or else starts a new one."""
    visitor = activity.visitor_row(transaction, visitor_id)
    seats.require_no_live_game(transaction, visitor.player_id)
    for game in kept(games.unfinished(transaction, visitor.player_id)):
        wanted = any(seat.kind is PlayerKind.BOT and level in (None, seat.name) for seat in game.seats)
        if wanted and not referee.rule(transaction, game.id).reason:
            seats.take(transaction, visitor_id, game.id)
            return game.id
    if level is None:
        raise logs.unknown_game()
    me, terms = starting.Side(visitor.player_id, visitor_id), Terms(clock=None, best_of=best_of)
    starting.start(transaction, config, me, starting.BotSide(level), terms)
    return None
