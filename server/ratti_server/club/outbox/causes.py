"""Puts items in the outbox, each in the transaction of the event that causes it."""

from collections.abc import Collection

from ratti_values.tournaments import Stage

from ...store import outbox
from ...store.games.games import GameRow
from ...store.kinds import Occasion
from ...store.lobby import visitors
from ...store.lobby.challenges import ChallengeRow
from ...store.outbox import ItemRow
from ...store.people import phones
from ...store.tournaments import entrants
from ...store.tournaments.tournaments import TournamentRow
from ...store.transaction import Transaction
from .. import codes

MINUTE_MS, DAY_MS = 60_000, 24 * 3600 * 1000
LAST_PART = 4  # a deadline is near in the last quarter of a move's time
BEFORE_START_MS, AFTER_START_MS = 15 * MINUTE_MS, 10 * MINUTE_MS
MOST_FOR_CHAT = 100


def _item(transaction: Transaction, account_id: str | None, occasion: Occasion, about: str, expires_at: int) -> ItemRow:
    now = transaction.now
    return ItemRow(codes.new_code(codes.ROW_ID), account_id, occasion, about, now, now, 0, expires_at)


def game_changed(transaction: Transaction, game: GameRow, before: GameRow | None = None) -> None:
    """Replaces the nudges about a game that waits, when it is dealt or a new move is owed."""
    if not game.waits or (before and _owed_move(before) == _owed_move(game)):
        return
    outbox.delete_about(transaction, game.id)
    if game.reason is None and game.to_act is not None:
        for account_id in phones.owners(transaction, [game.seats[game.to_act].player_id]):
            move = _item(transaction, account_id, Occasion.MOVE, game.id, game.due_at or transaction.now)
            outbox.insert(transaction, [move])
            watch_deadline(transaction, game, account_id)


def _owed_move(game: GameRow) -> tuple[object, ...]:
    return game.turn, game.to_act, game.deadline_at, game.reason


def watch_deadline(transaction: Transaction, game: GameRow, account_id: str) -> None:
    """Stores the nudge for when the time for the present move of a slow game runs short."""
    if game.days and game.deadline_at:
        item = _item(transaction, account_id, Occasion.DEADLINE, game.id, game.deadline_at)
        outbox.insert(transaction, [item._replace(due_at=game.deadline_at - game.days * DAY_MS // LAST_PART)])


def challenge_made(transaction: Transaction, challenge: ChallengeRow, *, to_chat: bool) -> None:
    if challenge.posted and to_chat:
        _tell_chat(transaction, Occasion.POSTED, challenge.code)
    for account_id in _away(transaction, [challenge.target_id]):
        item = _item(transaction, account_id, Occasion.CHALLENGE, challenge.code, challenge.expires_at)
        outbox.insert(transaction, [item])


def tournament_entered(transaction: Transaction, row: TournamentRow, player_id: str) -> None:
    """Stores the nudge for shortly before a tournament's set time, if it has one."""
    if row.stage is Stage.OPEN and row.starts_utc and phones.owners(transaction, [player_id]):
        expires_at = transaction.now + row.starts_utc - transaction.utc + AFTER_START_MS
        item = _item(transaction, player_id, Occasion.START, row.code, expires_at)
        outbox.delete_nudges_about(transaction, row.code, [player_id])
        outbox.insert(transaction, [item._replace(due_utc=row.starts_utc - BEFORE_START_MS)])


def tournament_changed_stage(transaction: Transaction, row: TournamentRow) -> None:
    """Tells the chat of a public tournament and of its winner, and calls the entrants who are away as it starts."""
    if row.stage is Stage.RUNNING:
        players = list(filter(None, (each.player_id for each in entrants.of_tournament(transaction, row.code))))
        outbox.delete_nudges_about(transaction, row.code, players)
        until = transaction.now + AFTER_START_MS
        away = _away(transaction, players)
        outbox.insert(transaction, [_item(transaction, each, Occasion.START, row.code, until) for each in away])
        return
    outbox.delete_about(transaction, row.code)
    if row.public:
        _tell_chat(transaction, Occasion.TOURNAMENT if row.stage is Stage.OPEN else Occasion.WINNER, row.code)


def _away(transaction: Transaction, player_ids: Collection[str | None]) -> set[str]:
    """Picks out those who have switched nudges on and are not connected. The others see it on their screen."""
    owners = phones.owners(transaction, player_ids)
    return owners and owners - visitors.connected(transaction, owners)


def _tell_chat(transaction: Transaction, occasion: Occasion, code: str) -> None:
    outbox.trim_chat(transaction, MOST_FOR_CHAT - 1)
    outbox.insert(transaction, [_item(transaction, None, occasion, code, transaction.now + DAY_MS)])
