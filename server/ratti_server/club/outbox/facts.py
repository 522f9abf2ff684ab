"""What an item of the outbox has to tell now. One that is out of date tells nothing."""

from typing import NamedTuple

from ratti_values.terms import Terms
from ratti_values.tournaments import STAYING, Outcome, Plan, Stage

from ...store.games import games
from ...store.kinds import Occasion
from ...store.lobby import challenges, visitors
from ...store.outbox import ItemRow
from ...store.tournaments import bouts, entrants, tournaments
from ...store.transaction import Transaction

# These are all that a message is written from, so it can hold no card, and no code but a public one.


class MoveOwed(NamedTuple):
    opponent: str
    seconds_left: int | None
    is_urgent: bool
    game_id: str


class Challenged(NamedTuple):
    host: str
    terms: Terms
    posted_code: str | None  # of a challenge to anyone


class Starting(NamedTuple):
    plan: Plan
    seconds_left: int | None  # None once it has started


class Opened(NamedTuple):
    plan: Plan
    code: str


class Won(NamedTuple):
    plan: Plan
    winners: list[str]


Fact = MoveOwed | Challenged | Starting | Opened | Won


def fact_of(transaction: Transaction, item: ItemRow) -> Fact | None:
    if item.expires_at <= transaction.now:
        return None
    match item.occasion:
        case Occasion.MOVE | Occasion.DEADLINE:
            return _move_owed(transaction, item)
        case Occasion.CHALLENGE | Occasion.POSTED:
            return _challenged(transaction, item)
        case Occasion.START:
            return _starting(transaction, item)
        case Occasion.TOURNAMENT:
            row = tournaments.by_code(transaction, item.about)
            return Opened(row.plan, row.code) if row and row.stage is not Stage.FINISHED else None
        case Occasion.WINNER:
            return _won(transaction, item)


def _move_owed(transaction: Transaction, item: ItemRow) -> MoveOwed | None:
    game = games.by_id(transaction, item.about)
    if game is None or game.reason or game.to_act is None or game.seats[game.to_act].player_id != item.account_id:
        return None
    is_urgent, got_up_at = item.occasion is Occasion.DEADLINE, game.seats[game.to_act].absent_at
    if not is_urgent and (got_up_at or 0) > item.made_at:
        return None  # they have been at the table since, so they know
    left = None if game.deadline_at is None else (game.deadline_at - transaction.now) // 1000
    return MoveOwed(game.seats[1 - game.to_act].name, left, is_urgent, game.id)


def _challenged(transaction: Transaction, item: ItemRow) -> Challenged | None:
    row = challenges.by_code(transaction, item.about)
    if row is None or not (row.terms.is_slow or visitors.connected(transaction, [row.host_id])):
        return None
    return Challenged(row.host_name, row.terms, row.code if row.posted else None)


def _starting(transaction: Transaction, item: ItemRow) -> Starting | None:
    row, field = tournaments.by_code(transaction, item.about), entrants.of_tournament(transaction, item.about)
    if row is None or not any(each.player_id == item.account_id and each.attendance in STAYING for each in field):
        return None
    if row.stage is Stage.OPEN and row.starts_utc and row.starts_utc > transaction.utc and row.held_at is None:
        return Starting(row.plan, (row.starts_utc - transaction.utc) // 1000)
    return Starting(row.plan, None) if row.stage is Stage.RUNNING else None


def _won(transaction: Transaction, item: ItemRow) -> Won | None:
    row, winners = tournaments.by_code(transaction, item.about), entrants.winners(transaction, item.about)
    if row is None or row.stage is not Stage.FINISHED or not winners:
        return None
    was_played = any(
        bout.game_id and bout.outcome is not Outcome.VOID for bout in bouts.of_tournament(transaction, row.code)
    )
    return Won(row.plan, winners) if was_played else None
