"""Ratings, by openskill."""

from openskill.models import PlackettLuce

from ratti_engine.record import PlayerKind

from ...store.games import history
from ...store.games.games import GameRow
from ...store.people import accounts, logins
from ...store.people.accounts import AccountRow
from ...store.transaction import Transaction

_MODEL = PlackettLuce()
FIRST_MU, FIRST_SIGMA, FIRST_RATING = _MODEL.mu, _MODEL.sigma, 1500
# Keys are free, so a win must cost some play, and a rating some variety and some time.
LONG_GAME_TURN = 10
SETTLING_GAMES, SETTLING_OPPONENTS, SETTLING_DAYS = 10, 3, 3


def shown(mu: float) -> int:
    """Converts openskill's mean to the scale that chess players know."""
    return round(FIRST_RATING + 40 * (mu - FIRST_MU))


def can_be_rated(transaction: Transaction, first_id: str, second_id: str) -> bool:
    """Whether these are two accounts with no key in common. It is asked before the deal, and never after."""
    first_keys, second_keys = (set(logins.keys_of(transaction, each)) for each in (first_id, second_id))
    return bool(first_keys and second_keys) and first_keys.isdisjoint(second_keys)


def rate(transaction: Transaction, game: GameRow) -> GameRow:
    """Changes both players' ratings, and notes that on the seats. A short game counts only for its loser."""
    player_ids = [seat.player_id for seat in game.seats if seat.player_id]
    locked = accounts.lock(transaction, player_ids)
    if len(locked) < 2:
        return game  # an earlier release let an account be deleted in mid-game
    players = [locked[player_id] for player_id in player_ids]
    ranks = [float(game.winner == 1 - seat) for seat in (0, 1)]
    teams = _MODEL.rate([[_MODEL.rating(player.mu, player.sigma)] for player in players], ranks=ranks)
    for seat, player, [after] in zip(game.seats, players, teams, strict=True):
        won, lost = game.winner == seat.seat, game.winner == 1 - seat.seat
        if lost or game.turn >= LONG_GAME_TURN:
            game = game.with_seat(seat._replace(rating_before=shown(player.mu), rating_after=shown(after.mu)))
            changed = player._replace(
                mu=after.mu,
                sigma=after.sigma,
                rating=shown(after.mu),
                wins=player.wins + int(won),
                losses=player.losses + int(lost),
                ties=player.ties + int(game.winner is None),
                program=player.program or seat.kind is PlayerKind.PROGRAM,
            )
            accounts.save_result(transaction, changed)
    return game


def settle(transaction: Transaction, game: GameRow) -> None:
    """Settles each rating that now rests on enough play; save the game first. A newcomer never unsettles one."""
    for seat in game.seats:
        if seat.player_id and seat.rating_after is not None:
            account = accounts.by_id(transaction, seat.player_id)
            if account and not account.settled and _has_played_enough(transaction, account):
                accounts.save_result(transaction, account._replace(settled=True))


def _has_played_enough(transaction: Transaction, account: AccountRow) -> bool:
    played = history.count_rated(transaction, account.id, LONG_GAME_TURN)
    opponents_needed = accounts.count_rated(transaction, account.id, SETTLING_OPPONENTS)
    return played.games >= SETTLING_GAMES and played.days >= SETTLING_DAYS and played.opponents >= opponents_needed
