"""A slow tournament's games: dealing them all, and ending those of a player who goes."""

import secrets

from ratti_engine.record import EntryKind
from ratti_values.tournaments import Attendance

from ..club.games import referee, starting
from ..club.games.deadlines import Ruling
from ..club.games.starting import Side
from ..config import Config
from ..store.games import games
from ..store.games.games import GameRow
from ..store.tournaments import bouts, entrants
from ..store.tournaments.bouts import BoutRow
from ..store.tournaments.entrants import EntrantRow
from ..store.tournaments.tournaments import TournamentRow
from ..store.transaction import Transaction
from . import round_robin, state


def deal(transaction: Transaction, config: Config, row: TournamentRow) -> None:
    """Deals every game at once, and seats nobody. One after another, games of weeks would take years."""
    field = [each for each in entrants.of_tournament(transaction, row.code) if each.attendance is Attendance.IN]
    if len(field) < 2:
        return  # somebody has just left, and the next step ends it
    secrets.SystemRandom().shuffle(field)  # so that entering early earns no extra start
    sides = {each.number: Side(each.player_id or "", kind=each.kind) for each in field}
    dealt = []
    for number, (in_round, (first, second)) in enumerate(round_robin.schedule(list(sides)), 1):
        game_id = starting.start(
            transaction, config, sides[first], sides[second], row.plan.terms, ones_seat=0, tournament=row.code
        )
        dealt.append(BoutRow(row.code, number, in_round, first, second, game_id))
    bouts.insert(transaction, dealt)
    state.save(transaction, row._replace(round=dealt[-1].round))


def resign_games(transaction: Transaction, entrant: EntrantRow) -> None:
    for game, seat in _unfinished(transaction, entrant):
        referee.rule(transaction, game.id, otherwise=Ruling(EntryKind.RESIGN, seat))


def forfeit_games(transaction: Transaction, entrant: EntrantRow) -> int:
    """Gives an entrant's games to their opponents, and counts them.

    They end as void, since a host must not move anyone's rating.
    """
    unfinished = _unfinished(transaction, entrant)
    for game, seat in unfinished:
        games.save(transaction, game._replace(forfeited_by=seat), game)
        referee.rule(transaction, game.id, otherwise=Ruling(EntryKind.CLOSE))
    return len(unfinished)


def _unfinished(transaction: Transaction, entrant: EntrantRow) -> list[tuple[GameRow, int]]:
    """Locks the slow games that an entrant has yet to finish, and returns each with their seat."""
    found = []
    for bout in bouts.undecided(transaction, entrant.code):
        if bout.game_id and entrant.number in bout.players:
            game = games.lock(transaction, bout.game_id)
            if game and not game.reason:
                found.append((game, bout.players.index(entrant.number)))
    return found
