"""Which processes and people are here, and who sits where."""

from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from ratti_engine.errors import Refusal
from ratti_engine.record import PlayerKind
from ratti_values.settings import Settings

from ..store import games, names
from ..store.database import LOBBY, Row, Transaction
from ..store.games import DESERTED, KEPT, RUNNING, Listed
from ..store.schema import games as games_table
from ..store.schema import invitations, nodes, pulse, seats, visitors
from . import accounts, codes, ratings, referee


def beat(transaction: Transaction, node_id: str, node_timeout_ms: int) -> int:
    """Move uptime on, and clear up after dead processes. Returns the uptime.

    Uptime only advances while some server beats, and every clock and grace period runs on it.
    So time without a server, or without a database, is charged to nobody.
    """
    transaction.topics.discard(LOBBY)
    transaction.run(pulse.update().values(uptime=transaction.now, beat_utc=transaction.utc))
    if not transaction.run(nodes.update().where(nodes.c.id == node_id).values(seen_at=transaction.now)).rowcount:
        transaction.run(nodes.insert(), {"id": node_id, "seen_at": transaction.now})
    silent = sa.select(nodes.c.id).where(nodes.c.seen_at < transaction.now - node_timeout_ms)
    for dead in transaction.run(silent).scalars().all():
        retire_node(transaction, dead)
    return transaction.now


def start_alone(transaction: Transaction) -> None:
    """For a server that knows it is the only one: whoever was here before it is gone."""
    transaction.now = transaction.run(sa.select(pulse.c.uptime)).scalar_one()
    transaction.run(pulse.update().values(beat_utc=transaction.utc))
    for node_id in transaction.run(sa.select(nodes.c.id)).scalars().all():
        retire_node(transaction, node_id)


def retire_node(transaction: Transaction, node_id: str) -> None:
    for visitor_id in transaction.run(sa.select(visitors.c.id).where(visitors.c.node_id == node_id)).scalars().all():
        depart(transaction, visitor_id)
    transaction.run(nodes.delete().where(nodes.c.id == node_id))
    transaction.topics.add(LOBBY)


@dataclass(frozen=True)
class Caller:
    """What a connection has proved, and what it asks for."""

    user: str
    fingerprint: str | None  # None for a guest
    address: str
    guest_code: str
    resuming: bool = False
    program: bool = False
    only_watching: bool = False
    network: str | None = None  # what limits go by, unless the operator has lifted them
    text_mode: bool = False
    weak_key: bool = False


class Arrival(NamedTuple):
    visitor: Row
    settings: Settings
    sign_in: accounts.SignIn | None
    seated: bool
    kept: Listed | None
    ended: list[Listed]  # on arrival, since a limit had passed or they could not be read


def arrive(
    transaction: Transaction,
    visitor_id: str,
    node_id: str,
    caller: Caller,
    grace_ms: int,
    *,
    no_room: Refusal | None,
    may_register: bool,
) -> Arrival:
    """Sign in, and take back the seat of an unfinished game. A full server admits only those who have one."""
    sign_in, account = None, None
    if caller.fingerprint and caller.only_watching:
        account = accounts.find(transaction, caller.fingerprint, caller.user)
    elif caller.fingerprint and not caller.resuming:
        sign_in = accounts.sign_in(transaction, caller.fingerprint, caller.user, may_register=may_register)
        account = sign_in.account if sign_in else None
    player_id = account.id if account else codes.digest(caller.guest_code)
    may_have_games = caller.resuming or (sign_in and not sign_in.new)
    found = games.unfinished(transaction, player_id) if may_have_games else []
    found = [referee.rule(transaction, game.id, grace_ms) for game in found]  # before anyone is seated again
    unfinished, ended = [game for game in found if not game.first.reason], [game for game in found if game.first.reason]
    if caller.resuming and not found:
        raise Refusal("No unfinished game has that code.", code="unknown_code")
    if no_room and not found:
        raise no_room
    settings = accounts.settings_of(account) if account else Settings()
    if account:
        name = account.name
    elif found:
        name = next(seat.name for seat in found[0] if seat.player_id == player_id)
    else:
        name = _guest_name(transaction, caller.user)
    kind = PlayerKind.PROGRAM if caller.program else PlayerKind.PERSON if account else PlayerKind.GUEST
    row = {
        "id": visitor_id,
        "node_id": node_id,
        "player_id": player_id,
        "name": name,
        "kind": kind.value,
        **(ratings.on_show(account) if account else {}),
        "fingerprint": caller.fingerprint,
        "address": caller.address,
        "network": caller.network,
        "text_mode": not caller.program and (caller.text_mode or settings.text_mode),
        "rat": settings.rat,
        "spin": settings.spin,
        "watching": caller.only_watching,
        "arrived_at": transaction.now,
    }
    visitor = transaction.run(visitors.insert().returning(visitors), row).one()
    seated = bool(unfinished) and (not unfinished[0].against_bot or caller.program or caller.resuming)
    if seated:
        take_seat(transaction, visitor, unfinished[0])
    kept = next((game for game in unfinished if game.against_bot), None)
    return Arrival(visitor, settings, sign_in, seated, kept, ended)


