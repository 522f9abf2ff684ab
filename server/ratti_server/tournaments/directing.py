"""Takes a tournament's steps. Any process may try any of them, so each first checks that it is still wanted."""

import json

from ratti_engine.cards import Spin
from ratti_engine.record import EntryKind, Player
from ratti_values.tournaments import Attendance, Outcome, Stage

from ..club.games import bout_results, referee, starting
from ..club.games.deadlines import Ruling
from ..club.games.starting import Side
from ..club.people import activity
from ..club.people.fingerprints import is_browsers
from ..config import Config
from ..store.games import games
from ..store.people import logins
from ..store.tournaments import bouts, entrants, tournaments
from ..store.tournaments.bouts import BoutRow
from ..store.tournaments.entrants import EntrantRow
from ..store.tournaments.tournaments import TournamentRow
from ..store.transaction import Subject, Transaction
from . import slow, state
from .arena import Free
from .matching import Pair
from .state import arena_closes_at
from .steps import Begin, DealAll, Finish, PairRound
from .swiss import Round


def _is_unchanged(transaction: Transaction, row: TournamentRow) -> bool:
    return tournaments.by_code(transaction, row.code) == row


def begin(transaction: Transaction, step: Begin) -> None:
    if _is_unchanged(transaction, step.row):
        state.begin(transaction, step.row)


def finish(transaction: Transaction, step: Finish) -> None:
    if _is_unchanged(transaction, step.row) and not bouts.undecided(transaction, step.row.code):
        state.finish(transaction, step.row, step.why)


def deal_all(transaction: Transaction, config: Config, step: DealAll) -> None:
    if _is_unchanged(transaction, step.row):
        slow.deal(transaction, config, step.row)


def store_round(transaction: Transaction, step: PairRound, paired: Round) -> None:
    """Stores a round's pairings. Its games are then started one by one, so that nothing waits long for the lock."""
    numbers = {each.number for each in step.field}
    field = [each for each in entrants.of_tournament(transaction, step.row.code) if each.number in numbers]
    if not _is_unchanged(transaction, step.row) or len(state.available(transaction, field)) < len(numbers):
        return
    reserve = json.dumps(paired.reserve, separators=(",", ":"))
    row = step.row._replace(round=step.row.round + 1, reserve=reserve, held_at=None, released_at=None)
    rows = [BoutRow(row.code, number, row.round, *pair) for number, pair in enumerate(paired.pairs, step.last_bout + 1)]
    if paired.bye:
        bye = BoutRow(row.code, rows[-1].number + 1, row.round, paired.bye, None)
        rows.append(bye._replace(outcome=Outcome.BYE, ended_at=transaction.now))
    bouts.insert(transaction, rows)
    state.save(transaction, row)


def start_bout(transaction: Transaction, config: Config, code: str, number: int) -> None:
    """Deals a bout's game. Whoever has left, or begun another live game, since it was paired forfeits it."""
    bout = bouts.by_number(transaction, code, number)
    if bout.game_id or bout.outcome:
        return
    row, both = state.find(transaction, code), entrants.by_numbers(transaction, code, bout.players)
    if missing := _missing_seats(transaction, both):
        _give_up(transaction, config, row, bout, both, missing)
    else:
        bouts.save(transaction, bout._replace(game_id=_deal(transaction, config, row, both)))
    transaction.announce(Subject.TOURNAMENT, code)


def _give_up(
    transaction: Transaction,
    config: Config,
    row: TournamentRow,
    bout: BoutRow,
    both: list[EntrantRow],
    missing: list[int],
) -> None:
    """Stores a forfeit with a game of its own, so that it is listed, told and corrected like any other."""
    sides = [_side(transaction, config, each) for each in both]
    away = [seat for seat in (0, 1) if not sides[seat].visitor_id]
    outcome = bout_results.outcome_without(sorted({*missing, *away}))
    forfeited_by = missing[0] if outcome.is_forfeit else None
    game_id = starting.start_unattended(transaction, config, sides, row.plan.terms, row.code, forfeited_by)
    bouts.save(transaction, bout._replace(game_id=game_id, outcome=outcome, ended_at=transaction.now))
    referee.rule(transaction, game_id, otherwise=Ruling(EntryKind.LEAVE, missing[0]))
    for seat in away:
        entrants.pause(transaction, row.code, both[seat].player_id)


def start_arena_game(
    transaction: Transaction, config: Config, code: str, last_bout: int, free: list[Free], pair: Pair
) -> None:
    """Deals a pair's game, unless that is out of date. `last_bout` is the latest known when they were paired."""
    row, since = state.find(transaction, code), bouts.after(transaction, code, last_bout)
    number, both = last_bout + len(since) + 1, entrants.by_numbers(transaction, code, pair)
    is_open = row.stage is Stage.RUNNING and transaction.now < arena_closes_at(row, config.timing)
    is_stale = (
        any(each in pair for bout in since for each in bout.players) or len(state.available(transaction, both)) < 2
    )
    if is_open and not is_stale and number <= config.limits.tournament_games:
        played = max(len(each.tally.opponents) for each in free if each.tally.number in pair)
        bouts.insert(transaction, [BoutRow(code, number, played + 1, *pair, _deal(transaction, config, row, both))])
        transaction.announce(Subject.TOURNAMENT, code)


def _missing_seats(transaction: Transaction, both: list[EntrantRow]) -> list[int]:
    busy = games.in_live_games(transaction, [each.player_id for each in both if each.player_id])
    return [seat for seat, each in enumerate(both) if each.attendance is not Attendance.IN or each.player_id in busy]


def _deal(transaction: Transaction, config: Config, row: TournamentRow, both: list[EntrantRow]) -> str:
    first, second = (_side(transaction, config, each) for each in both)
    terms = row.plan.terms
    return starting.start(transaction, config, first, second, terms, ones_seat=0, tournament=row.code)


def _side(transaction: Transaction, config: Config, entrant: EntrantRow) -> Side:
    player_id = entrant.player_id or ""
    visitor_id = activity.to_seat(transaction, player_id, entrant.kind, entrant.visitor_id)
    visitor = activity.visitor_row(transaction, visitor_id) if visitor_id else None
    # A phone may be asleep, and its socket can look open for a minute and more after that.
    keys = [visitor.fingerprint] if visitor else logins.keys_of(transaction, player_id)
    is_slower = (visitor or entrant).text_mode or any(map(is_browsers, keys))
    as_entered = Player(entrant.name, entrant.rat, entrant.kind), Spin(entrant.spin)
    allowed_ms = starting.first_move_ms(config.timing, longer=is_slower)
    return Side(player_id, visitor_id, entrant.kind, allowed_ms, as_entered)
