"""Rematches: the same game again, with the seats swapped."""

from ratti_engine.errors import Refusal

from ...config import Config
from ...store.games import games
from ...store.lobby import challenges as challenge_rows
from ...store.transaction import Transaction
from ..games import logs, seats, starting
from ..people import activity
from . import challenges
from .challenges import Party


def ask(transaction: Transaction, visitor_id: str, config: Config, game_id: str) -> None:
    """Asks for a rematch, which starts once both have asked. After a slow game the opponent need not be there."""
    visitor, game = activity.visitor_row(transaction, visitor_id), logs.find(transaction, game_id)
    mine, setup = game.seat_of(visitor.player_id), logs.setup_of(transaction, game)
    if mine is None:
        raise logs.unknown_game()
    theirs, terms = game.seats[1 - mine.seat], games.terms_of(transaction, game.id)
    if game.against_bot:
        seats.require_no_live_game(transaction, visitor.player_id)
        me, bot = starting.Side(visitor.player_id, visitor_id), starting.BotSide(theirs.name)
        starting.start(transaction, config, me, bot, terms, ones_seat=theirs.seat, deck=setup.deck)
        return
    if theirs.player_id is None or not (terms.is_slow or theirs.holder_id):
        raise Refusal("Your opponent has left the table.")
    asked = [row for row in challenge_rows.of_players(transaction, visitor.player_id) if row.rematch_of == game.id]
    if not asked:
        opponent = Party(theirs.player_id, theirs.name)
        challenges.issue(transaction, config, Party.of(visitor), opponent, terms, rematch_of=game.id)
    elif asked[0].host_id == theirs.player_id:
        challenges.accept(transaction, visitor_id, config, asked[0].code, None)