def _guest_name(transaction: Transaction, user: str) -> str:
    while True:
        name = f"{names.shown_name(user) or names.GUEST}{names.GUEST_MARK}{codes.new_code(3)}"
        if not transaction.run(sa.select(visitors.c.id).where(visitors.c.name == name)).first():
            return name


def get(transaction: Transaction, visitor_id: str) -> Row:
    if visitor := transaction.run(visitors.select().where(visitors.c.id == visitor_id)).first():
        return visitor
    raise Refusal("The connection to the lobby was lost. Please connect again.", code="gone")


def take_seat(transaction: Transaction, visitor: Row, game: Listed) -> None:
    """At once, even from an older connection of the same player."""
    mine = next(seat for seat in game if seat.player_id == visitor.player_id)
    if mine.holder_id not in (None, visitor.id):
        transaction.run(visitors.update().where(visitors.c.id == mine.holder_id).values(dismissal="replaced"))
    clear_plans(transaction, visitor, for_bot=game.against_bot)
    kind = PlayerKind.PROGRAM.value if visitor.kind == PlayerKind.PROGRAM else mine.kind
    seat = seats.update().where(seats.c.game_id == game.id, seats.c.seat == mine.seat)
    transaction.run(seat.values(holder_id=visitor.id, absent_at=None, kind=kind))
    _set_status(transaction, game.id, KEPT if game.against_bot else DESERTED, RUNNING)


def clear_plans(transaction: Transaction, visitor: Row, *, for_bot: bool = False) -> None:
    """Before a new seat or a new wait. A bot game only passes the time, so an open table outlasts it."""
    stand_up(transaction, visitor.id)
    same_player = visitors.c.player_id == visitor.player_id
    if not for_bot:
        planning = visitors.c.waiting_at.is_not(None) | visitors.c.id.in_(sa.select(invitations.c.host_id))
        elsewhere = visitors.update().where(same_player, planning, visitors.c.id != visitor.id)
        transaction.run(elsewhere.values(dismissal="displaced", waiting_at=None))
    transaction.run(visitors.update().where(visitors.c.id == visitor.id).values(waiting_at=None))
    withdrawn = invitations.c.challenged_id == visitor.id
    if not for_bot:
        withdrawn |= invitations.c.host_id.in_(sa.select(visitors.c.id).where(same_player))
    transaction.run(invitations.delete().where(withdrawn))


def stand_up(transaction: Transaction, visitor_id: str, game_id: str | None = None) -> None:
    """Give up a seat. A game against a person starts its grace period, and a bot game is put aside."""
    held = seats.update().where(seats.c.holder_id == visitor_id, *([seats.c.game_id == game_id] if game_id else []))
    released = held.values(holder_id=None, absent_at=transaction.now, wants_rematch=False).returning(seats.c.game_id)
    for game in games.in_order(transaction, transaction.run(released).scalars().all()):
        if not any(seat.holder_id for seat in game):
            _set_status(transaction, game.id, RUNNING, KEPT if game.against_bot else DESERTED)


def _set_status(transaction: Transaction, game_id: str, old: str, new: str) -> None:
    game = games_table.update().where(games_table.c.id == game_id, games_table.c.status == old)
    transaction.run(game.values(status=new, touched_at=transaction.now))


def set_watching(transaction: Transaction, visitor_id: str, watching: bool) -> None:
    transaction.run(visitors.update().where(visitors.c.id == visitor_id).values(watching=watching))


def depart(transaction: Transaction, visitor_id: str) -> None:
    stand_up(transaction, visitor_id)
    mine = (invitations.c.host_id == visitor_id) | (invitations.c.challenged_id == visitor_id)
    transaction.run(invitations.delete().where(mine))
    transaction.run(visitors.delete().where(visitors.c.id == visitor_id))
